### Learn: its map, its players, and what is said during a lesson or a puzzle.

sheet-learn = Learn
learn-loading = Fetching the lessons…
learn-not-loaded = The lessons could not be fetched. Check the connection.
learn-begin = Start the first lesson
# $stage is the title of a stage, such as "The rook".
learn-go-on = Go on: { $stage }
learn-all-done = You have reached the end of the path! The green button has something new every day.
learn-course = The course
learn-mini-games = Mini-games, for two or against the computer
learn-own-puzzles = Puzzles from my games
learn-map = Map
learn-missed =
    { $count ->
        [one] Try { $count } missed puzzle again
       *[other] Try { $count } missed puzzles again
    }
learn-missed-waiting =
    { $count ->
        [one] You can ask for today's missed puzzle here tomorrow.
       *[other] You can ask for today's { $count } missed puzzles here tomorrow.
    }

## Players

learner-current = Player: { $name }
learner-who = Who is learning?
# The player who has given no name.
learner-guest = Guest
learner-new = Another name
learner-add = Add
learner-forget = Remove this player
learner-removed = The player is removed.
learner-bring-back = Undo the removal
learners-restored =
    { $count ->
        [one] The progress of { $count } player was restored.
       *[other] The progress of { $count } players was restored.
    }

## The buttons that lead to each lesson or puzzle

stop-level =
    { $stars ->
        [0] Lesson { $number }
        [one] Lesson { $number }, { $stars } star
       *[other] Lesson { $number }, { $stars } stars
    }
stop-untried = Puzzle { $number }
stop-solved = Puzzle { $number }, solved
stop-missed = Puzzle { $number }, missed

## During a lesson or a puzzle

practice-again = Try again
practice-next = Next
practice-share = Print or share
practice-leave = Back to the game
practice-find = { WORD($side, "player") } to move. Find the best move.
practice-find-mate =
    { $count ->
        [one] { WORD($side, "player") } to move. Give mate in one move.
       *[other] { WORD($side, "player") } to move. Give mate in { $count } moves.
    }
practice-go-on = Go on.
practice-right-go-on = That is right.
practice-stars-left =
    { $count ->
        [one] { $count } star to go.
       *[other] { $count } stars to go.
    }
practice-stars-on = Stars: { $squares }.
practice-solved = Solved. Well done!
practice-solved-stars =
    { $stars ->
        [3] Perfect: three stars!
        [2] Well done: two stars!
       *[1] You did it: one star!
    }
practice-could-be-shorter =
    { $par ->
        [one] It can be done in { $par } move.
       *[other] It can be done in { $par } moves.
    }
practice-already-solved = This one is solved. Go on to the next, or try it again.
practice-not-the-solution = That is not a bad move, but it is not the solution. Try another.
practice-set-done = Solved at the first try: { $solved } of { $total }.
practice-missed-wait = From tomorrow you can ask for the missed ones in Learn.
learner-damaged = The progress that was stored under this name is damaged. New stars are saved, and a backup can bring back the old ones.
learner-newer = The progress under this name was saved by a newer version of Arbiter. It is kept, and new stars are saved beside it.
practice-type-move = Type a move
# The author's comment on the move follows.
practice-foreseen = That is not the solution.
practice-checking = Checking the exercise…
