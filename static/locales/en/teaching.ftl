### For a teacher. An exercise is a position with a solution, and a set is a list of exercises.

## Any set

sheet-set = Exercises
set-size =
    { $count ->
        [0] There is no exercise in it.
        [one] { $count } exercise
       *[other] { $count } exercises
    }
set-practise = Practise
set-print = Print a worksheet
set-copy-link = Copy link
set-show-code = Show a QR code
set-back = Back
set-downloaded = The exercises were downloaded as a PGN file.
set-link-copied = Link copied. Whoever opens it gets these exercises.
set-too-large = This set is too large for a link or a QR code. Download it as PGN instead.
set-code-scan = Point a camera at this to open the exercises.
set-code-too-long = This set is too large for a QR code. Copy this link instead, or make smaller sets.
set-in-console = This link holds a set of exercises. Open it in a browser.

## A file of exercises. Each of its entries is a "game" of PGN, and $game counts through the file.

import-as-set =
    { $count ->
        [one] Open as { $count } exercise
       *[other] Open as { $count } exercises
    }
set-faults =
    { $count ->
        [one] { $count } entry of the file has a fault, which is named below.
       *[other] { $count } entries of the file have faults, which are named below.
    }
set-no-solution = Game { $game } has no solution: there is no move in it, or each is marked as bad.
set-too-many-moves = Game { $game } has more than { $plies } plies, which is the limit for an exercise.

## The teacher's own set

sheet-own-set = My exercises
own-set-from-board = Add the position on the board
own-set-from-file = Open a file of exercises
own-set-add = Add to My exercises
own-set-title = Title
own-set-caption = Caption of exercise { $number }
own-set-earlier = Move exercise { $number } up
own-set-later = Move exercise { $number } down
own-set-remove = Remove exercise { $number }
own-set-restored = The backup's exercises are in My exercises.

## Playing the solution of a new exercise

compose-play = Play the solution: { WORD($side, "player") }'s move first, and then any replies.
# The arrows are two buttons under the board.
compose-line = The line ends with { $move }. Change its length with the arrows, or play on.
    .aloud = This is the last move: { $move }. Change the line's length with the arrows, or play on.
compose-no-move = There is no legal move here, so there is nothing to solve.
compose-solution = Solution
compose-shorter = One move fewer
compose-longer = One move more
compose-caption = Caption
# Starts a further solution, or the answer to another defence.
compose-another = Another line
compose-add = Add

## The printed worksheet

worksheet-first = From exercise
worksheet-last = To exercise
worksheet-bad-range = Give two numbers from 1 to { $count }, the lower one first.
# These two stand on lines that a pupil writes on.
worksheet-name = Name:
worksheet-answer = Answer:
worksheet-to-move = { WORD($side, "player") } to move
worksheet-answers = Answers: { $title }

## The board as a picture

share-copy-picture = Copy picture
share-download-picture = Download picture
picture-copied = Picture copied.
picture-downloaded = The position was downloaded as a picture.
picture-not-copied = The browser did not allow copying the picture. Use Download picture instead.
picture-not-made = The browser could not make the picture.
own-set-there-already = That was in My exercises already.
own-set-new-caption = That was in My exercises already, and now has the new caption.
set-whole-game = Game { $game } is a whole game, with no position marked as an exercise.
worksheet-checking = Checking the exercises. Still to do: { $count }.
list-no-solution = Line { $line }: the position has no solution. No move follows it, or each is marked as bad.
