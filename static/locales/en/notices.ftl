### The page: what it says in the message panel, beside the arbiter.

notice-welcome-click = White to move. Click or drag a piece, or type a move such as e2e4.
notice-welcome-tap = White to move. Tap a piece, then tap where it should go.
notice-editor-click = Drag pieces about or off the board, or choose a piece below and click squares.
notice-editor-tap = Drag pieces about or off the board, or choose a piece below and tap squares.
notice-pen = Drag to draw an arrow, or choose its two squares. Choose one square twice for a circle.
notice-pen-down = From { $square }: now choose where the arrow ends, or { $square } again for a circle.
notice-quit = You can simply close the tab. The game is kept in this browser.

## Sharing

notice-link-sent = The link is on its way. Open the one that comes back.
notice-link-copied = Link copied. Paste it into a message to your friend.
notice-link-shared = Link copied. Whoever opens it sees the game with all its notes and variations.
notice-pgn-copied = PGN copied.
notice-fen-copied = FEN copied.
notice-pgn-downloaded = The game is in your downloads, as a PGN file.
notice-not-copied = Nothing could be copied, so the text is shown instead.
notice-paused-for-link = The clock is paused: a game by link has no running clock.

## Other copies of a game

notice-followed = This game is open in another tab too.
notice-forked = Another tab changed this game at the same time, so this one goes on as a separate game.
notice-opened-as-left = You have this game already, so it opens as you left it.
notice-updated-by-backup = The backup has brought this game up to date.
notice-link-behind = That link is from earlier in a game that you have here.
notice-link-diverges = That copy of the game has gone another way than yours, so both are kept in My games.
notice-link-declines = The draw is declined.
notice-record-damaged = A saved game is damaged and cannot be opened. It is kept in My games.
notice-record-newer = A game was saved by a newer version of Arbiter. It is kept in My games.
notice-more-doubts =
    { $count ->
        [one] There is more: { $count } other warning.
       *[other] There is more: { $count } other warnings.
    }
notice-branched-off-shown = This is now a game of your own. The one that was sent to you stays as it is, in My games.
notice-branched-off-by-link = This is a separate game: the game by link waits in My games, as it was.
notice-link-contradicts = That link changes moves already sent, or acts for your side. It opens as a separate game, and yours is unchanged in My games.
language-not-fetched = That language could not be fetched. Check the connection and try again.
notice-features-not-fetched = That part of Arbiter could not be fetched. Check the connection, and try again.
notice-unknown-lesson = This lesson is from a newer version of Arbiter. A hint shows the way.
