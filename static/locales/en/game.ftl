### The course of a game: whose turn it is, the clock, offers, and how it ends.
### $side is the colour that a sentence is about, and $opponent the other one.

player-unnamed = { WORD($side, "player") }
player-computer = { WORD($level) }
player-rated = { WORD($step) } { $points }
game-opened =
    { $moves ->
        [one] Opened a game of { $moves } move.
       *[other] Opened a game of { $moves } moves.
    }
game-chess960 = Chess960 position { $number }.
game-goes-on = The game goes on.
colours-change = The players change colours.
# $white and $black are names, and $first and $second their points.
match-stands = The match stands at { $white } { $first }, { $black } { $second }.
match-level = The match is level at { $points } each.
match-led-by-name = { $name } leads the match { $first } to { $second }.
match-led-by-side = Whoever now has { WORD($side, "player") } leads the match { $first } to { $second }.

## Turns and seats

turn-of =
    { $check ->
        [yes] { WORD($side, "player") } to move, in check.
       *[no] { WORD($side, "player") } to move.
    }
turn-yours = Your move, as { WORD($side, "player") }.
turn-friends = It is { WORD($side, "player") }'s move.
turn-computers = It is the computer's move.
turn-computers-paused = It is the computer's move. Resume the clock, and it will play.
seat-not-here = That is for { WORD($side, "player") } to say, and { WORD($side, "player") } is not played here.
seat-friend = It is { WORD($side, "player") }'s move, and { WORD($side, "player") } plays by link. Send your link, and open the one that comes back.
seat-both-here = Both sides are now played here.
seat-computer = The computer plays { WORD($side, "player") } at level { $number }, { WORD($level) }.
seat-rated = The computer plays { WORD($side, "player") } at strength { $points }, { WORD($step) }.
engine-lost = The engine is not answering: check the connection. Arbiter keeps trying.
# Follows engine-lost. "computer off" is a typed command.
engine-computer-delayed = To play both sides, type "computer off".
# Follows engine-lost.
engine-blunder-check-delayed = The last move is not yet checked for a blunder.
engine-back = The engine is working again.

## The clock

clock-times =
    { $running ->
        [yes] White { $white }, Black { $black }.
       *[no] White { $white }, Black { $black }, not running.
    }
clock-is-paused = The clock is paused.
clock-how-to-resume = Resume it, or make a move.
clock-is-running = { WORD($side, "player") }'s clock is running.
clock-awaits-first-move = The clock starts with the first move.
clock-not-by-link = A game by link has no running clock.

## Questions, offers and claims

nothing-asked = There is no question to answer.
confirm-resignation = Does { WORD($side, "player") } really resign?
how-to-answer = Answer yes or no.
take-back-asked = { WORD($side, "player") } asks to take back. Does { WORD($opponent, "player") } allow it?
take-back-refused = { WORD($side, "player") } does not allow the take-back.
draw-offered = { WORD($side, "player") } offers a draw.
how-to-answer-offer = { WORD($side, "player") } can accept, decline or play on.
draw-declined = { WORD($side, "player") } declines the draw. The game goes on.
claim-threefold = { WORD($side, "player") } can claim a draw: this position stood after { $moments }.
    .aloud = { WORD($side, "player") } can claim a draw. This position has stood three times.
claim-threefold-declaring = { WORD($side, "player") } can claim a draw by declaring { $move }: that position stood after { $moments }.
    .aloud = { WORD($side, "player") } can claim a draw. This move must be declared: { $move }. It brings the same position for the third time.
# An item of $moments above. The others are moves.
claim-moment-start = the start
claim-fifty = { WORD($side, "player") } can claim a draw: that makes fifty moves each with no capture or pawn move.
claim-fifty-declaring = { WORD($side, "player") } can claim a draw by declaring { $move }: that makes fifty moves each with no capture or pawn move.
    .aloud = { WORD($side, "player") } can claim a draw. This move must be declared: { $move }. That makes fifty moves each with no capture or pawn move.
wrong-claim =
    That is no draw: this position has appeared { $times ->
        [one] { $times } time
       *[other] { $times } times
    }, not three, and there has been no capture or pawn move for { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, not fifty.
wrong-claim-declaring =
    That is no draw: with { $move }, the position has appeared { $times ->
        [one] { $times } time
       *[other] { $times } times
    }, not three, and there has been no capture or pawn move for { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, not fifty.
    .aloud = This move was declared: { $move }. { wrong-claim }

## Endings. $proof says why mate is impossible: material, walls or every-line.

ended-mate = The { WORD($piece) } on { $square } mates the { WORD($side) } king, which has no escape.
ended-double-mate = The { WORD($piece) } on { $square } and the { WORD($other) } on { $at } mate the { WORD($side) } king, which has no escape.
ended-winner = { WORD($side, "player") } wins.
ended-stalemate = Stalemate: { WORD($side, "player") } has no legal move but is not in check. It is a draw.
ended-dead =
    { $proof ->
        [material] Dead position: neither side can give mate, because too little material is left. It is a draw.
        [walls] Dead position: neither side can give mate, because the locked pawns leave no way through. It is a draw.
       *[every-line] Dead position: neither side can give mate, because no series of legal moves leads to one. It is a draw.
    }
ended-fivefold = The same position has appeared five times. It is a draw.
ended-seventy-five-moves = Each side has made seventy-five moves with no capture or pawn move. It is a draw.
ended-threefold = Draw claimed: the same position has appeared three times.
ended-fifty-moves = Draw claimed: each side has made fifty moves with no capture or pawn move.
ended-agreed = The players have agreed to a draw.
ended-resigned = { WORD($side, "player") } resigned. { WORD($opponent, "player") } wins.
ended-resigned-drawn =
    { $proof ->
        [material] { WORD($side, "player") } resigned, but it is a draw: { WORD($opponent, "player") } cannot give mate, because too little material is left.
        [walls] { WORD($side, "player") } resigned, but it is a draw: { WORD($opponent, "player") } cannot give mate, because the locked pawns leave no way through.
       *[every-line] { WORD($side, "player") } resigned, but it is a draw: { WORD($opponent, "player") } cannot give mate, because no series of legal moves leads to one.
    }
ended-flag = { WORD($side, "player") } ran out of time. { WORD($opponent, "player") } wins.
ended-flag-drawn =
    { $proof ->
        [material] { WORD($side, "player") } ran out of time, but it is a draw: { WORD($opponent, "player") } cannot give mate, because too little material is left.
        [walls] { WORD($side, "player") } ran out of time, but it is a draw: { WORD($opponent, "player") } cannot give mate, because the locked pawns leave no way through.
       *[every-line] { WORD($side, "player") } ran out of time, but it is a draw: { WORD($opponent, "player") } cannot give mate, because no series of legal moves leads to one.
    }
ended-recorded-win = The record says that { WORD($side, "player") } won.
ended-recorded-draw = The record says that it was a draw.

## What a game does not allow

objection-over = The game is over.
objection-nothing-to-take-back = There is no move to take back.
objection-already-sent = What has been sent by link cannot be taken back.
objection-past-is-closed = You are looking at an earlier position, which cannot change while the clock runs. Go back to the game, or pause it.
objection-not-ours = Only its players' own moves can change this game. You can still try variations.
objection-no-move-here = That needs a move, and none has been played here.
objection-no-variation = This is the main line, not a variation.
objection-tree-full = A game holds at most { $plies } plies, in variations up to { $depth } deep.
objection-nothing-to-redo = There is no move to redo.
objection-too-early = A draw can be offered only once each side has made a move.
objection-already-offered = { WORD($side, "player") }'s offer of a draw already stands.
objection-no-offer = Nobody has offered a draw.
objection-no-clock = This game has no clock.
objection-clock-not-running = The clock is not running.
objection-clock-running = The clock is running already.
