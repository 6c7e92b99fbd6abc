spoken-move =
    { $takes ->
        [yes] { WORD($piece) } берёт на { $to }
       *[no] { WORD($piece) } на { $to }
    }
spoken-move-from =
    { $takes ->
        [yes] { WORD($piece) } с { $from } берёт на { $to }
       *[no] { WORD($piece) } с { $from } на { $to }
    }
spoken-promotion =
    { $takes ->
        [yes] пешка берёт на { $to } с превращением в { WORD($new, "acc") }
       *[no] пешка на { $to } с превращением в { WORD($new, "acc") }
    }
spoken-promotion-from = пешка с { $from } берёт на { $to } с превращением в { WORD($new, "acc") }
spoken-castling = { WORD($wing) } рокировка
spoken-null = пустой ход
spoken-check =
    { $mate ->
        [yes] { $move } с матом
       *[no] { $move } с шахом
    }
spoken-between-moves = , затем{" "}
spoken-in-hand = { WORD($piece, "title") }.

guidance-press-next = Чтобы идти дальше, нажми зелёную кнопку со стрелкой.
