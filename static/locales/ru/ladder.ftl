fair-step-none = без форы
fair-step-help = помощь
fair-step-time = запас времени
fair-step-pawn = пешка
fair-step-knight = конь
fair-step-rook = ладья
fair-step-queen = ферзь
fair-step-queen-rook = ферзь с ладьёй
fair-step-queen-rooks = ферзь и обе ладьи
fair-odds-down = Фора стала меньше: теперь только { $step }.
fair-odds-stay = Фора прежняя: { $step }.
fair-odds-level = Форы нет: условия одинаковые.
fair-start-level = Матч на равных: сейчас без форы. Кто проиграет, получит помощь в следующей партии.
fair-start =
    { $named ->
        [yes] Чтобы игра шла на равных, фору получает { $name }: { $aids }.
       *[no] Чтобы игра шла на равных, фору получают { WORD($side, "nom") }: { $aids }.
    }
fair-help-explained = Это подсказки и сигнал о зевке.
fair-one-clock = Часы только у { WORD($side, "gen") }: { $time } плюс { $seconds } сек. на ход.
fair-half-time = У { WORD($side, "gen") } вдвое меньше времени, чем обычно.
fair-no-clock = без часов
command-new-fair = матч, где каждый реванш сдвигает фору на ступень в пользу проигравшей стороны
command-fair = задать фору и указать, кто её получает: { $steps }
fair-usage = Введи «fair none» или укажи фору и кто её получает: «fair knight for black». На выбор: { $steps }.
fair-not-both-here = Фору можно задать, только когда обе стороны играют за этим экраном.
fair-no-computer = Матч на равных играют два человека, а у компьютера настраивается сила. Команда «computer off» убирает компьютер, а «new» завершает матч.
fair-no-array = Матч на равных начинают со всеми фигурами, из обычной позиции или из позиции шахмат-960. Чтобы начать его, введи «new fair».
fair-under-way = Партия уже началась. Задай фору до первого хода или после партии.
fair-accuracy = При такой форе точность получается завышенной.
fair-stood =
    { $named ->
        [yes] Прежняя фора ({ $name }): { $step }.
       *[no] Прежняя фора ({ WORD($side, "nom") }): { $step }.
    }
fair-go-on = Чтобы продолжить с неё, введи «{ $command }» до первого хода.
fair-down-to-help = Теперь хватит и небольшой помощи.
fair-down-to-time = Теперь хватит запаса времени и помощи.
fair-same-help = В следующей партии помощь та же.
fair-same-time = В следующей партии запас времени тот же.
