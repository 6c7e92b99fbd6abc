### Typed commands. The commands themselves are English in every language, but for help, yes and no.

not-understood = "{ $text }" is not a move or a command. Type a move such as e2e4 or { $example }, or help.
usage = That command is written like this: { $examples }.
usage-computer = That command is written like this: computer black 2, with a strength from 400 to 2400 or a level from 1 to 6.
usage-set = That command is written like this: set white NAME, set event NAME, set date 2024.03.17 or set result 1-0.
bad-clock = That is not a clock setting. Write minutes plus increment, such as 5+3; 5d3 for a delay; 10v3 for different times; 40/90,30+30 for two periods.
bad-start-number = Chess960 positions are numbered from 0 to 959.
bad-date = Write a date that exists, with the year first: 2024.03.17, 2024.03 or 2024.

## What each command does, in the list of them

commands-lead = Type a move or a command, then Enter.
# What stands after a command, in place of the player's own words.
command-any-text = TEXT
command-any-name = NAME
command-any-file = FILE
command-move = play a move; or several, and a result
command-moves = where a piece can go; moves alone lists every move
command-where = where pieces stand; also where black pawns
command-at = what stands there
command-position = read out the whole board
command-history = the last move, or all of them
command-undo = take a move back, or play it again
command-step = look through the game; a move played there is a variation
command-line = step into the second of the next moves, or out of a variation
command-delete = delete a variation from here, or make it the main line
command-replace = correct the move on show, and keep the later ones
command-comment = write on the move on show; also mark +-
command-arrow = draw, or rub out
command-set = also set black, event, date, result
command-hide = hide the coming moves, or show them again
command-flip = turn the board round
command-draw = offer a draw; also draw white, draw black
command-accept = answer an offer
command-claim = claim a draw, as things stand or with a move
command-resign = give up; also resign white, resign black
command-clock = read, stop or start the clock
command-new = start again; also new 5+3, new untimed, new 960, new 960 518
command-computer = seat the computer, at 400 to 2400 or level 1 to 6; also computer off
command-retry = after a review, look for a better move than the one on show
command-hint = a hint, in three steps; what the opponent threatens
command-guard = warn that player of blunders; also black, both, off
command-review = explain the mistakes of the game
command-rematch = play again with colours changed, and keep the score
command-fen = the position or the game as text
command-link = a link for your opponent to answer; one for anybody, with all variations
command-save-file = save as PGN; save! replaces a file
command-load-file = open a PGN file; load FILE 3 opens its third game
command-help = this list
command-quit = leave
command-letters = the king, queen, rook, bishop and knight
command-promotion = promote a pawn, here to a queen or a knight
command-in-words = a move in words
command-yes-no = yes, no
command-answer = answer a question or an offer; its own words work too
