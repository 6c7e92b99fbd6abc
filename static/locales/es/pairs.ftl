pair-removed = Sus resultados y su peldaño
pairs-restored = Historiales entre dos jugadores: { $count }.
