### The clock for a wooden board. $time, $white and $black are as a clock shows them, such as 2:58.

wooden-name = At a wooden board
wooden-remark = You move on your own board, with no odds or help. The screen is the clock, and keeps the result.
wooden-go-back = Back to the clock: { $players } ({ $white } / { $black })
wooden-summary = wooden board, { $control }
wooden-ready = Black presses to start White's time.
wooden-time-left = { WORD($side, "player") } has { $time }.
wooden-flagged = { WORD($side, "player") } is out of time. What is the result?
wooden-recorded = Saved in My games as { $result }.
wooden-left = The clock for the wooden board is paused. Go back to it from New game.
wooden-press = Press { WORD($side, "player") }'s clock
wooden-move = Move { $number }
wooden-delay = Delay { $time }
wooden-add-time = +{ $time } for { WORD($side, "player") }
wooden-take-time = −{ $time } for { WORD($side, "player") }
wooden-undo-press = Undo the last press
wooden-undo-result = Undo the result
wooden-change-ends = Change sides
wooden-leave = Leave the clock
wooden-result = Result
wooden-won = { WORD($side, "player") } won
wooden-drawn = Draw
wooden-won-by = { $name } won
wooden-keys = At a wooden board: press either clock. Space pauses.
