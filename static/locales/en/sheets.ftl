### The page: the menu, and the sheets that it leads to.

## The sheets' titles. Most also name the item of the menu that leads there.

sheet-close = Close
sheet-menu = Menu
sheet-new-game = New game
sheet-games = My games
sheet-import = Import
sheet-share = Share
sheet-annotate = Annotate this move
sheet-book = Read or print
sheet-editor = Set up a position
sheet-settings = Settings
sheet-help = Keys and commands
sheet-pgn = The game as PGN
sheet-position = The position
sheet-moves = The moves
sheet-copy = Copy
sheet-qr-code = Go on from another device
# A label or a choice that is only the side: "White".
sheet-side = { WORD($side, "player") }

## The other items of the menus

menu-flip = Flip board
# With arrows and circles.
menu-draw = Draw on the board
menu-hide-future = Hide coming moves
menu-show-future = Show coming moves

## Sharing

share-send-link = Play a friend by link
share-copy-link = Copy link with all notes
share-copy-fen = Copy FEN
share-copy-pgn = Copy PGN
share-download-pgn = Download PGN
share-copy-by-hand = The browser did not allow copying. Copy this text yourself.
qr-code-picture = A QR code of the link
qr-code-scan = Point the other device's camera at this. The game opens there as it stands here.
qr-code-too-long = This game is too long for a QR code. Copy this link instead.
book-print = Print

## Before a game that could not be saved is left


## Annotating a move

annotate-comment = Comment
annotate-make-main-line = Make main line
annotate-delete = Delete from here
# The label of a field for the move that was really played.
annotate-replacement = It was really
annotate-replace = Replace the move
annotate-done = Done
# $glyph is the number that the PGN standard gives the mark.
annotate-glyph =
    { $glyph ->
        [1] Good move
        [2] Mistake
        [3] Brilliant move
        [4] Blunder
        [5] Interesting move
        [6] Doubtful move
        [10] Equal
        [14] White is a little better
        [15] Black is a little better
        [16] White is better
        [17] Black is better
        [18] White is winning
        [19] Black is winning
       *[other] Unclear
    }

## Names and result

details-event = Event
details-date = Date, year first
details-result = Result
details-unfinished = Unfinished
details-save = Save

## Settings

settings-board = Board
settings-wood = Wood
settings-club = Club green
settings-slate = Slate
settings-colour-blind = Colour-blind
settings-seating = Seating
settings-turn-board = Turn the board
settings-spin = Pieces turn to face the player to move
settings-sound = Sound

## New game

form-opponent = Opponent
form-opponent-here = At this screen
form-opponent-friend = A friend, by link
form-opponent-computer = The computer
form-strength = Strength
form-match-me = Match me
form-clock = Clock
form-no-clock = No clock
form-no-clock-by-link = A game by link has no running clock.
form-custom-clock = Custom
form-white-minutes = White's minutes
form-black-minutes = Black's minutes
form-increment = Increment, seconds
form-delay = Delay, seconds
form-period-moves = Second period after move
form-period-minutes = Second period, minutes
form-more = More options
form-own-side = You play
form-own-name = Your name
form-variant = Game
form-standard = Standard
form-chess960 = Chess960
form-start-number = Position, 0 to 959 (empty for random)
form-odds = Odds
form-no-odds = None
form-odds-piece = { WORD($piece, "title") }
# "It" is the piece that is given as odds.
form-odds-giver = Who starts without it
form-help = Help: hints and blunder warnings
form-help-for = Help for
form-help-one = { WORD($side, "player") } only
form-help-both = Both
form-start = Start

## What stands under "More options" while they are closed: what there is, or what has been chosen

form-more-unchosen = Names, Chess960, mini-games, hints
form-chosen-side = You play { WORD($side, "player") }
form-chosen-odds = { WORD($side, "player") } gives a { WORD($piece) }
form-chosen-help-one = Hints for { WORD($side, "player") }
form-chosen-help-both = Hints for both

## Faults in the New game form. $field is the label of the field.

form-needs-minutes = "{ $field }" needs some time, such as 5, 2.5 or 1:30.
form-needs-seconds = "{ $field }" needs a number such as 3 or 0.5, or nothing.
form-needs-moves = "{ $field }" needs a number of moves, such as 40.

## The position editor

palette-move = Move pieces
palette-remove = Remove pieces
palette-place = Place { WORD($color) } { WORD($piece) }
set-up-reset = Reset
set-up-clear = Clear
set-up-cancel = Cancel
set-up-play = Play
set-up-turn = To move
set-up-castling = May castle
set-up-castling-right = { WORD($side, "player") } { WORD($wing) }

## Lists of games

summary-players = { $white } – { $black }
# Stands where a result such as 1-0 would.
summary-unfinished = unfinished
summary-length =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
game-list-find = Find
game-list-nothing-found = No game has all of those words.
game-list-more = Show more
game-list-open = Open now

## My games

games-none = No games yet. A game is kept here from its first move.
games-back-up = Back up
# $players is "Ann – Ben".
games-delete = Delete { $players }
games-delete-unreadable = Delete unreadable game
games-deleted = Game deleted.
games-undo = Undo
games-damaged = This saved game is damaged and cannot be opened.
games-newer = This game was saved by a newer version of Arbiter.
games-download = Download
# The name of a backup's file.
games-backup-file = arbiter games
# The name of the file for a game that cannot be read.
games-record-file = arbiter record
games-restored =
    { $games ->
        [one] { $games } game restored.
       *[other] { $games } games restored.
    }
games-kept =
    { $games ->
        [one] { $games } game kept.
       *[other] { $games } games kept.
    }
games-salvaged =
    { $games ->
        [one] { $games } of them was damaged, and came back from its PGN, without its clock and seats.
       *[other] { $games } of them were damaged, and came back from their PGN, without their clocks and seats.
    }
games-none-in-file = There is no game in that file.
games-already-here =
    { $games ->
        [one] { $games } was here already.
       *[other] { $games } were here already.
    }
games-unreadable =
    { $games ->
        [one] { $games } was unreadable.
       *[other] { $games } were unreadable.
    }
games-without-room = Waiting for room in storage, and lost if this tab is closed: { $games }.

## Import

import-paste = Paste a PGN, a FEN or a link
import-choose-file = Choose a file
# A button that lists the games of the file that was imported last.
import-last-file = Last file
import-open = Open
import-drop-file = You can also drop a file anywhere on the page.
import-reading = Reading
import-cancel = Cancel
import-cancelled = The import was cancelled.
import-empty = There is nothing to open: the text is empty.
import-too-large = That is larger than 20 MB, the limit in the page. The console's "arbiter check" reads any size.
import-unreadable = The browser could not read that file.
import-all-refused = Nothing could be opened.
import-all-read =
    { $games ->
        [one] { $games } game. Choose one.
       *[other] { $games } games. Choose one.
    }
import-some-refused =
    { $games ->
        [one] { $games } game read and { $refused } refused. Choose one.
       *[other] { $games } games read and { $refused } refused. Choose one.
    }

## Keys and commands. Each key's name is followed by what it does.

keys-commands-heading = In the move field
keys-command-both = play both sides of a game that came by link
keys-command-save = download the game as PGN
keys-command-load = import a game; also load LINK, load FEN
keys-heading = Keys
keys-tab = Tab
keys-tab-does = go to the board, the move field or the buttons
keys-arrows = Arrows
keys-arrows-does = on the board, go to the next square
keys-enter = Enter, Space
keys-enter-does = pick a piece up, or put it down
keys-escape = Escape
keys-escape-does = put the piece back, or close a sheet
keys-left-right = Left, Right
keys-left-right-does = away from the board, step through the game
keys-page = Page Up, Page Down
keys-page-does = step through the game, from anywhere
keys-up-down = Up, Down
keys-up-down-does = away from the board, go to another move that could have been played
keys-home-end = Home, End
keys-home-end-does = go to the start, or to the latest move
keys-question-mark-does = this list

## Language and speech, in Settings

# Keep the word "Language" in brackets after your own, for somebody who has landed here by mistake.
settings-language = Language
settings-as-browser = The browser's language
settings-far-language = Language across the table
settings-same-language = The same
settings-letters = Pieces in written moves
# The three choices, each under a sample. The first is this language's own letters.
settings-own-letters = Letters
settings-english-letters = English letters
settings-figurines = Figurines
settings-aloud = Read messages aloud
# $name is the language, in its own words.
settings-no-voice = This device has no voice of its own for this language: { $name }. You can add one in the device's settings.

## Copies of a game, and Recently removed

# Somebody else's game, which came as a link with all its notes.
summary-shown = sent to you
summary-by-link = by link
# $what is one of the three differences below, here and in bin-lost.
copy-has = Only in this copy: { $what }
copy-lacks = Only in the other copy: { $what }
copy-alike = The other copy has the same moves and comments.
difference-move = the line from { $move }
difference-result = the result { $result }
difference-comment = the comment "{ $text }"
bin-title = Recently removed
bin-kept = Kept for 30 days, unless the room is needed.
bin-hint = Recently removed, in My games, keeps it for 30 days.
bin-lost = Removed: { $what }
bin-exercises = Exercises: { $count }
bin-unreadable = A record that cannot be read
bin-bring-back = Bring back
bin-back = It is back.
bin-back-beside = The game has changed since, so this version is back as a separate game.
bin-gone = That is gone: its room was needed.
import-keep-all = Keep all in My games
