pair-removed = Их счёт встреч и ступень
pairs-restored = Пар игроков со счётом встреч: { $count }.
