illegal-no-piece = { $from }上没有棋子。
illegal-opponents-piece = 现在轮到{ WORD($side, "player") }走，而{ $from }的{ WORD($piece) }是{ WORD($opponent, "player") }的。
illegal-same-square = 你在{ $from }的{ WORD($piece) }得走到别的格子：轮到你就必须走棋。
illegal-wrong-shape =
    { $piece ->
        [knight] 你在{ $from }的马走不到{ $to }：马走“日”字，直着走两格，再往旁边拐一格。
        [bishop] 你在{ $from }的象走不到{ $to }：象只能斜着走。
        [rook] 你在{ $from }的车走不到{ $to }：车只能横着或竖着走。
        [queen] 你在{ $from }的后走不到{ $to }：后可以横着、竖着或斜着走，但不能拐弯。
        [king] 你在{ $from }的王走不到{ $to }：王往哪边走都行，但每次只能走一格。
       *[pawn] 你在{ $from }的兵走不到{ $to }：兵直着往前走，吃子时才斜着走一格。
    }
illegal-blocked =
    { $yours ->
        [yes] 你在{ $from }的{ WORD($piece) }走不到{ $to }：你自己在{ $at }的{ WORD($other) }挡住了路，只有马能跳过棋子。
       *[no] 你在{ $from }的{ WORD($piece) }走不到{ $to }：对方在{ $at }的{ WORD($other) }挡住了路，只有马能跳过棋子。
    }
illegal-own-piece = 你在{ $from }的{ WORD($piece) }不能走到{ $to }：那里有你自己的{ WORD($other) }。
illegal-pawn-backwards = 你在{ $from }的兵不能退到{ $to }：兵只能往前走。
illegal-pawn-sideways = 你在{ $from }的兵不能横着走到{ $to }：兵只能往前走。
illegal-pawn-too-far = 你在{ $from }的兵走不到{ $to }：兵每次走一格，第一次走时可以走两格。
illegal-pawn-late-double-step = 你在{ $from }的兵只能走一格：只有从起始的格子出发，才能走两格。
illegal-pawn-blocked =
    { $yours ->
        [yes] 你在{ $from }的兵被自己在{ $at }的{ WORD($other) }挡住了：兵不能跳过棋子，吃子也只能斜着吃。
       *[no] 你在{ $from }的兵被对方在{ $at }的{ WORD($other) }挡住了：兵不能跳过棋子，吃子也只能斜着吃。
    }
illegal-pawn-takes-nothing = 你在{ $from }的兵只有吃子时才能斜着走，可是{ $to }上没有棋子可吃。
illegal-en-passant-too-late = 现在吃{ $at }的过路兵已经晚了：只能在它刚走完两格时立刻吃。
illegal-en-passant-single-step = { $at }的兵不能当过路兵吃：它是走一格到那里的，不是一次走了两格。
illegal-en-passant-exposes = 你在{ $from }的兵不能吃过路兵：两个兵都离开了，对方在{ $at }的{ WORD($other) }就会攻击你的王。
illegal-pinned = 你在{ $from }的{ WORD($piece) }被牵制了：它一让开，对方在{ $at }的{ WORD($other) }就会攻击你的王。
illegal-check-ignored = 你的王正被对方在{ $at }的{ WORD($other) }将军，把你的{ WORD($piece) }从{ $from }走到{ $to }解不了将。
illegal-double-check = 你的王正被对方在{ $pieces }同时将军：这是双将，只能走王。
illegal-double-check-item = { $at }的{ WORD($other) }
illegal-into-check = 你的王不能走到{ $to }：对方在{ $at }的{ WORD($other) }正攻击着那一格。
illegal-still-in-check = 你的王走到{ $to }，还是会被对方在{ $at }的{ WORD($other) }将军。
illegal-defended = 你的王不能吃{ $to }的{ WORD($victim) }：对方在{ $at }的{ WORD($other) }保护着它。
illegal-kings-touch = 你的王不能走到{ $to }，那里挨着对方在{ $at }的王：两个王永远不能相邻。
illegal-promotion =
    { $new ->
        [king] 你的兵在{ $to }不能变成王：请从后、车、象、马里选一个。
       *[pawn] 你的兵到了{ $to }就不能再当兵：请从后、车、象、马里选一个。
    }
illegal-not-a-promotion = 你在{ $from }的{ WORD($piece) }不能在{ $to }升变：只有走到对方底线的兵才能升变。

castling-no-right = 你不能{ WORD($wing, "castling") }：在这个局面里，你没有这项权利。
castling-never-held = 你不能{ WORD($wing, "castling") }：这局棋从一开始就没有这项权利。
castling-twice = 你不能{ WORD($wing, "castling") }：你已经易位过一次了。
castling-king-moved = 你不能{ WORD($wing, "castling") }：你的王在第{ $number }回合动过，就算走回原位也不行。
castling-rook-moved = 你不能{ WORD($wing, "castling") }：你的车在第{ $number }回合离开过{ $at }，就算走回原位也不行。
castling-rook-captured = 你不能{ WORD($wing, "castling") }：你在{ $at }的车已经被吃掉了。
castling-blocked =
    { $yours ->
        [yes] 你不能{ WORD($wing, "castling") }：你自己在{ $at }的{ WORD($other) }挡住了路。
       *[no] 你不能{ WORD($wing, "castling") }：对方在{ $at }的{ WORD($other) }挡住了路。
    }
castling-out-of-check = 你不能{ WORD($wing, "castling") }：你的王正被对方在{ $at }的{ WORD($other) }将军。
castling-through-check = 你不能{ WORD($wing, "castling") }：你的王要经过{ $to }，而对方在{ $at }的{ WORD($other) }正攻击着那一格。
castling-into-check = 你不能{ WORD($wing, "castling") }：你的王会落在{ $to }，被对方在{ $at }的{ WORD($other) }将军。

stuck-hemmed-in = 你在{ $from }的{ WORD($piece) }走不了：你自己的棋子挡住了它的路。
stuck-in-check = 你在{ $from }的{ WORD($piece) }走不了：对方在{ $at }的{ WORD($other) }正在将军，走它解不了将。
stuck-king = 你在{ $from }的王没有安全的格子可去。
stuck-covered = 对方在{ $at }的{ WORD($other) }控制着{ $squares }。

entry-not-a-move = “{ $text }”不是着法。着法要像这样写：e2e4、{ $example }或O-O。
entry-off-board = 没有{ $square }这个格子：竖线是从a到h，横线是从1到8。
entry-none-on-file = 你在{ $file }线上没有{ WORD($piece) }。
entry-none-on-rank = 你在第{ $rank }横线上没有{ WORD($piece) }。
entry-no-such-piece = 你没有能走这一步的{ WORD($piece) }。
entry-other-piece = 你在{ $square }的棋子是{ WORD($piece) }，不是{ WORD($named) }。
entry-none-reaches =
    { $piece ->
        [knight] 你在{ $squares }的马都走不到{ $to }：马走“日”字，直着走两格，再往旁边拐一格。
        [bishop] 你在{ $squares }的象都走不到{ $to }：象只能斜着走。
        [rook] 你在{ $squares }的车都走不到{ $to }：车只能横着或竖着走。
        [queen] 你在{ $squares }的后都走不到{ $to }：后可以横着、竖着或斜着走，但不能拐弯。
       *[pawn] 你在{ $squares }的兵都走不到{ $to }：兵直着往前走，吃子时才斜着走一格。
    }
entry-ambiguous = { $pieces }都能这样走。请说清是哪一个：{ $moves }。
entry-ambiguous-item = 你在{ $from }的{ WORD($piece) }
entry-foreign-letter = { $letter }在这里不代表棋子。{ $king }是王，{ $queen }是后，{ $rook }是车，{ $bishop }是象，{ $knight }是马。兵所在的竖线用小写字母。
entry-nothing-to-take = { $square }上没有棋子可吃。
entry-wrong-number = 回合编号不对：下一步该{ WORD($side, "player") }走，编号是“{ $number }”。
entry-nothing-played = 一步也没有走。问题出在{ $number } { $text }：
entry-out-of-turn = 这是另一方的着法：现在该{ WORD($side, "player") }走。
