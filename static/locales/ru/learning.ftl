sheet-learn = Учёба
learn-loading = Загружаем уроки…
learn-not-loaded = Не удалось загрузить уроки. Проверь соединение.
learn-begin = Начать первый урок
learn-go-on = Дальше: { $stage }
learn-all-done = Весь путь пройден! За зелёной кнопкой каждый день что-то новое.
learn-course = Курс
learn-mini-games = Мини-игры: вдвоём или с компьютером
learn-own-puzzles = Задачи из моих партий
learn-map = Карта
learn-missed =
    { $count ->
        [one] Повторить { $count } нерешённую задачу
        [few] Повторить { $count } нерешённые задачи
       *[many] Повторить { $count } нерешённых задач
    }
learn-missed-waiting =
    { $count ->
        [1] Завтра здесь можно будет повторить задачу, которая не получилась сегодня.
        [one] Завтра здесь можно будет повторить { $count } задачу, которая не получилась сегодня.
        [few] Завтра здесь можно будет повторить { $count } задачи, которые не получились сегодня.
       *[many] Завтра здесь можно будет повторить { $count } задач, которые не получились сегодня.
    }

learner-current = Игрок: { $name }
learner-who = Кто учится?
learner-guest = Гость
learner-new = Другое имя
learner-add = Добавить
learner-forget = Удалить игрока
learner-removed = Игрок удалён.
learner-bring-back = Отменить удаление
learners-restored =
    { $count ->
        [one] Восстановлены успехи { $count } игрока.
        [few] Восстановлены успехи { $count } игроков.
       *[many] Восстановлены успехи { $count } игроков.
    }

stop-level =
    { $stars ->
        [0] Урок { $number }
        [one] Урок { $number }, { $stars } звезда
        [few] Урок { $number }, { $stars } звезды
       *[many] Урок { $number }, { $stars } звёзд
    }
stop-untried = Задача { $number }
stop-solved = Задача { $number }, решена
stop-missed = Задача { $number }, не решена

practice-again = Ещё раз
practice-next = Дальше
practice-share = Печать и отправка
practice-leave = К партии
practice-find = Ход { WORD($side, "gen") }. Найди лучший ход.
practice-find-mate =
    { $count ->
        [1] Ход { WORD($side, "gen") }. Поставь мат в один ход.
        [one] Ход { WORD($side, "gen") }. Поставь мат в { $count } ход.
        [few] Ход { WORD($side, "gen") }. Поставь мат в { $count } хода.
       *[many] Ход { WORD($side, "gen") }. Поставь мат в { $count } ходов.
    }
practice-go-on = Продолжай.
practice-right-go-on = Верно.
practice-stars-left =
    { $count ->
        [one] Осталась { COUNT($count, "одна", "две") } звезда.
        [few] Осталось { COUNT($count, "одна", "две") } звезды.
       *[many] Осталось { $count } звёзд.
    }
practice-stars-on = Звёзды: { $squares }.
practice-solved = Решено. Молодец!
practice-solved-stars =
    { $stars ->
        [3] Отлично: три звезды!
        [2] Молодец: две звезды!
       *[1] Получилось: одна звезда!
    }
practice-could-be-shorter =
    { $par ->
        [one] Можно справиться за { $par } ход.
        [few] Можно справиться за { $par } хода.
       *[many] Можно справиться за { $par } ходов.
    }
practice-already-solved = Это задание уже решено. Переходи к следующему или попробуй ещё раз.
practice-not-the-solution = Ход неплохой, но это не решение. Попробуй другой.
practice-set-done = Решено с первой попытки: { $solved } из { $total }.
practice-missed-wait = С завтрашнего дня нерешённые задачи можно повторить в разделе «Учёба».
learner-damaged = Успехи, сохранённые под этим именем, повреждены. Новые звёзды сохраняются, а старые можно вернуть из резервной копии.
learner-newer = Успехи под этим именем сохранены в более новой версии Arbiter. Они остаются, а новые звёзды сохраняются отдельно.
practice-type-move = Ввести ход
practice-foreseen = Это не решение.
practice-checking = Проверяю упражнение…
