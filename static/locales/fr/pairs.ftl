pair-removed = Leur bilan et leur échelon
pairs-restored = Bilans entre deux joueurs : { $count }.
