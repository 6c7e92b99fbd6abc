player-unnamed = { WORD($side, "player") }
player-computer = { WORD($level) }
player-rated = { WORD($step) } { $points }
game-opened =
    { $moves ->
        [one] Se abrió una partida de { COUNT($moves, "una") } jugada.
       *[other] Se abrió una partida de { $moves } jugadas.
    }
game-chess960 = Posición { $number } de Ajedrez 960.
game-goes-on = La partida continúa.
colours-change = Ahora se intercambian los colores.
match-stands = Marcador: { $white } { $first }, { $black } { $second }.
match-level = El marcador está igualado: { $points } a { $points }.
match-led-by-name = { $name } va ganando { $first } a { $second }.
match-led-by-side = Quien ahora lleva { WORD($side, "the") } va ganando { $first } a { $second }.

turn-of =
    { $check ->
        [yes] Juegan { WORD($side, "the") }, que están en jaque.
       *[no] Juegan { WORD($side, "the") }.
    }
turn-yours = Te toca. Juegas con { WORD($side, "the") }.
turn-friends = Les toca a { WORD($side, "the") }.
turn-computers = Le toca a la máquina.
turn-computers-paused = Le toca a la máquina. Reanuda el reloj y jugará.
seat-not-here = Eso lo deciden { WORD($side, "the") }, que no juegan desde aquí.
seat-friend = Les toca a { WORD($side, "the") }, que juegan por enlace. Envía tu enlace y abre el que recibas.
seat-both-here = Ahora los dos bandos juegan desde aquí.
seat-computer = La máquina juega con { WORD($side, "the") } en el nivel { $number }, { WORD($level) }.
seat-rated = La máquina juega con { WORD($side, "the") } y una fuerza de { $points }, { WORD($step) }.
engine-lost = El motor no responde: comprueba la conexión. Arbiter lo sigue intentando.
engine-computer-delayed = Para jugar con los dos bandos, escribe «computer off».
engine-blunder-check-delayed = Falta comprobar si la última jugada es un error grave.
engine-back = El motor vuelve a funcionar.

clock-times =
    { $running ->
        [yes] Blancas { $white }, negras { $black }.
       *[no] Blancas { $white }, negras { $black }; reloj parado.
    }
clock-is-paused = El reloj está en pausa.
clock-how-to-resume = Reanúdalo o haz una jugada.
clock-is-running = Corre el reloj de { WORD($side, "the") }.
clock-awaits-first-move = El reloj se pone en marcha con la primera jugada.
clock-not-by-link = En una partida por enlace no corre el reloj.

nothing-asked = No hay ninguna pregunta que responder.
confirm-resignation = ¿De verdad se rinden { WORD($side, "the") }?
how-to-answer = Responde sí o no.
take-back-asked = { WORD($side, "The") } piden deshacer la jugada. ¿Lo permiten { WORD($opponent, "the") }?
take-back-refused = { WORD($side, "The") } no permiten deshacer la jugada.
draw-offered = { WORD($side, "The") } ofrecen tablas.
how-to-answer-offer = { WORD($side, "The") } pueden aceptarlas, rechazarlas o seguir jugando.
draw-declined = { WORD($side, "The") } rechazan las tablas. La partida continúa.
claim-threefold = { WORD($side, "The") } pueden reclamar tablas: esta posición se dio tras { $moments }.
    .aloud = { WORD($side, "The") } pueden reclamar tablas. Esta posición se ha dado tres veces.
claim-threefold-declaring = { WORD($side, "The") } pueden reclamar tablas anunciando { $move }: esa posición se dio tras { $moments }.
    .aloud = { WORD($side, "The") } pueden reclamar tablas. Hay que anunciar esta jugada: { $move }. Con ella se da la misma posición por tercera vez.
claim-moment-start = el inicio
claim-fifty = { WORD($side, "The") } pueden reclamar tablas: van cincuenta jugadas por bando sin capturas ni movimientos de peón.
claim-fifty-declaring = { WORD($side, "The") } pueden reclamar tablas anunciando { $move }: serían cincuenta jugadas por bando sin capturas ni movimientos de peón.
    .aloud = { WORD($side, "The") } pueden reclamar tablas. Hay que anunciar esta jugada: { $move }. Serán cincuenta jugadas por bando sin capturas ni movimientos de peón.
wrong-claim =
    No son tablas: esta posición se ha dado { $times ->
        [one] { COUNT($times, "una") } vez
       *[other] { $times } veces
    }, no tres, y { $moves ->
        [one] va { COUNT($moves, "una") } jugada
       *[other] van { $moves } jugadas
    } sin capturas ni movimientos de peón, no cincuenta.
wrong-claim-declaring =
    No son tablas: con { $move }, la posición se habría dado { $times ->
        [one] { COUNT($times, "una") } vez
       *[other] { $times } veces
    }, no tres, e { $moves ->
        [one] iría { COUNT($moves, "una") } jugada
       *[other] irían { $moves } jugadas
    } sin capturas ni movimientos de peón, no cincuenta.
    .aloud = Se anunció esta jugada: { $move }. { wrong-claim }

ended-mate = { WORD($piece, "The") } de { $square } da mate al rey { WORD($side) }, que no tiene escapatoria.
ended-double-mate = { WORD($piece, "The") } de { $square } y { WORD($other, "the") } de { $at } dan mate al rey { WORD($side) }, que no tiene escapatoria.
ended-winner = Ganan { WORD($side, "the") }.
ended-stalemate = Rey ahogado: { WORD($side, "the") } no tienen jugadas legales, pero no están en jaque. Son tablas.
ended-dead =
    { $proof ->
        [material] Posición muerta: ningún bando puede dar mate, porque no queda material suficiente. Son tablas.
        [walls] Posición muerta: ningún bando puede dar mate, porque los peones bloqueados cierran el paso. Son tablas.
       *[every-line] Posición muerta: ningún bando puede dar mate con ninguna serie de jugadas legales. Son tablas.
    }
ended-fivefold = La misma posición se ha dado cinco veces. Son tablas.
ended-seventy-five-moves = Cada bando ha hecho setenta y cinco jugadas sin capturas ni movimientos de peón. Son tablas.
ended-threefold = Tablas reclamadas: la misma posición se ha dado tres veces.
ended-fifty-moves = Tablas reclamadas: cada bando ha hecho cincuenta jugadas sin capturas ni movimientos de peón.
ended-agreed = Los dos bandos han acordado tablas.
ended-resigned = { WORD($side, "The") } se rinden. Ganan { WORD($opponent, "the") }.
ended-resigned-drawn =
    { $proof ->
        [material] { WORD($side, "The") } se rinden, pero son tablas: { WORD($opponent, "the") } no pueden dar mate, porque no queda material suficiente.
        [walls] { WORD($side, "The") } se rinden, pero son tablas: { WORD($opponent, "the") } no pueden dar mate, porque los peones bloqueados cierran el paso.
       *[every-line] { WORD($side, "The") } se rinden, pero son tablas: { WORD($opponent, "the") } no pueden dar mate con ninguna serie de jugadas legales.
    }
ended-flag = { WORD($side, "The") } se quedan sin tiempo. Ganan { WORD($opponent, "the") }.
ended-flag-drawn =
    { $proof ->
        [material] { WORD($side, "The") } se quedan sin tiempo, pero son tablas: { WORD($opponent, "the") } no pueden dar mate, porque no queda material suficiente.
        [walls] { WORD($side, "The") } se quedan sin tiempo, pero son tablas: { WORD($opponent, "the") } no pueden dar mate, porque los peones bloqueados cierran el paso.
       *[every-line] { WORD($side, "The") } se quedan sin tiempo, pero son tablas: { WORD($opponent, "the") } no pueden dar mate con ninguna serie de jugadas legales.
    }
ended-recorded-win = Según la planilla, ganaron { WORD($side, "the") }.
ended-recorded-draw = Según la planilla, fueron tablas.

objection-over = La partida ha terminado.
objection-nothing-to-take-back = No hay ninguna jugada que deshacer.
objection-already-sent = Lo que ya se envió por enlace no se puede deshacer.
objection-past-is-closed = Estás viendo una posición anterior, que no se puede cambiar mientras corre el reloj. Vuelve a la partida o ponla en pausa.
objection-not-ours = Solo quienes juegan esta partida pueden cambiarla. Tú puedes probar variantes.
objection-no-move-here = Para eso hace falta una jugada, y aquí no se ha hecho ninguna.
objection-no-variation = Esta es la línea principal, no una variante.
objection-tree-full = Una partida admite como máximo { $plies } medias jugadas y { $depth } niveles de variantes.
objection-nothing-to-redo = No hay ninguna jugada que rehacer.
objection-too-early = Solo se pueden ofrecer tablas cuando cada bando ha hecho una jugada.
objection-already-offered = La oferta de tablas de { WORD($side, "the") } sigue en pie.
objection-no-offer = Nadie ha ofrecido tablas.
objection-no-clock = Esta partida no tiene reloj.
objection-clock-not-running = El reloj no está en marcha.
objection-clock-running = El reloj ya está en marcha.
