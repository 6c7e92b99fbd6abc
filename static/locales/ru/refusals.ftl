illegal-no-piece = На { $from } нет фигуры.
illegal-opponents-piece = Сейчас ход { WORD($side, "gen") }, а { WORD($piece) } на { $from } принадлежит { WORD($opponent, "dat") }.
illegal-same-square = Передвинь { WORD($piece, "acc") } с { $from } на другое поле: пропускать ход нельзя.
illegal-wrong-shape =
    { $piece ->
        [knight] Твой конь с { $from } не попадёт на { $to }: конь ходит буквой «Г» — на две клетки прямо и на одну вбок.
        [bishop] Твой слон с { $from } не попадёт на { $to }: слон ходит только по диагоналям.
        [rook] Твоя ладья с { $from } не попадёт на { $to }: ладья ходит только по горизонтали или вертикали.
        [queen] Твой ферзь с { $from } не попадёт на { $to }: ферзь ходит по прямой — по горизонтали, вертикали или диагонали.
        [king] Твой король с { $from } не попадёт на { $to }: король ходит на одну клетку в любую сторону.
       *[pawn] Твоя пешка с { $from } не попадёт на { $to }: пешка ходит прямо вперёд, а бьёт на одну клетку по диагонали.
    }
illegal-blocked =
    { $yours ->
        [yes] { WORD($piece, "Your") } с { $from } не пройдёт на { $to }: мешает { WORD($other, "your") } на { $at }, а прыгать умеет только конь.
       *[no] { WORD($piece, "Your") } с { $from } не пройдёт на { $to }: мешает { WORD($other) } на { $at }, а прыгать умеет только конь.
    }
illegal-own-piece = { WORD($piece, "Your") } с { $from } не может пойти на { $to }: там уже стоит { WORD($other, "your") }.
illegal-pawn-backwards = Твоя пешка с { $from } не может пойти назад на { $to }: пешки ходят только вперёд.
illegal-pawn-sideways = Твоя пешка с { $from } не может пойти вбок на { $to }: пешки ходят только вперёд.
illegal-pawn-too-far = Твоя пешка с { $from } не попадёт на { $to }: пешка шагает на одну клетку, а первым ходом может на две.
illegal-pawn-late-double-step = Твоя пешка с { $from } может шагнуть лишь на одну клетку: на две можно только с начального поля.
illegal-pawn-blocked =
    { $yours ->
        [yes] Твоей пешке на { $from } мешает { WORD($other, "your") } на { $at }: пешка не прыгает и бьёт только по диагонали.
       *[no] Твоей пешке на { $from } мешает { WORD($other) } на { $at }: пешка не прыгает и бьёт только по диагонали.
    }
illegal-pawn-takes-nothing = Твоя пешка с { $from } идёт по диагонали, только когда бьёт, а на { $to } брать нечего.
illegal-en-passant-too-late = Брать пешку на { $at } на проходе уже поздно: это можно только сразу после её шага на две клетки.
illegal-en-passant-single-step = Пешку на { $at } нельзя взять на проходе: она шагнула туда на одну клетку, а не на две.
illegal-en-passant-exposes = Твоей пешке на { $from } нельзя брать на проходе: обе пешки уйдут, и { WORD($other) } с { $at } нападёт на твоего короля.
illegal-pinned = { WORD($piece, "Your") } на { $from } { WORD($piece, "pinned") }: стоит отойти, и { WORD($other) } с { $at } нападёт на твоего короля.
illegal-check-ignored = { WORD($other, "title") } с { $at } даёт шах твоему королю, и ход { WORD($piece, "ins") } с { $from } на { $to } от него не спасает.
illegal-double-check = Твой король под двойным шахом: нападают { $pieces }. Ходить может только король.
illegal-double-check-item = { WORD($other) } с { $at }
illegal-into-check = Твой король не может пойти на { $to }: это поле под боем { WORD($other, "gen") } на { $at }.
illegal-still-in-check = На { $to } твой король останется под шахом от { WORD($other, "gen") } на { $at }.
illegal-defended = Твой король не может взять { WORD($victim, "acc") } на { $to }: { WORD($victim, "him") } защищает { WORD($other) } с { $at }.
illegal-kings-touch = Твой король не может пойти на { $to }, вплотную к королю на { $at }: короли никогда не стоят рядом.
illegal-promotion =
    { $new ->
        [king] Твоя пешка не может стать на { $to } королём: выбери ферзя, ладью, слона или коня.
       *[pawn] Твоя пешка не может остаться на { $to } пешкой: выбери ферзя, ладью, слона или коня.
    }
illegal-not-a-promotion = { WORD($piece, "Your") } с { $from } не может превратиться на { $to }: превращается только пешка, дошедшая до последней горизонтали.

castling-no-right = { WORD($wing, "title") } рокировка невозможна: в этой позиции на неё нет права.
castling-never-held = { WORD($wing, "title") } рокировка невозможна: права на неё не было с начала партии.
castling-twice = { WORD($wing, "title") } рокировка невозможна: одна рокировка у тебя уже была.
castling-king-moved = { WORD($wing, "title") } рокировка невозможна: твой король уже ходил на { $number }-м ходу, и возвращение на место не поможет.
castling-rook-moved = { WORD($wing, "title") } рокировка невозможна: твоя ладья ушла с { $at } на { $number }-м ходу, и возвращение на место не поможет.
castling-rook-captured = { WORD($wing, "title") } рокировка невозможна: твою ладью на { $at } взяли.
castling-blocked =
    { $yours ->
        [yes] { WORD($wing, "title") } рокировка невозможна: мешает { WORD($other, "your") } на { $at }.
       *[no] { WORD($wing, "title") } рокировка невозможна: мешает { WORD($other) } на { $at }.
    }
castling-out-of-check = { WORD($wing, "title") } рокировка невозможна: твой король под шахом от { WORD($other, "gen") } на { $at }.
castling-through-check = { WORD($wing, "title") } рокировка невозможна: твой король прошёл бы через поле { $to }, а оно под боем { WORD($other, "gen") } на { $at }.
castling-into-check = { WORD($wing, "title") } рокировка невозможна: на { $to } твой король попал бы под шах от { WORD($other, "gen") } на { $at }.

stuck-hemmed-in = { WORD($piece, "Your") } на { $from } не может ходить: мешают твои же фигуры.
stuck-in-check = { WORD($piece, "Your") } на { $from } не может ходить: { WORD($piece, "him") } ходы не спасают от шаха { WORD($other, "gen") } с { $at }.
stuck-king = У твоего короля на { $from } нет безопасных полей.
stuck-covered = { WORD($other, "title") } с { $at } держит под боем { $squares }.

entry-not-a-move = «{ $text }» — не ход. Ходы пишутся так: e2e4, { $example } или O-O.
entry-off-board = Поля { $square } нет: вертикали идут от a до h, а горизонтали — от 1 до 8.
entry-none-on-file = У тебя нет { WORD($piece, "gen") } на вертикали { $file }.
entry-none-on-rank = У тебя нет { WORD($piece, "gen") } на { $rank }-й горизонтали.
entry-no-such-piece = У тебя нет { WORD($piece, "gen") } для такого хода.
entry-other-piece = На { $square } у тебя { WORD($piece) }, а не { WORD($named) }.
entry-none-reaches =
    { $piece ->
        [knight] Твои кони с { $squares } не попадут на { $to }: конь ходит буквой «Г» — на две клетки прямо и на одну вбок.
        [bishop] Твои слоны с { $squares } не попадут на { $to }: слон ходит только по диагоналям.
        [rook] Твои ладьи с { $squares } не попадут на { $to }: ладья ходит только по горизонтали или вертикали.
        [queen] Твои ферзи с { $squares } не попадут на { $to }: ферзь ходит по прямой — по горизонтали, вертикали или диагонали.
       *[pawn] Твои пешки с { $squares } не попадут на { $to }: пешка ходит прямо вперёд, а бьёт на одну клетку по диагонали.
    }
entry-ambiguous = Так может пойти { $pieces }. Уточни: { $moves }.
entry-ambiguous-item = { WORD($piece, "your") } с { $from }
entry-foreign-letter = Буква { $letter } здесь не фигура. { $king } — король, { $queen } — ферзь, { $rook } — ладья, { $bishop } — слон, { $knight } — конь. Вертикаль пешки пишется строчной буквой.
entry-nothing-to-take = На { $square } брать нечего.
entry-wrong-number = Номер хода не подходит: сейчас ходят { WORD($side, "nom") }, нужен номер «{ $number }».
entry-nothing-played = Ничего не сыграно. Ошибка в ходе { $number } { $text }:
entry-out-of-turn = Это ход другой стороны, а сейчас ходят { WORD($side, "nom") }.
