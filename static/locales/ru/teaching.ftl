sheet-set = Упражнения
set-size =
    { $count ->
        [0] В наборе нет упражнений.
        [one] { $count } упражнение
        [few] { $count } упражнения
       *[many] { $count } упражнений
    }
set-practise = Решать
set-print = Напечатать задания
set-copy-link = Копировать ссылку
set-show-code = Показать QR-код
set-back = Назад
set-downloaded = Упражнения скачаны в файле PGN.
set-link-copied = Ссылка скопирована. Кто её откроет, получит эти упражнения.
set-too-large = Набор слишком велик для ссылки или QR-кода. Скачай его в PGN.
set-code-scan = Наведи на код камеру, чтобы открыть упражнения.
set-code-too-long = Набор слишком велик для QR-кода. Скопируй эту ссылку или сделай наборы поменьше.
set-in-console = В этой ссылке набор упражнений. Открой её в браузере.

import-as-set =
    { $count ->
        [one] Открыть как { $count } упражнение
        [few] Открыть как { $count } упражнения
       *[many] Открыть как { $count } упражнений
    }
set-faults =
    { $count ->
        [one] В { $count } записи файла есть ошибка, она указана ниже.
        [few] В { $count } записях файла есть ошибки, они указаны ниже.
       *[many] В { $count } записях файла есть ошибки, они указаны ниже.
    }
set-no-solution = В партии { $game } нет решения: ходов нет или все они помечены как плохие.
set-too-many-moves =
    { $plies ->
        [one] Партия { $game } слишком длинная: предел для упражнения — { $plies } полуход.
        [few] Партия { $game } слишком длинная: предел для упражнения — { $plies } полухода.
       *[many] Партия { $game } слишком длинная: предел для упражнения — { $plies } полуходов.
    }

sheet-own-set = Мои упражнения
own-set-from-board = Добавить позицию с доски
own-set-from-file = Открыть файл упражнений
own-set-add = В «Мои упражнения»
own-set-title = Название
own-set-caption = Подпись к упражнению { $number }
own-set-earlier = Переместить упражнение { $number } выше
own-set-later = Переместить упражнение { $number } ниже
own-set-remove = Удалить упражнение { $number }
own-set-restored = Упражнения из резервной копии — в разделе «Мои упражнения».

compose-play = Сыграй решение: сначала ход { WORD($side, "gen") }, а потом ответы, если они нужны.
compose-line = Вариант кончается ходом { $move }. Измени его длину стрелками или играй дальше.
    .aloud = Последний ход такой: { $move }. Измени длину стрелками или играй дальше.
compose-no-move = Здесь нет возможных ходов, поэтому и решать нечего.
compose-solution = Решение
compose-shorter = На ход короче
compose-longer = На ход длиннее
compose-caption = Подпись
compose-another = Ещё вариант
compose-add = Добавить

worksheet-first = С номера
worksheet-last = По номер
worksheet-bad-range = Укажи два числа от 1 до { $count }, сначала меньшее.
worksheet-name = Имя:
worksheet-answer = Ответ:
worksheet-to-move = Ход { WORD($side, "gen") }
worksheet-answers = Ответы: { $title }

share-copy-picture = Копировать картинку
share-download-picture = Скачать картинку
picture-copied = Картинка скопирована.
picture-downloaded = Позиция скачана как картинка.
picture-not-copied = Браузер не разрешил скопировать картинку. Нажми «Скачать картинку».
picture-not-made = Браузер не смог создать картинку.
own-set-there-already = Это уже есть в разделе «Мои упражнения».
own-set-new-caption = Это уже есть в разделе «Мои упражнения», и подпись заменена новой.
set-whole-game = Партия { $game } записана целиком, и ни одна позиция в ней не отмечена как упражнение.
worksheet-checking = Проверяю упражнения. Осталось: { $count }.
list-no-solution = Строка { $line }: у позиции нет решения. После неё нет ходов, или все они помечены как плохие.
