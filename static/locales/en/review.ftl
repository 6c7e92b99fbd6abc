### The page: the review of a game.

review-progress = Reviewing
review-close = Close the review
review-failed = The engine is not answering: check the connection. The review goes on as soon as it does.
review-nothing = No moment stands out.
review-list = Moments
review-previous = Previous moment
review-next = Next moment
review-stop = { $number }/{ $count } { $title }
review-key-moment = { $name }: key moment, { $move }
review-good-move = { $name }: good move, { $move }
review-habit = { $name }: a habit to work on
review-other-moment = { $name }: also { $move }
review-lesson = Summary
review-other-moments = Other moments
review-better = Better move
review-play-through = Play it through
review-try-again = Try again

## The graph, for somebody who cannot see it

graph-label = Who stood better
graph-level = { $move }: the game is level
graph-better = { $move }: { WORD($side, "player") } stands better
graph-winning = { $move }: { WORD($side, "player") } is winning

## Analysis

analysis-name = Analysis
analysis-close = Switch analysis off
analysis-bar = White’s chances
analysis-depth = depth { $depth }
analysis-failed = The engine is not answering: check the connection.
analysis-in-play = Analysis opens when this game is over: it is played by link or on the clock.
analysis-waits = Analysis will show once the coming moves are no longer hidden.
grade-best = { $move } is best.
grade-good = { $move } is good.
grade-inaccuracy = { $move } is inaccurate. Best: { $best }.
grade-mistake = { $move } is a mistake. Best: { $best }.
grade-blunder = { $move } is a blunder. Best: { $best }.
review-find-mistakes = Find the mistakes
