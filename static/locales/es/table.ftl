app-name = Arbiter
welcome-tagline = Ajedrez para dos en una pantalla
welcome-pitch = En este tablero se juega por turnos. El árbitro conoce todas las reglas y explica cada jugada no permitida.
welcome-my-games = Mis partidas

welcome-computer = Máquina
welcome-computer-hint = Un rival a tu medida
welcome-clock = Reloj
welcome-clock-hint = Del relámpago al clásico
welcome-friend = Por enlace
welcome-friend-hint = Envía cada jugada por mensaje
settings-side-by-side = Lado a lado
settings-face-to-face = Cara a cara
welcome-face-to-face-hint = Con la pantalla entre los dos
welcome-learn = Aprender
welcome-learn-hint = Desde la primera pieza
welcome-go-on = Seguir
welcome-go-on-named = Sigue, { $name }
welcome-go-on-hint = Aprende desde donde lo dejaste
sheet-review = Revisión
sheet-details = Nombres y resultado
welcome-review-hint = Pega una partida y mira los errores

board-name = Tablero
board-star = { $name }, estrella
board-empty-square =
    { $state ->
        [selected] { $square }, vacía, seleccionada
        [legal] { $square }, vacía, jugada legal
       *[plain] { $square }, vacía
    }
board-occupied-square =
    { $color ->
        [white]
            { $state ->
                [selected] { $square }, { WORD($piece, "white") }, casilla seleccionada
                [legal] { $square }, { WORD($piece, "white") }, jugada legal
                [check] { $square }, { WORD($piece, "white") }, en jaque
                [selected-in-check] { $square }, { WORD($piece, "white") }, casilla seleccionada, en jaque
               *[plain] { $square }, { WORD($piece, "white") }
            }
       *[black]
            { $state ->
                [selected] { $square }, { WORD($piece, "black") }, casilla seleccionada
                [legal] { $square }, { WORD($piece, "black") }, jugada legal
                [check] { $square }, { WORD($piece, "black") }, en jaque
                [selected-in-check] { $square }, { WORD($piece, "black") }, casilla seleccionada, en jaque
               *[plain] { $square }, { WORD($piece, "black") }
            }
    }

picker-title = Convertir en
picker-piece = { WORD($piece, "title") }
picker-cancel = Cancelar

bar-name = Bando de { WORD($color, "the") }
bar-thinking = Pensando…
bar-waiting = Un momento…
bar-to-move = en turno
bar-has-help = tiene ayuda
bar-points = Puntos en el marcador: { $points }
bar-captured =
    { $count ->
        [one] Capturas: { $count } { WORD($piece) }.
       *[other] Capturas: { $count } { WORD($piece, "plural") }.
    }
bar-clock = Reloj de { WORD($color, "the") }
bar-low-on-time = A { WORD($color, "the") } les queda poco tiempo.

bar-take-back = { WORD($color, "The") } deshacen la jugada
bar-offer-draw = { WORD($color, "The") } ofrecen tablas
bar-resign = { WORD($color, "The") } se rinden
bar-claim = Reclamar tablas
bar-claim-with = Tablas con { $san }

bar-resign-question = ¿Rendirte?
bar-resign-no = Seguir
bar-resign-yes = Rendirme
bar-draw-question = ¿Tablas?
bar-draw-no = Rechazar
bar-draw-yes = Aceptar
bar-take-back-question = ¿Deshacer?
bar-take-back-no = No
bar-take-back-yes = Permitir
bar-blunder-question = ¿Seguro?
bar-blunder-retract = Cambiar
bar-blunder-keep = Mantener

tool-move-field = Jugada
tool-move-placeholder = Jugada o «ayuda»
tool-take-back = Deshacer
tool-menu = Menú
tool-new-game = Nueva
tool-flip = Girar
tool-hint = Pista
tool-threat = Amenaza
tool-redo = Rehacer
tool-start-clock = Iniciar reloj
tool-pause-clock = Pausa
tool-resume-clock = Reanudar
storage-warning = No se guarda: almacenamiento lleno o bloqueado.

scoresheet-name = Planilla
scoresheet-empty = Aún no hay jugadas
scoresheet-result-only = Solo consta el resultado
scoresheet-details = Datos de la partida
scoresheet-chess960 = Ajedrez 960, n.º { $number }
scoresheet-earlier = Jugadas anteriores
scoresheet-later = Jugadas posteriores
scoresheet-first = Posición inicial
scoresheet-previous = Jugada anterior
scoresheet-next = Jugada siguiente
scoresheet-last = Última jugada

card-looking-back = Repasando
card-variation = Variante
card-back-to-the-game = Volver a la partida
card-annotate = Comentar la jugada
card-next-game = Siguiente
card-rematch = Revancha
card-variation-deleted = Variante borrada
card-main-line-changed = Nueva línea principal
card-move-replaced = Jugada cambiada
card-result-changed = Resultado cambiado
card-undo = Deshacer
card-keep = Mantener
card-drawing = Dibujando
card-brush = { WORD($brush, "title") }
card-done = Listo

card-your-move =
    Te toca
    Partida por enlace
card-send = Enviar a tu rival
card-send-answer = Responder
card-send-result = Enviar resultado
card-send-again = Reenviar
card-waiting = Esperando un enlace
card-play-both = Jugar con ambos

card-won-by-checkmate =
    Victoria: { $winner }
    por jaque mate
card-won-by-resignation =
    Victoria: { $winner }
    por abandono
card-won-on-time =
    Victoria: { $winner }
    por tiempo
card-won-as-recorded =
    Victoria: { $winner }
    según la planilla
card-drawn-by-stalemate =
    Tablas
    por rey ahogado
card-drawn-by-dead-position =
    Tablas
    por posición muerta
card-drawn-by-fivefold =
    Tablas
    por quíntuple repetición
card-drawn-by-seventy-five-moves =
    Tablas
    por regla de 75 jugadas
card-drawn-by-threefold =
    Tablas
    por triple repetición
card-drawn-by-fifty-moves =
    Tablas
    por regla de 50 jugadas
card-drawn-by-agreement =
    Tablas
    por acuerdo
card-drawn-without-mate =
    Tablas
    por mate imposible
card-drawn-as-recorded =
    Tablas
    según la planilla
card-match-score = marcador { $first }–{ $second }
card-offered =
    Te ofrecen tablas
    Acepta o rechaza
card-go-on = Siguiente
fair-name = Igualar
welcome-fair-hint = Ventaja para quien la necesite
