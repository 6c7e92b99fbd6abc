### The page: the board, and what stands round it.

## The first screen

# The program's name.
app-name = Arbiter
welcome-tagline = Chess for two at one screen
welcome-pitch = Take turns at this board. The arbiter knows every rule, and explains any move that is not allowed.
welcome-my-games = My games

## The ways in. On a phone they share one row and have no hint, so keep their names short.

welcome-computer = Computer
welcome-computer-hint = Play one your own size
welcome-clock = Clock
welcome-clock-hint = From blitz to classical
welcome-friend = Friend by link
welcome-friend-hint = Send each move as a message
settings-side-by-side = Side by side
settings-face-to-face = Face to face
welcome-face-to-face-hint = With the screen flat between you
welcome-learn = Learn
welcome-learn-hint = From the first piece on
# In place of Learn, for a player who has begun.
welcome-go-on = Go on
welcome-go-on-named = Go on, { $name }
welcome-go-on-hint = Learn from where you stopped
sheet-review = Review
sheet-details = Names and result
welcome-review-hint = Paste a game, and see its mistakes

## The board, as a screen reader says it. A square's name begins with the square itself.

board-name = Board
# $name is what a square is called otherwise, such as "e4, empty".
board-star = { $name }, star
board-empty-square =
    { $state ->
        [selected] { $square }, empty, selected
        [legal] { $square }, empty, legal move
       *[plain] { $square }, empty
    }
board-occupied-square =
    { $state ->
        [selected] { $square }, { WORD($color) } { WORD($piece) }, selected
        [legal] { $square }, { WORD($color) } { WORD($piece) }, legal move
        [check] { $square }, { WORD($color) } { WORD($piece) }, in check
        [selected-in-check] { $square }, { WORD($color) } { WORD($piece) }, selected, in check
       *[plain] { $square }, { WORD($color) } { WORD($piece) }
    }

## The choice of a piece for a pawn

picker-title = Promote to
picker-piece = { WORD($piece, "title") }
picker-cancel = Cancel

## A player's bar

bar-name = { WORD($color, "player") } player
# A badge beside the name of the player whose turn it is.
bar-thinking = Thinking…
bar-waiting = One moment…
bar-to-move = to move
# Names the bulb of a player who gets hints and warnings.
bar-has-help = has help
bar-points = Points in the match: { $points }
bar-captured =
    { $count ->
        [one] Captured { $count } { WORD($piece) }.
       *[other] Captured { $count } { WORD($piece, "plural") }.
    }
bar-clock = { WORD($color, "player") } clock
bar-low-on-time = { WORD($color, "player") } is low on time.

## The buttons in a player's bar

bar-take-back = { WORD($color, "player") } takes back
bar-offer-draw = { WORD($color, "player") } offers a draw
bar-resign = { WORD($color, "player") } resigns
bar-claim = Claim draw
# $san is the move that would make the draw, such as Ng8.
bar-claim-with = Claim with { $san }

## A question and its two answers share a player's bar with the clock, so all three are short.

bar-resign-question = Resign?
bar-resign-no = Play on
bar-resign-yes = Resign
bar-draw-question = Draw?
bar-draw-no = Decline
bar-draw-yes = Accept
# The opponent asks to take a move back.
bar-take-back-question = Take back?
bar-take-back-no = Refuse
bar-take-back-yes = Allow
# The player's move looks like a blunder.
bar-blunder-question = Sure?
bar-blunder-retract = Choose again
bar-blunder-keep = Keep it

## The buttons beside a game

# Names the field in which a move is typed. A noun.
tool-move-field = Move
# "help" is typed, so it must be the word in src/play/vocabulary.rs.
tool-move-placeholder = Move, or help
tool-take-back = Take back
tool-menu = Menu
tool-new-game = New game
# Turns the board round.
tool-flip = Flip
tool-hint = Hint
# Shows what the opponent threatens.
tool-threat = Threat
tool-redo = Redo
tool-start-clock = Start clock
tool-pause-clock = Pause
tool-resume-clock = Resume
storage-warning = Not saving: storage is full or blocked.

## The list of moves

scoresheet-name = Game record
scoresheet-empty = No moves yet
scoresheet-result-only = Only the result is recorded
scoresheet-details = Game details
scoresheet-chess960 = Chess960 no. { $number }
scoresheet-earlier = Earlier moves
scoresheet-later = Later moves
scoresheet-first = Starting position
scoresheet-previous = Previous move
scoresheet-next = Next move
scoresheet-last = Latest move

## The card that offers the next thing to do

card-looking-back = Looking back
card-variation = Variation
card-back-to-the-game = Back to the game
card-annotate = Annotate this move
card-next-game = Next game
card-rematch = Rematch
card-variation-deleted = Variation deleted
card-main-line-changed = Main line changed
card-move-replaced = Move replaced
card-result-changed = Result changed
card-undo = Undo
# Lets a change stand, instead of undoing it.
card-keep = Keep
# The player is drawing arrows on the board.
card-drawing = Drawing
card-brush = { WORD($brush, "title") }
card-done = Done

## The card in a game by link

# The first line is the headline.
card-your-move =
    Your move
    A game by link
card-send = Send to your friend
card-send-answer = Send answer
card-send-result = Send result
card-send-again = Send again
card-waiting = Waiting for a link
card-play-both = Play both sides

## The card with a result. Each is one sentence, whose first line is set as the headline.
## $winner is a person's name, a level of the computer, or else White or Black.

card-won-by-checkmate =
    { $winner } wins
    by checkmate
card-won-by-resignation =
    { $winner } wins
    by resignation
card-won-on-time =
    { $winner } wins
    on time
# An imported game gives the result, and its moves do not show why.
card-won-as-recorded =
    { $winner } wins
    as recorded
card-drawn-by-stalemate =
    Draw
    by stalemate
card-drawn-by-dead-position =
    Draw
    by dead position
card-drawn-by-fivefold =
    Draw
    by fivefold repetition
card-drawn-by-seventy-five-moves =
    Draw
    by the 75-move rule
card-drawn-by-threefold =
    Draw
    by threefold repetition
card-drawn-by-fifty-moves =
    Draw
    by the 50-move rule
card-drawn-by-agreement =
    Draw
    by agreement
# One player resigned or ran out of time, and the other could never have given mate.
card-drawn-without-mate =
    Draw
    as no mate is possible
card-drawn-as-recorded =
    Draw
    as recorded
# Stands after the result. The points of this game's winner come first.
card-match-score = match { $first }–{ $second }
# The friend offers a draw. The first line is the headline.
card-offered =
    A draw is offered
    Accept or decline
# Leads back to the path in Learn, after a game on it was won.
card-go-on = Next
fair-name = Make it fair
welcome-fair-hint = A head start for whoever needs one
