### Why a move is not allowed, as said to the player who tried it.

## $piece is to go from $from to $to, where $victim stands. $other is the piece at fault, on $at,
## and $yours says whether it is the player's own. $side is to move, against $opponent.

illegal-no-piece = There is no piece on { $from }.
illegal-opponents-piece = It is { WORD($side, "player") }'s turn, and the { WORD($piece) } on { $from } is { WORD($opponent, "player") }'s.
illegal-same-square = Your { WORD($piece) } on { $from } must go to another square: a player cannot pass.
illegal-wrong-shape =
    { $piece ->
        [knight] Your knight on { $from } cannot reach { $to }: a knight moves in an L, two squares one way and one to the side.
        [bishop] Your bishop on { $from } cannot reach { $to }: a bishop moves only along diagonals.
        [rook] Your rook on { $from } cannot reach { $to }: a rook moves only along its rank or file.
        [queen] Your queen on { $from } cannot reach { $to }: a queen moves in a straight line, along a rank, file or diagonal.
        [king] Your king on { $from } cannot reach { $to }: a king moves one square in any direction.
       *[pawn] Your pawn on { $from } cannot reach { $to }: a pawn moves straight ahead, and captures one square diagonally.
    }
illegal-blocked =
    { $yours ->
        [yes] Your { WORD($piece) } on { $from } cannot reach { $to }: your { WORD($other) } on { $at } is in the way, and only a knight can jump.
       *[no] Your { WORD($piece) } on { $from } cannot reach { $to }: the { WORD($other) } on { $at } is in the way, and only a knight can jump.
    }
illegal-own-piece = Your { WORD($piece) } on { $from } cannot go to { $to }: your own { WORD($other) } stands there.
illegal-pawn-backwards = Your pawn on { $from } cannot go back to { $to }: pawns only move forward.
illegal-pawn-sideways = Your pawn on { $from } cannot go sideways to { $to }: pawns only move forward.
illegal-pawn-too-far = Your pawn on { $from } cannot reach { $to }: a pawn steps one square, or two on its first move.
illegal-pawn-late-double-step = Your pawn on { $from } can step only one square: two are allowed only from its starting square.
illegal-pawn-blocked =
    { $yours ->
        [yes] Your pawn on { $from } is blocked by your { WORD($other) } on { $at }: a pawn cannot jump, and it captures only diagonally.
       *[no] Your pawn on { $from } is blocked by the { WORD($other) } on { $at }: a pawn cannot jump, and it captures only diagonally.
    }
illegal-pawn-takes-nothing = Your pawn on { $from } moves diagonally only to capture, and there is nothing to take on { $to }.
illegal-en-passant-too-late = It is too late to take the pawn on { $at } en passant: that is allowed only right after its two-square step.
illegal-en-passant-single-step = The pawn on { $at } cannot be taken en passant: it came there by one step, not by two.
illegal-en-passant-exposes = Your pawn on { $from } cannot take en passant: with both pawns gone, the { WORD($other) } on { $at } would attack your king.
illegal-pinned = Your { WORD($piece) } on { $from } is pinned: the { WORD($other) } on { $at } would attack your king.
illegal-check-ignored = Your king is in check from the { WORD($other) } on { $at }, and moving your { WORD($piece) } on { $from } to { $to } does not stop it.
illegal-double-check = Your king is in double check from { $pieces }, so only the king can move.
illegal-double-check-item = the { WORD($other) } on { $at }
illegal-into-check = Your king cannot go to { $to }: the { WORD($other) } on { $at } attacks that square.
illegal-still-in-check = On { $to } your king would still be in check from the { WORD($other) } on { $at }.
illegal-defended = Your king cannot take the { WORD($victim) } on { $to }: the { WORD($other) } on { $at } protects it.
illegal-kings-touch = Your king cannot go to { $to }, next to the king on { $at }: kings never stand side by side.
illegal-promotion =
    { $new ->
        [king] Your pawn cannot become a king on { $to }: choose a queen, rook, bishop or knight.
       *[pawn] Your pawn cannot stay a pawn on { $to }: choose a queen, rook, bishop or knight.
    }
illegal-not-a-promotion = Your { WORD($piece) } on { $from } cannot be promoted on { $to }: that is only for a pawn that reaches the last rank.

## Castling

castling-no-right = You cannot castle { WORD($wing) }: the right to do so is missing in this position.
castling-never-held = You cannot castle { WORD($wing) }: this game began without that right.
castling-twice = You cannot castle { WORD($wing) }: you have castled once already.
castling-king-moved = You cannot castle { WORD($wing) }: your king moved on move { $number }, and going back does not restore the right.
castling-rook-moved = You cannot castle { WORD($wing) }: your rook left { $at } on move { $number }, and going back does not restore the right.
castling-rook-captured = You cannot castle { WORD($wing) }: your rook on { $at } was captured.
castling-blocked =
    { $yours ->
        [yes] You cannot castle { WORD($wing) }: your { WORD($other) } on { $at } is in the way.
       *[no] You cannot castle { WORD($wing) }: the { WORD($other) } on { $at } is in the way.
    }
castling-out-of-check = You cannot castle { WORD($wing) }: your king is in check from the { WORD($other) } on { $at }.
castling-through-check = You cannot castle { WORD($wing) }: your king would cross { $to }, which the { WORD($other) } on { $at } attacks.
castling-into-check = You cannot castle { WORD($wing) }: your king would land on { $to }, in check from the { WORD($other) } on { $at }.

## A piece that has no move at all

stuck-hemmed-in = Your { WORD($piece) } on { $from } cannot move: your own pieces are in its way.
stuck-in-check = Your { WORD($piece) } on { $from } cannot move: it cannot stop the check from the { WORD($other) } on { $at }.
stuck-king = Your king on { $from } has no safe square.
stuck-covered = The { WORD($other) } on { $at } covers { $squares }.

## Text that gives no move

entry-not-a-move = "{ $text }" is not a move. Moves look like e2e4, { $example } or O-O.
entry-off-board = There is no square { $square }: files run from a to h, and ranks from 1 to 8.
entry-none-on-file = You have no { WORD($piece) } on the { $file }-file.
entry-none-on-rank = You have no { WORD($piece) } on rank { $rank }.
entry-no-such-piece = You have no { WORD($piece) } to make that move.
entry-other-piece = Your piece on { $square } is a { WORD($piece) }, not a { WORD($named) }.
entry-none-reaches =
    { $piece ->
        [knight] Your knights on { $squares } cannot reach { $to }: a knight moves in an L, two squares one way and one to the side.
        [bishop] Your bishops on { $squares } cannot reach { $to }: a bishop moves only along diagonals.
        [rook] Your rooks on { $squares } cannot reach { $to }: a rook moves only along its rank or file.
        [queen] Your queens on { $squares } cannot reach { $to }: a queen moves in a straight line, along a rank, file or diagonal.
       *[pawn] Your pawns on { $squares } cannot reach { $to }: a pawn moves straight ahead, and captures one square diagonally.
    }
entry-ambiguous = That could be { $pieces }. Say which: { $moves }.
entry-ambiguous-item = your { WORD($piece) } on { $from }
# A translation does not say whose letters they are: they may be its own, or English.
entry-foreign-letter = { $letter } is no piece here. The letters are English: { $king } king, { $queen } queen, { $rook } rook, { $bishop } bishop, { $knight } knight. A pawn's file is in lower case.
entry-nothing-to-take = There is nothing to take on { $square }.
# $number has its dots: "5." or "5...".
entry-wrong-number = The move number does not fit: the next move is { $number } for { WORD($side, "player") }.
# The reason follows, as a whole sentence.
entry-nothing-played = Nothing was played. At { $number } { $text }:
entry-out-of-turn = That is a move for the other side: { WORD($side, "player") } is to move.
