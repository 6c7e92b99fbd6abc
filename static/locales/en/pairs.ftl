### Two people who play each other: Make it fair, their record, and the card after a fair game.

pair-removed = Their record and their step
pairs-restored = Records of two players against each other: { $count }.
