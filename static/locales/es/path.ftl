path-next-lesson = Pulsa el botón verde para seguir.
path-homework = Tu tarea te espera arriba.
path-next-game = ¡Toca jugar! Pulsa el botón verde.
path-badge = ¡Has ganado una medalla: { $stage }!
path-you-won = ¡Has ganado!
path-first-game = Una partida con ayuda
path-done =
    { $stars ->
        [one] { $name }, { $stars } estrella
       *[other] { $name }, { $stars } estrellas
    }
path-begun = { $name }, resueltas: { $solved } de { $total }
path-more = Más
path-players = Jugadores
