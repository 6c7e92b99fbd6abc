### Two people who play each other: Make it fair, their record, and the card after a fair game.

pair-removed = Their record and their step
pairs-restored = Records of two players against each other: { $count }.
ladder-name = Head start
ladder-explained = After each game, the head start moves one step in favour of whoever lost.
# Stands under a step's name. $name is the player who gets it, or their colour.
ladder-for = for { $name }
ladder-receiver = Who gets it
ladder-step-played = { $step }, played before
# $one and $other are names, and $first and $second the games that each has won.
pair-wins = Wins in all their games: { $one } { $first }, { $other } { $second }.
pair-draws = Draws: { $count }.
# In place of a name, for the one of two players who has given none.
pair-nameless = Opponent
pair-step-remembered = The step is remembered.
pair-forget = Forget
fair-card-praise = Well played, both of you.
# $step is a step of the ladder, such as "a knight".
fair-card-next = Next head start for whoever has { WORD($side, "player") } now: { $step }.
fair-card-next-for = Next head start for { $name }: { $step }.
fair-card-change = See or change the head start
pair-same-names = Both have the same name, so no record is kept.
fair-card-once = It was once { $step }.
pair-forgotten = Their record and their step are forgotten.
