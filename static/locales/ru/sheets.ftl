sheet-close = Закрыть
sheet-menu = Меню
sheet-new-game = Новая партия
sheet-games = Мои партии
sheet-import = Импорт
sheet-share = Поделиться
sheet-annotate = Комментарий к ходу
sheet-book = Чтение и печать
sheet-editor = Расставить позицию
sheet-settings = Настройки
sheet-help = Клавиши и команды
sheet-pgn = Партия в PGN
sheet-position = Позиция
sheet-moves = Ходы
sheet-copy = Копировать
sheet-qr-code = На другое устройство
sheet-side = { WORD($side, "player") }

menu-flip = Перевернуть доску
menu-draw = Рисовать на доске
menu-hide-future = Скрыть следующие ходы
menu-show-future = Показать следующие ходы

share-send-link = Игра с другом по ссылке
share-copy-link = Копировать ссылку с заметками
share-copy-fen = Копировать FEN
share-copy-pgn = Копировать PGN
share-download-pgn = Скачать PGN
share-copy-by-hand = Браузер не разрешил копирование. Скопируй этот текст вручную.
qr-code-picture = QR-код ссылки
qr-code-scan = Наведи на код камеру другого устройства. Партия откроется там с этого же места.
qr-code-too-long = Партия слишком длинная для QR-кода. Скопируй эту ссылку.
book-print = Печать


annotate-comment = Комментарий
annotate-make-main-line = Сделать главным
annotate-delete = Удалить отсюда
annotate-replacement = На самом деле было
annotate-replace = Заменить ход
annotate-done = Готово
annotate-glyph =
    { $glyph ->
        [1] Хороший ход
        [2] Ошибка
        [3] Блестящий ход
        [4] Зевок
        [5] Интересный ход
        [6] Сомнительный ход
        [10] Равенство
        [14] У белых чуть лучше
        [15] У чёрных чуть лучше
        [16] У белых лучше
        [17] У чёрных лучше
        [18] Белые выигрывают
        [19] Чёрные выигрывают
       *[other] Неясно
    }

details-event = Турнир
details-date = Дата, сначала год
details-result = Результат
details-unfinished = Не окончена
details-save = Сохранить

settings-board = Доска
settings-wood = Дерево
settings-club = Зелёная
settings-slate = Графит
settings-colour-blind = Дальтонизм
settings-seating = Как сидят игроки
settings-turn-board = Вращать доску
settings-spin = Фигуры поворачиваются к тому, чей ход
settings-sound = Звук

form-opponent = Соперник
form-opponent-here = За этим экраном
form-opponent-friend = Друг по ссылке
form-opponent-computer = Компьютер
form-strength = Сила
form-match-me = Под мой уровень
form-clock = Часы
form-no-clock = Без часов
form-no-clock-by-link = В партии по ссылке часы не идут.
form-custom-clock = Другое
form-white-minutes = Минуты белых
form-black-minutes = Минуты чёрных
form-increment = Добавка, секунды
form-delay = Задержка, секунды
form-period-moves = Второй период после хода
form-period-minutes = Второй период, минуты
form-more = Ещё настройки
form-own-side = Твои фигуры
form-own-name = Твоё имя
form-variant = Игра
form-standard = Обычная
form-chess960 = Шахматы-960
form-start-number = Позиция, 0–959 (пусто — случайная)
form-odds = Фора
form-no-odds = Нет
form-odds-piece = { WORD($piece, "title") }
form-odds-giver = Кто даёт фору
form-help = Помощь: подсказки и сигнал о зевке
form-help-for = Кому помогать
form-help-one = Только { WORD($side, "dat") }
form-help-both = Обоим
form-start = Начать

form-more-unchosen = Имена, шахматы-960, мини-игры, подсказки
form-chosen-side = Ты играешь { WORD($side, "ins") }
form-chosen-odds = { WORD($side, "player") } играют без { WORD($piece, "gen") }
form-chosen-help-one = Подсказки { WORD($side, "dat") }
form-chosen-help-both = Подсказки обоим

form-needs-minutes = В поле «{ $field }» нужно время, например 5, 2.5 или 1:30.
form-needs-seconds = В поле «{ $field }» нужно число, например 3 или 0.5. Можно оставить его пустым.
form-needs-moves = В поле «{ $field }» нужно число ходов, например 40.

palette-move = Двигать фигуры
palette-remove = Убирать фигуры
palette-place =
    { $color ->
        [white] Поставить { WORD($piece, "white-acc") }
       *[black] Поставить { WORD($piece, "black-acc") }
    }
set-up-reset = Сброс
set-up-clear = Очистить
set-up-cancel = Отмена
set-up-play = Играть
set-up-turn = Ходят
set-up-castling = Право на рокировку
set-up-castling-right = { WORD($side, "player") }: { WORD($wing) }

summary-players = { $white } — { $black }
summary-unfinished = не окончена
summary-length =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
game-list-find = Найти
game-list-nothing-found = Нет партий со всеми этими словами.
game-list-more = Показать ещё
game-list-open = Сейчас открыта

games-none = Партий пока нет. Партия сохраняется здесь с первого хода.
games-back-up = Сделать копию
games-delete = Удалить партию { $players }
games-delete-unreadable = Удалить нечитаемую партию
games-deleted = Партия удалена.
games-undo = Отменить
games-damaged = Эта сохранённая партия повреждена и не открывается.
games-newer = Эта партия сохранена в более новой версии Arbiter.
games-download = Скачать
games-backup-file = arbiter партии
games-record-file = arbiter запись
games-restored =
    { $games ->
        [one] Восстановлена { $games } партия.
        [few] Восстановлено { $games } партии.
       *[many] Восстановлено { $games } партий.
    }
games-kept =
    { $games ->
        [one] Сохранена { $games } партия.
        [few] Сохранено { $games } партии.
       *[many] Сохранено { $games } партий.
    }
games-salvaged =
    { $games ->
        [one] Из них { $games } была повреждена и восстановлена по PGN — без часов и без данных о том, кто где играет.
        [few] Из них { $games } были повреждены и восстановлены по PGN — без часов и без данных о том, кто где играет.
       *[many] Из них { $games } были повреждены и восстановлены по PGN — без часов и без данных о том, кто где играет.
    }
games-none-in-file = В этом файле нет партий.
games-already-here =
    { $games ->
        [one] { $games } партия здесь уже была.
        [few] { $games } партии здесь уже были.
       *[many] { $games } партий здесь уже было.
    }
games-unreadable =
    { $games ->
        [one] Не удалось прочитать { $games } партию.
        [few] Не удалось прочитать { $games } партии.
       *[many] Не удалось прочитать { $games } партий.
    }
games-without-room = Партии, которые ждут свободного места и пропадут, если закрыть эту вкладку: { $games }.

import-paste = Вставь PGN, FEN или ссылку
import-choose-file = Выбрать файл
import-last-file = Прошлый файл
import-open = Открыть
import-drop-file = Файл можно и просто перетащить в любое место страницы.
import-reading = Идёт чтение
import-cancel = Отмена
import-cancelled = Импорт отменён.
import-empty = Открывать нечего: текст пуст.
import-too-large = Это больше 20 МБ — предела для страницы. Команда «arbiter check» в консоли читает файлы любого размера.
import-unreadable = Браузер не смог прочитать этот файл.
import-all-refused = Ничего не удалось открыть.
import-all-read =
    { $games ->
        [one] { COUNT($games, "одна", "две") } партия. Выбери нужную.
        [few] { COUNT($games, "одна", "две") } партии. Выбери нужную.
       *[many] { $games } партий. Выбери нужную.
    }
import-some-refused = Прочитано партий: { $games }, отклонено: { $refused }. Выбери нужную.

keys-commands-heading = В строке для хода
keys-command-both = играть за обе стороны в партии, пришедшей по ссылке
keys-command-save = скачать партию в PGN
keys-command-load = импортировать партию; также «load ССЫЛКА», «load FEN»
keys-heading = Клавиши
keys-tab = Tab
keys-tab-does = перейти к доске, строке для хода или кнопкам
keys-arrows = Стрелки
keys-arrows-does = на доске — перейти на соседнее поле
keys-enter = Ввод, пробел
keys-enter-does = поднять или поставить фигуру
keys-escape = Esc
keys-escape-does = вернуть фигуру на место или закрыть окно
keys-left-right = Влево, вправо
keys-left-right-does = вне доски — листать партию
keys-page = PgUp, PgDn
keys-page-does = листать партию откуда угодно
keys-up-down = Вверх, вниз
keys-up-down-does = вне доски — перейти к другому ходу, который могли сыграть
keys-home-end = Home, End
keys-home-end-does = перейти к началу или к последнему ходу
keys-question-mark-does = этот список

settings-language = Язык (Language)
settings-as-browser = Как в браузере
settings-far-language = Язык игрока напротив
settings-same-language = Тот же
settings-letters = Фигуры в записи ходов
settings-own-letters = Русские буквы
settings-english-letters = Английские буквы
settings-figurines = Фигурки
settings-aloud = Читать сообщения вслух
settings-no-voice = На этом устройстве нет своего голоса для языка «{ $name }». Его можно добавить в настройках устройства.

summary-shown = прислана тебе
summary-by-link = по ссылке
copy-has = Только в этой копии: { $what }
copy-lacks = Только в другой копии: { $what }
copy-alike = В другой копии те же ходы и комментарии.
difference-move = ходы, начиная с { $move }
difference-result = результат { $result }
difference-comment = комментарий «{ $text }»
bin-title = Недавно удалённое
bin-kept = Хранится 30 дней, если хватает места.
bin-hint = Удалённое хранится 30 дней в разделе «Мои партии», в списке «Недавно удалённое».
bin-lost = Удалено: { $what }
bin-exercises = Упражнения: { $count }
bin-unreadable = Запись, которую нельзя прочитать
bin-bring-back = Вернуть
bin-back = Возвращено.
bin-back-beside = С тех пор партия изменилась, поэтому эта версия возвращена как отдельная партия.
bin-gone = Этого больше нет: не хватило места.
import-keep-all = Сохранить все в «Мои партии»
