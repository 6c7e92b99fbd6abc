### Hints, warnings and the findings of a review, in words for a child.

coach-thinking = Let me see…
guard-both = Each player is now warned of blunders.
guard-one = { WORD($side, "player") } is now warned of blunders.
guard-nobody = Nobody is now warned of blunders.
guard-choose-again = Choose again?
    .aloud = Choose again? To take the move back, press the green button.
guard-answer-first = First choose again (yes), or keep it (no).
guard-missed-mate = Wait: you had a checkmate.
guard-missed = Wait: you had a much better move.
review-against-clock = Finish the game or pause the clock before a review.

## Hints

hint-ask-again = Ask again for the piece.
hint-piece = Move your { WORD($piece) } on { $from }. Ask again for the move.
hint-move = Your { WORD($piece) } on { $from } goes to { $to }. Play { $move }.
    .aloud = Your { WORD($piece) } on { $from } should move. This is the move: { $move }.
hint-defend = Your opponent has a threat. Find it, and stop it.
hint-escape = Find the safest way out of check.
hint-improve = No quick win was found. See that your pieces are safe, and improve one.
hint-mate = You can force mate.
hint-draw = You can force a draw.
hint-hanging = Something has no guard, and can be taken.
hint-exchange = Count the attackers and the guards: a capture wins material.
hint-fork = Look for a fork: one piece that attacks two.
hint-skewer = Look for a skewer: attack a piece that has another behind it.
hint-discovered-attack = One of your pieces stands in the way of another. Moving it uncovers an attack.
hint-pin = Look for a pin: a piece that cannot move without exposing a better one.
hint-trapped = A piece is short of squares, and can be trapped.
hint-promotion = A pawn can get through.
hint-guard = Something has only one guard. Get rid of the guard.
hint-mate-threat = Threaten mate: it will cost something to stop.
hint-material = You can win material.

## Threats

threat-found = The threat is { $moves }.
    .aloud = This is the threat: { $moves }.
threat-none = No threat to win material or to mate was found.
threat-in-check = Your king is in check: that comes first.

## Working on a finding

proof-step-on = Step forward to see the rest.
retry-invitation = Find a better move here. Ask for a hint if you are stuck.
retry-good = Well done: that is a good move.
retry-not-best = There is a better move.
retry-step-back = Try another move.
retry-trying = { $move }: let me see…
retry-no-try = You have not tried a move yet. The game itself stays as it is.
retry-put-back = Your last try is put back.
retry-only = This is only an exercise. Go back to the game first.
retry-no-fault = Review the game, and go to a move that it faults.
# It comes before what is said to one player.
addressed = { $name }:

## Findings. $kind is allows if the opponent has the tactic, and misses if the player had it.

findings-count =
    { $count ->
        [0] No move was found that clearly loses or misses material or a mate.
        [one] { $count } moment to learn from.
       *[other] { $count } moments to learn from.
    }
finding-allows = ({ $move } allows { $moves }.)
    .aloud = The move was: { $move }. This can follow: { $moves }.
finding-misses = ({ $move } misses { $moves }.)
    .aloud = The move was: { $move }. This was possible instead: { $moves }.
finding-stalemate = That leads to stalemate: a player who cannot move, and is not in check, has a draw. ({ $move })
finding-repetition = That lets the same position come up for the third time. It is only a draw, and you were winning. ({ $move })
finding-unexplained = { $move } is a mistake.
    .aloud = This move is a mistake: { $move }.
finding-better = Better was { $move }.
    .aloud = There was a better move: { $move }.
price =
    { $kind ->
       *[allows] You lose { $men }.
        [misses] You would win { $men }.
    }
price-trade =
    { $kind ->
       *[allows] You lose { $men } for { $given }.
        [misses] You would win { $men } for { $given }.
    }
price-vague =
    { $kind ->
       *[allows] You lose material.
        [misses] You would win material.
    }
price-item =
    { $count ->
        [1] a { WORD($piece) }
       *[other] { $count } { WORD($piece, "plural") }
    }

## A good move, and what it won.

good-move = { $move } was a good move.
    .aloud = This was a good move: { $move }.
good-mate = That was a good move: you saw the mate. ({ $move })
good-forced-mate = That was a good move: it forces mate in { $moves } moves. ({ $move })
good-hanging = That was a good move: you saw that the { WORD($piece) } had no guard. ({ $move })
good-exchange = That was a good move: you counted the attackers and the guards. ({ $move })
good-fork = That was a good move: a fork, which attacks two pieces at once. ({ $move })
good-skewer = That was a good move: a skewer, which attacks one piece through another. ({ $move })
good-discovered-attack = That was a good move: it uncovers an attack by another piece. ({ $move })
good-pin = That was a good move: it makes use of a pin. ({ $move })
good-trapped = That was a good move: it traps a piece, which has no safe square. ({ $move })
good-promotion = That was a good move: your pawn got through. ({ $move })
good-guard = That was a good move: it gets rid of a guard. ({ $move })
good-mate-threat = That was a good move: it threatens mate. ({ $move })
good-gain = It wins { $men }.
good-gain-trade = It wins { $men } for { $given }.

## A player's habit: what happened $count times, and what to do about it.

habit-leaves-piece =
    { $count ->
        [1] Once you left a piece with no guard.
        [2] Twice you left a piece with no guard.
       *[other] You left a piece with no guard { $count } times.
    } Before each move, ask what your opponent can take.
habit-misses-free-piece =
    { $count ->
        [1] Once you missed a piece that had no guard.
        [2] Twice you missed a piece that had no guard.
       *[other] You missed a piece that had no guard { $count } times.
    } Before each move, look at everything that you can take.
habit-allows-mate =
    { $count ->
        [1] Once you allowed a mate.
        [2] Twice you allowed a mate.
       *[other] You allowed a mate { $count } times.
    } Before each move, look at the checks that your opponent has.
habit-misses-mate =
    { $count ->
        [1] Once you missed a mate.
        [2] Twice you missed a mate.
       *[other] You missed a mate { $count } times.
    } Before each move, look at every check that you can give.
habit-allows-draw =
    { $count ->
        [1] Once you allowed a draw.
        [2] Twice you allowed a draw.
       *[other] You allowed a draw { $count } times.
    } When you are ahead, leave your opponent a move, and keep your king out of checks and repetitions.
habit-loses-exchange =
    { $count ->
        [1] Once you allowed a capture that cost more than you got back.
        [2] Twice you allowed a capture that cost more than you got back.
       *[other] You allowed a capture that cost more than you got back { $count } times.
    } Count the attackers and the guards, and what each is worth.
habit-allows-fork =
    { $count ->
        [1] Once you allowed a fork.
        [2] Twice you allowed a fork.
       *[other] You allowed a fork { $count } times.
    } Look for squares from which one piece could attack two of yours.
habit-allows-line-up =
    { $count ->
        [1] Once you allowed a pin, a skewer or an uncovered attack.
        [2] Twice you allowed a pin, a skewer or an uncovered attack.
       *[other] You allowed a pin, a skewer or an uncovered attack { $count } times.
    } Look along the lines of each bishop, rook and queen.
habit-leaves-pawn =
    { $count ->
        [1] Once you left a pawn with no guard.
        [2] Twice you left a pawn with no guard.
       *[other] You left a pawn with no guard { $count } times.
    } Before each move, ask what your opponent can take.
habit-allows-tactic =
    { $count ->
        [1] Once you let your opponent win material.
        [2] Twice you let your opponent win material.
       *[other] You let your opponent win material { $count } times.
    } Before each move, ask what your opponent wants to do.
habit-misses-tactic =
    { $count ->
        [1] Once you missed a way to win material.
        [2] Twice you missed a way to win material.
       *[other] You missed a way to win material { $count } times.
    } Look at your checks, captures and threats first.
finding-dead-position = That throws the win away: it comes to a position in which nobody can give mate, and that is a draw. ({ $move })
hint-resist = Your opponent can force mate. Find the move that holds out longest: they may not see it.
hint-shelter = Your king is in great danger. Find the move that holds out longest.
