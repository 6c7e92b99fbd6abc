app-name = Arbiter
welcome-tagline = Шахматы вдвоём за одним экраном
welcome-pitch = Ходите по очереди на этой доске. Арбитр знает все правила и объяснит, если какой-то ход невозможен.
welcome-my-games = Мои партии

welcome-computer = Компьютер
welcome-computer-hint = Соперник по силам
welcome-clock = Часы
welcome-clock-hint = От блица до классики
welcome-friend = Друг по ссылке
welcome-friend-hint = Отправляй ходы в сообщениях
settings-side-by-side = Рядом
settings-face-to-face = Лицом к лицу
welcome-face-to-face-hint = Экран лежит между вами
welcome-learn = Учёба
welcome-learn-hint = С самой первой фигуры
welcome-go-on = Дальше
welcome-go-on-named = Дальше, { $name }
welcome-go-on-hint = Продолжи с того же места
sheet-review = Разбор
sheet-details = Имена и результат
welcome-review-hint = Вставь партию — увидишь ошибки

board-name = Доска
board-star = { $name }, звезда
board-empty-square =
    { $state ->
        [selected] { $square }, пусто, выбрано
        [legal] { $square }, пусто, возможный ход
       *[plain] { $square }, пусто
    }
board-occupied-square =
    { $color ->
        [white]
            { $state ->
                [selected] { $square }, { WORD($piece, "white") }, выбрано
                [legal] { $square }, { WORD($piece, "white") }, возможный ход
                [check] { $square }, { WORD($piece, "white") }, под шахом
                [selected-in-check] { $square }, { WORD($piece, "white") }, выбрано, под шахом
               *[plain] { $square }, { WORD($piece, "white") }
            }
       *[black]
            { $state ->
                [selected] { $square }, { WORD($piece, "black") }, выбрано
                [legal] { $square }, { WORD($piece, "black") }, возможный ход
                [check] { $square }, { WORD($piece, "black") }, под шахом
                [selected-in-check] { $square }, { WORD($piece, "black") }, выбрано, под шахом
               *[plain] { $square }, { WORD($piece, "black") }
            }
    }

picker-title = Выбери фигуру
picker-piece = { WORD($piece, "title") }
picker-cancel = Отмена

bar-name = Игрок за { WORD($color, "gen") }
bar-thinking = Думает…
bar-waiting = Минутку…
bar-to-move = ходит
bar-has-help = с подсказками
bar-points = Очки в матче: { $points }
bar-captured =
    { $count ->
        [one] Взято: { $count } { WORD($piece) }.
        [few] Взято: { $count } { WORD($piece, "gen") }.
       *[many] Взято: { $count } { WORD($piece, "plural-gen") }.
    }
bar-clock = Часы { WORD($color, "gen") }
bar-low-on-time = У { WORD($color, "gen") } мало времени.

bar-take-back = { WORD($color, "player") } берут ход назад
bar-offer-draw = { WORD($color, "player") } предлагают ничью
bar-resign = { WORD($color, "player") } сдаются
bar-claim = Требую ничью
bar-claim-with = Ничья: { $san }

bar-resign-question = Сдаться?
bar-resign-no = Играть
bar-resign-yes = Сдаться
bar-draw-question = Ничья?
bar-draw-no = Отказать
bar-draw-yes = Принять
bar-take-back-question = Ход назад?
bar-take-back-no = Нельзя
bar-take-back-yes = Можно
bar-blunder-question = Точно?
bar-blunder-retract = Изменить
bar-blunder-keep = Оставить

tool-move-field = Ход
tool-move-placeholder = Ход или «помощь»
tool-take-back = Ход назад
tool-menu = Меню
tool-new-game = Новая
tool-flip = Поворот
tool-hint = Подсказка
tool-threat = Угроза
tool-redo = Повтор
tool-start-clock = Пуск часов
tool-pause-clock = Пауза
tool-resume-clock = Пуск
storage-warning = Не сохраняется: нет места или доступа.

scoresheet-name = Запись партии
scoresheet-empty = Ходов пока нет
scoresheet-result-only = Записан только результат
scoresheet-details = О партии
scoresheet-chess960 = Шахматы-960, № { $number }
scoresheet-earlier = Предыдущие ходы
scoresheet-later = Следующие ходы
scoresheet-first = Начальная позиция
scoresheet-previous = Предыдущий ход
scoresheet-next = Следующий ход
scoresheet-last = Последний ход

card-looking-back = Просмотр
card-variation = Вариант
card-back-to-the-game = К партии
card-annotate = Комментарий к ходу
card-next-game = Ещё партия
card-rematch = Реванш
card-variation-deleted = Вариант удалён
card-main-line-changed = Новый главный вариант
card-move-replaced = Ход заменён
card-result-changed = Результат изменён
card-undo = Отменить
card-keep = Оставить
card-drawing = Рисование
card-brush = { WORD($brush, "title") }
card-done = Готово

card-your-move =
    Твой ход
    Партия по ссылке
card-send = Отправить другу
card-send-answer = Отправить ответ
card-send-result = Отправить итог
card-send-again = Послать снова
card-waiting = Ждём ссылку
card-play-both = Играть за обоих

card-won-by-checkmate =
    Победа: { $winner }
    поставлен мат
card-won-by-resignation =
    Победа: { $winner }
    соперник сдаётся
card-won-on-time =
    Победа: { $winner }
    по времени
card-won-as-recorded =
    Победа: { $winner }
    согласно записи
card-drawn-by-stalemate =
    Ничья
    из-за пата
card-drawn-by-dead-position =
    Ничья
    в мёртвой позиции
card-drawn-by-fivefold =
    Ничья
    пятикратное повторение
card-drawn-by-seventy-five-moves =
    Ничья
    по правилу 75 ходов
card-drawn-by-threefold =
    Ничья
    троекратное повторение
card-drawn-by-fifty-moves =
    Ничья
    по правилу 50 ходов
card-drawn-by-agreement =
    Ничья
    по соглашению
card-drawn-without-mate =
    Ничья
    мат невозможен
card-drawn-as-recorded =
    Ничья
    согласно записи
card-match-score = матч { $first }:{ $second }
card-offered =
    Предложена ничья
    Прими или отклони
card-go-on = Дальше
fair-name = На равных
welcome-fair-hint = Фора тому, кому она нужна
