### The path in Learn.

path-next-lesson = Press the green button to go on.
path-homework = Your homework is waiting at the top.
path-next-game = Time for a game! Press the green button.
# $stage is the title of a stage, such as "The rook".
path-badge = You have earned a badge: { $stage }!
path-you-won = You won!
path-first-game = A game with help
# $name is the title of a stage or a game.
path-done =
    { $stars ->
        [one] { $name }, { $stars } star
       *[other] { $name }, { $stars } stars
    }
path-begun = { $name }, { $solved } of { $total } solved
path-more = More
path-players = Players
