player-unnamed = { WORD($side, "player") }
player-computer = { WORD($level) }
player-rated = { WORD($step) } { $points }
game-opened =
    { $moves ->
        [one] Открыта партия, в ней { $moves } ход.
        [few] Открыта партия, в ней { $moves } хода.
       *[many] Открыта партия, в ней { $moves } ходов.
    }
game-chess960 = Шахматы-960, позиция { $number }.
game-goes-on = Партия продолжается.
colours-change = Игроки меняются цветами.
match-stands = Счёт матча: { $white } — { $first }, { $black } — { $second }.
match-level = Счёт матча равный: { $points } — { $points }.
match-led-by-name = { $name } ведёт в матче: { $first } — { $second }.
match-led-by-side = В матче ведёт игрок, который теперь играет { WORD($side, "ins") }: { $first } — { $second }.

turn-of =
    { $check ->
        [yes] Ход { WORD($side, "gen") }, им шах.
       *[no] Ход { WORD($side, "gen") }.
    }
turn-yours = Твой ход, ты играешь { WORD($side, "ins") }.
turn-friends = Сейчас ход { WORD($side, "gen") }.
turn-computers = Сейчас ход компьютера.
turn-computers-paused = Сейчас ход компьютера. Пусти часы, и он сделает ход.
seat-not-here = Это решают { WORD($side, "nom") }, а за них играют не здесь.
seat-friend = Сейчас ход { WORD($side, "gen") }, а они играют по ссылке. Отправь свою ссылку и открой ту, что придёт в ответ.
seat-both-here = Теперь за обе стороны играют здесь.
seat-computer = Компьютер играет { WORD($side, "ins") } на уровне { $number }, «{ WORD($level) }».
seat-rated = Компьютер играет { WORD($side, "ins") } в силу { $points }, «{ WORD($step) }».
engine-lost = Движок не отвечает: проверь соединение. Arbiter пробует снова.
engine-computer-delayed = Чтобы играть за обе стороны, введи «computer off».
engine-blunder-check-delayed = Последний ход ещё не проверен на зевок.
engine-back = Движок снова работает.

clock-times =
    { $running ->
        [yes] У белых { $white }, у чёрных { $black }.
       *[no] У белых { $white }, у чёрных { $black }, часы стоят.
    }
clock-is-paused = Часы остановлены.
clock-how-to-resume = Пусти их снова или сделай ход.
clock-is-running = Идут часы { WORD($side, "gen") }.
clock-awaits-first-move = Часы пойдут с первым ходом.
clock-not-by-link = В партии по ссылке часы не идут.

nothing-asked = Сейчас отвечать не на что.
confirm-resignation = { WORD($side, "player") } точно сдаются?
how-to-answer = Ответь «да» или «нет».
take-back-asked = { WORD($side, "player") } просят взять ход назад. { WORD($opponent, "player") } разрешают?
take-back-refused = { WORD($side, "player") } не разрешают взять ход назад.
draw-offered = { WORD($side, "player") } предлагают ничью.
how-to-answer-offer = { WORD($side, "player") } могут принять ничью, отказаться или играть дальше.
draw-declined = { WORD($side, "player") } отказываются от ничьей. Партия продолжается.
claim-threefold = { WORD($side, "player") } могут потребовать ничью: эта позиция возникала после { $moments }.
    .aloud = { WORD($side, "player") } могут потребовать ничью. Эта позиция возникла три раза.
claim-threefold-declaring = { WORD($side, "player") } могут потребовать ничью, заявив ход { $move }: такая позиция возникала после { $moments }.
    .aloud = { WORD($side, "player") } могут потребовать ничью. Для этого нужно объявить ход: { $move }. После него та же позиция возникнет в третий раз.
claim-moment-start = начальной расстановки
claim-fifty = { WORD($side, "player") } могут потребовать ничью: обе стороны сделали по пятьдесят ходов без взятий и движения пешек.
claim-fifty-declaring = { WORD($side, "player") } могут потребовать ничью, заявив ход { $move }: выйдет по пятьдесят ходов без взятий и движения пешек.
    .aloud = { WORD($side, "player") } могут потребовать ничью. Для этого нужно объявить ход: { $move }. Получится по пятьдесят ходов без взятий и движения пешек.
wrong-claim =
    { $times ->
        [one] Это не ничья: позиция возникла { $times } раз, а нужно три; ходов подряд без взятий и движения пешек — { $moves }, а нужно пятьдесят.
        [few] Это не ничья: позиция возникла { $times } раза, а нужно три; ходов подряд без взятий и движения пешек — { $moves }, а нужно пятьдесят.
       *[many] Это не ничья: позиция возникла { $times } раз, а нужно три; ходов подряд без взятий и движения пешек — { $moves }, а нужно пятьдесят.
    }
wrong-claim-declaring =
    { $times ->
        [one] Это не ничья: с ходом { $move } позиция возникла { $times } раз, а нужно три; ходов подряд без взятий и движения пешек — { $moves }, а нужно пятьдесят.
        [few] Это не ничья: с ходом { $move } позиция возникла { $times } раза, а нужно три; ходов подряд без взятий и движения пешек — { $moves }, а нужно пятьдесят.
       *[many] Это не ничья: с ходом { $move } позиция возникла { $times } раз, а нужно три; ходов подряд без взятий и движения пешек — { $moves }, а нужно пятьдесят.
    }
    .aloud = Объявлен ход: { $move }. { wrong-claim }

ended-mate = { WORD($piece, "title") } на { $square } ставит мат { WORD($side, "king-dat") } королю: спасения нет.
ended-double-mate = { WORD($piece, "title") } на { $square } и { WORD($other) } на { $at } ставят мат { WORD($side, "king-dat") } королю: спасения нет.
ended-winner = { WORD($side, "player") } победили.
ended-stalemate = Пат: у { WORD($side, "gen") } нет ходов, но нет и шаха. Ничья.
ended-dead =
    { $proof ->
        [material] Мёртвая позиция: никто не может поставить мат, потому что осталось слишком мало материала. Ничья.
        [walls] Мёртвая позиция: никто не может поставить мат, потому что сквозь запертые пешки не пройти. Ничья.
       *[every-line] Мёртвая позиция: никто не может поставить мат, потому что к нему не ведут никакие ходы по правилам. Ничья.
    }
ended-fivefold = Одна и та же позиция возникла пять раз. Ничья.
ended-seventy-five-moves = Обе стороны сделали по семьдесят пять ходов без взятий и движения пешек. Ничья.
ended-threefold = Ничья по требованию: одна и та же позиция возникла три раза.
ended-fifty-moves = Ничья по требованию: обе стороны сделали по пятьдесят ходов без взятий и движения пешек.
ended-agreed = Игроки согласились на ничью.
ended-resigned = { WORD($side, "player") } сдались. { WORD($opponent, "player") } победили.
ended-resigned-drawn =
    { $proof ->
        [material] { WORD($side, "player") } сдались, но это ничья: { WORD($opponent, "nom") } не могут поставить мат, потому что осталось слишком мало материала.
        [walls] { WORD($side, "player") } сдались, но это ничья: { WORD($opponent, "nom") } не могут поставить мат, потому что сквозь запертые пешки не пройти.
       *[every-line] { WORD($side, "player") } сдались, но это ничья: { WORD($opponent, "nom") } не могут поставить мат, потому что к нему не ведут никакие ходы по правилам.
    }
ended-flag = У { WORD($side, "gen") } вышло время. { WORD($opponent, "player") } победили.
ended-flag-drawn =
    { $proof ->
        [material] У { WORD($side, "gen") } вышло время, но это ничья: { WORD($opponent, "nom") } не могут поставить мат, потому что осталось слишком мало материала.
        [walls] У { WORD($side, "gen") } вышло время, но это ничья: { WORD($opponent, "nom") } не могут поставить мат, потому что сквозь запертые пешки не пройти.
       *[every-line] У { WORD($side, "gen") } вышло время, но это ничья: { WORD($opponent, "nom") } не могут поставить мат, потому что к нему не ведут никакие ходы по правилам.
    }
ended-recorded-win = В записи указано, что победили { WORD($side, "nom") }.
ended-recorded-draw = В записи указано, что была ничья.

objection-over = Партия окончена.
objection-nothing-to-take-back = Нет хода, который можно взять назад.
objection-already-sent = То, что отправлено по ссылке, назад взять нельзя.
objection-past-is-closed = На доске одна из прошлых позиций: пока идут часы, менять её нельзя. Вернись к партии или останови часы.
objection-not-ours = Эту партию меняют только ходы её игроков. Но ты можешь пробовать варианты.
objection-no-move-here = Для этого нужен ход, а здесь его ещё не сделали.
objection-no-variation = Это главный вариант, а не побочный.
objection-tree-full =
    { $plies ->
        [one] Предел для партии — { $plies } полуход, а глубина вариантов — до { $depth }.
        [few] Предел для партии — { $plies } полухода, а глубина вариантов — до { $depth }.
       *[many] Предел для партии — { $plies } полуходов, а глубина вариантов — до { $depth }.
    }
objection-nothing-to-redo = Нет отменённого хода, который можно повторить.
objection-too-early = Ничью можно предложить, только когда обе стороны сделают по ходу.
objection-already-offered = { WORD($side, "player") } уже предложили ничью, и предложение в силе.
objection-no-offer = Ничью никто не предлагал.
objection-no-clock = Эта партия играется без часов.
objection-clock-not-running = Часы не идут.
objection-clock-running = Часы уже идут.
