pair-removed = O histórico e o degrau da dupla
pairs-restored = Históricos entre dois jogadores: { $count }.
