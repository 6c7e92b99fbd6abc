### A player's progress card. A fault is a move that a review has found wrong, and can prove it.

# The card's title, and the way to it.
card-title = Progress
card-no-games = No finished games yet. Play one, or import some in My games.
# A button, for the name that most saved games have.
card-other-player = Switch to { $name } (games: { $count })
card-reviewed = Games reviewed: { $done } of { $total }.
card-review = Review my games
card-failed = The engine is not answering: check the connection. The reviews go on as soon as it does.
card-unsaved = This browser has no room to keep new reviews.
# Under the first rows of a table.
card-show-all = Show all { $count }
card-show-fewer = Show fewer
card-share = { $count } of { $total }
card-faults = What goes wrong most
card-no-faults = The reviews found no mistakes.
# How many of the reviewed games had this fault.
card-fault-games = Games: { $count } of { $total }. Times in all: { $times }.
card-fault-chances = Chances missed: { $count } of { $total }.
card-theme-count = { $theme }: { $count }
card-phases = By phase of the game
# Four headings of columns. The last is the share of the moves that were mistakes.
card-phase = Phase
card-phase-faults = Mistakes
card-phase-moves = Moves
card-phase-share = Share
card-opening = Opening
card-middlegame = Middlegame
card-endgame = Endgame
card-weakest-is-opening = You go wrong most often in the opening.
card-weakest-is-middlegame = You go wrong most often in the middlegame.
card-weakest-is-endgame = You go wrong most often in the endgame.
card-openings = By opening
card-opening-as =
    { $side ->
        [white] { $opening }, as White
       *[black] { $opening }, as Black
    }
card-opening-score = Won / drawn / lost
# Heads the count of the games that had a mistake before the middlegame.
card-opening-gone-wrong = Early mistake
card-weakest-opening = Work on this one: { $opening }. Games with an early mistake: { $count } of { $total }.
card-accuracy = Accuracy over time
card-accuracy-mean = Your average is { $mean }.
card-accuracy-change = It was { $earlier } in the earlier half of your games, and { $later } in the later half.
card-results = Results
# Four headings of columns, and the row that adds up the others.
card-opponent = Against
card-won = Won
card-drawn = Drawn
card-lost = Lost
card-total = Everybody
card-course = The course
card-stages = Stages done: { $done } of { $total }. Stars: { $stars } of { $most }.
card-no-course = The course could not be fetched: check the connection.
# The names of tactical themes, as labels.
theme-back-rank = Back-rank mate
theme-mate = Mate
theme-stalemate = Stalemate
theme-perpetual = Perpetual check
theme-repetition = Repetition
theme-hanging = Unguarded piece
theme-exchange = Exchange
theme-fork = Fork
theme-skewer = Skewer
theme-discovered-attack = Discovered attack
theme-pin = Pin
theme-trapped = Trapped piece
theme-promotion = Promotion
theme-guard-taken = Taking the guard
theme-deflection = Deflection
theme-mate-threat = Threat of mate
theme-double-threat = Double threat
theme-capture = Winning material
theme-dead-position = Dead position
# A button beside a fault, and its name for a screen reader, which begins with the same word.
card-practise = Practise
card-practise-named = Practise: { $fault }
card-puzzles = Puzzles
card-no-puzzles = No puzzles tried yet.
card-theme = Theme
card-first-try = Solved at the first try
