### A move as a voice says it. It takes the place of a written move inside other messages, so it
### begins in lower case and has no full stop. $takes says whether it captures.

spoken-move =
    { $takes ->
        [yes] { WORD($piece) } takes on { $to }
       *[no] { WORD($piece) } to { $to }
    }
# When two pieces of the kind could go there.
spoken-move-from =
    { $takes ->
        [yes] { WORD($piece) } from { $from } takes on { $to }
       *[no] { WORD($piece) } from { $from } to { $to }
    }
spoken-promotion =
    { $takes ->
        [yes] pawn takes on { $to }, becoming a { WORD($new) }
       *[no] pawn to { $to }, becoming a { WORD($new) }
    }
spoken-promotion-from = pawn from { $from } takes on { $to }, becoming a { WORD($new) }
spoken-castling = castling { WORD($wing) }
spoken-null = no move
# $move is one of the above.
spoken-check =
    { $mate ->
        [yes] { $move } with checkmate
       *[no] { $move } with check
    }
spoken-between-moves = , then{" "}
