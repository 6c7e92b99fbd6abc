### A fair match: the steps of the ladder, and what the arbiter says of them.

## A step stands inside a sentence. As a label, it gets a capital.

fair-step-none = no head start
fair-step-help = help
fair-step-time = extra time
fair-step-pawn = a pawn
fair-step-knight = a knight
fair-step-rook = a rook
fair-step-queen = the queen
fair-step-queen-rook = the queen and a rook
fair-step-queen-rooks = the queen and both rooks

## After a game. $step is one of the above. "The odds" are the head start: a translation needs only one word.

fair-odds-down = The odds are down to { $step }.
fair-odds-stay = The odds stay at { $step }.
fair-odds-level = No head start: you play as equals.

## As a game starts

fair-start-level = A fair match: no head start this time. Whoever loses gets help in the next game.
# Said of the player who gets the head start. $aids is a list of steps, such as "a knight, extra time and help".
fair-start =
    { $named ->
        [yes] To make it fair, { $name } gets a head start: { $aids }.
       *[no] To make it fair, { WORD($side, "player") } gets a head start: { $aids }.
    }
fair-help-explained = That means hints, and a warning after a blunder.
fair-one-clock = Only { WORD($side, "player") } has a clock: { $time }, plus { $seconds } seconds a move.
fair-half-time = { WORD($side, "player") } starts with half the time.
# In place of a time, as in "White 5:00, Black no clock".
fair-no-clock = no clock

## Typed commands. $steps lists the words that can be typed.

command-new-fair = a match in which each rematch moves a head start one step in the loser's favour
command-fair = set the head start, and who gets it: { $steps }
fair-usage = Type fair none, or a step and who gets it: fair knight for black. The steps are { $steps }.
fair-not-both-here = A head start can be set only when both players are at this screen.
fair-no-computer = A fair match is for two people; the computer has a strength instead. Type computer off to dismiss it, or new to end a match.
fair-no-array = A fair match starts from the usual position or from Chess960, with all the pieces. Type new fair to start one.
fair-under-way = This game has begun. Set the head start before the first move, or when the game is over.

## In the review of a game at odds of a piece or more

fair-accuracy = At such odds, accuracy comes out too high.
fair-stood =
    { $named ->
        [yes] Until now, the head start for { $name } was { $step }.
       *[no] Until now, the head start for { WORD($side, "player") } was { $step }.
    }
fair-go-on = To go on from there, type { $command } before the first move.
fair-down-to-help = From now on, a little help is enough.
fair-down-to-time = From now on, extra time and help are enough.
fair-same-help = The next game has the same help.
fair-same-time = The next game has the same extra time.
