coach-thinking = A ver…
guard-both = Ahora los dos bandos reciben avisos de errores graves.
guard-one = Ahora { WORD($side, "the") } reciben avisos de errores graves.
guard-nobody = Ahora nadie recibe avisos de errores graves.
guard-choose-again = ¿Quieres cambiar de jugada?
    .aloud = ¿Quieres cambiar de jugada? Para deshacer la jugada, pulsa el botón verde.
guard-answer-first = Primero decide: cambiar la jugada (sí) o mantenerla (no).
guard-missed-mate = Espera: tenías un jaque mate.
guard-missed = Espera: tenías una jugada mucho mejor.
review-against-clock = Termina la partida o pausa el reloj antes de revisarla.

hint-ask-again = Pide otra pista para saber qué pieza mover.
hint-piece = Mueve tu { WORD($piece) } de { $from }. Pide otra pista para saber la jugada.
hint-move = Tu { WORD($piece) } de { $from } va a { $to }. Juega { $move }.
    .aloud = Tienes que mover tu { WORD($piece) } de { $from }. Esta es la jugada: { $move }.
hint-defend = Tu rival amenaza algo. Descubre qué es y evítalo.
hint-escape = Busca la forma más segura de salir del jaque.
hint-improve = No se ve una forma rápida de ganar. Comprueba que tus piezas estén a salvo y mejora la posición de una.
hint-mate = Puedes forzar el mate.
hint-draw = Puedes forzar las tablas.
hint-hanging = Hay algo sin defensa que puedes capturar.
hint-exchange = Cuenta atacantes y defensores: hay una captura que gana material.
hint-fork = Busca un ataque doble: una pieza que ataque a dos.
hint-skewer = Busca una enfilada: ataca una pieza que tenga otra detrás.
hint-discovered-attack = Una de tus piezas tapa a otra. Si la mueves, descubres un ataque.
hint-pin = Busca una clavada: una pieza que no pueda moverse sin dejar en peligro a otra más valiosa.
hint-trapped = Una pieza tiene pocas casillas y puedes atraparla.
hint-promotion = Un peón puede llegar a coronar.
hint-guard = Hay algo con un solo defensor. Elimina a ese defensor.
hint-mate-threat = Busca una amenaza de mate: pararla le costará algo a tu rival.
hint-material = Puedes ganar material.

threat-found = La amenaza es { $moves }.
    .aloud = Esta es la amenaza: { $moves }.
threat-none = No se ve ninguna amenaza de ganar material ni de dar mate.
threat-in-check = Tu rey está en jaque: eso es lo primero.

proof-step-on = Avanza para ver el resto.
retry-invitation = Busca aquí una jugada mejor. Si no la encuentras, pide una pista.
retry-good = ¡Muy bien! Es una buena jugada.
retry-not-best = Hay una jugada mejor.
retry-step-back = Prueba otra jugada.
retry-trying = { $move }: a ver…
retry-no-try = Aún no has probado ninguna jugada. La partida se queda como está.
retry-put-back = Se deshizo tu último intento.
retry-only = Esto es solo un ejercicio. Primero vuelve a la partida.
retry-no-fault = Revisa la partida y ve a una jugada señalada como error.
addressed = { $name }:

findings-count =
    { $count ->
        [0] No se encontró ninguna jugada que claramente regale o pase por alto material o un mate.
        [one] { COUNT($count, "un") } momento del que aprender.
       *[other] { $count } momentos de los que aprender.
    }
finding-allows = ({ $move } permite { $moves }.)
    .aloud = La jugada fue: { $move }. Puede seguir esto: { $moves }.
finding-misses = ({ $move } pasa por alto { $moves }.)
    .aloud = La jugada fue: { $move }. En cambio, se podía jugar esto: { $moves }.
finding-stalemate = Eso lleva al ahogado: si un bando no puede mover y no está en jaque, son tablas. ({ $move })
finding-repetition = Eso deja que la misma posición se dé por tercera vez. Son solo tablas, e ibas ganando. ({ $move })
finding-unexplained = { $move } es un error.
    .aloud = Esta jugada es un error: { $move }.
finding-better = Era mejor { $move }.
    .aloud = Había una jugada mejor: { $move }.
price =
    { $kind ->
       *[allows] Pierdes { $men }.
        [misses] Ganarías { $men }.
    }
price-trade =
    { $kind ->
       *[allows] Pierdes { $men } a cambio de { $given }.
        [misses] Ganarías { $men } a cambio de { $given }.
    }
price-vague =
    { $kind ->
       *[allows] Pierdes material.
        [misses] Ganarías material.
    }
price-item =
    { $count ->
        [1] { WORD($piece, "a") }
       *[other] { $count } { WORD($piece, "plural") }
    }

good-move = { $move } fue una buena jugada.
    .aloud = Esta fue una buena jugada: { $move }.
good-mate = Esa fue una buena jugada: viste el mate. ({ $move })
good-forced-mate = Esa fue una buena jugada: fuerza el mate en { $moves } jugadas. ({ $move })
good-hanging = Esa fue una buena jugada: viste que { WORD($piece, "the") } no tenía defensa. ({ $move })
good-exchange = Esa fue una buena jugada: contaste atacantes y defensores. ({ $move })
good-fork = Esa fue una buena jugada: un ataque doble, contra dos piezas a la vez. ({ $move })
good-skewer = Esa fue una buena jugada: una enfilada, que ataca una pieza a través de otra. ({ $move })
good-discovered-attack = Esa fue una buena jugada: descubre el ataque de otra pieza. ({ $move })
good-pin = Esa fue una buena jugada: aprovecha una clavada. ({ $move })
good-trapped = Esa fue una buena jugada: atrapa una pieza, que se queda sin casillas seguras. ({ $move })
good-promotion = Esa fue una buena jugada: tu peón se abrió paso. ({ $move })
good-guard = Esa fue una buena jugada: elimina a un defensor. ({ $move })
good-mate-threat = Esa fue una buena jugada: amenaza mate. ({ $move })
good-gain = Esa jugada gana { $men }.
good-gain-trade = Esa jugada gana { $men } a cambio de { $given }.

habit-leaves-piece =
    { $count ->
        [1] Una vez dejaste una pieza sin defensa.
        [2] Dos veces dejaste una pieza sin defensa.
       *[other] En { $count } ocasiones dejaste una pieza sin defensa.
    } Antes de cada jugada, pregúntate qué puede capturar tu rival.
habit-misses-free-piece =
    { $count ->
        [1] Una vez pasaste por alto una pieza sin defensa.
        [2] Dos veces pasaste por alto una pieza sin defensa.
       *[other] En { $count } ocasiones pasaste por alto una pieza sin defensa.
    } Antes de cada jugada, mira todo lo que puedes capturar.
habit-allows-mate =
    { $count ->
        [1] Una vez permitiste un mate.
        [2] Dos veces permitiste un mate.
       *[other] En { $count } ocasiones permitiste un mate.
    } Antes de cada jugada, mira qué jaques tiene tu rival.
habit-misses-mate =
    { $count ->
        [1] Una vez pasaste por alto un mate.
        [2] Dos veces pasaste por alto un mate.
       *[other] En { $count } ocasiones pasaste por alto un mate.
    } Antes de cada jugada, mira todos los jaques que puedes dar.
habit-allows-draw =
    { $count ->
        [1] Una vez permitiste unas tablas.
        [2] Dos veces permitiste unas tablas.
       *[other] En { $count } ocasiones permitiste unas tablas.
    } Cuando vayas ganando, déjale alguna jugada a tu rival y evita los jaques a tu rey y las repeticiones.
habit-loses-exchange =
    { $count ->
        [1] Una vez permitiste una captura en la que perdiste más de lo que recuperaste.
        [2] Dos veces permitiste una captura en la que perdiste más de lo que recuperaste.
       *[other] En { $count } ocasiones permitiste una captura en la que perdiste más de lo que recuperaste.
    } Cuenta atacantes y defensores, y lo que vale cada uno.
habit-allows-fork =
    { $count ->
        [1] Una vez permitiste un ataque doble.
        [2] Dos veces permitiste un ataque doble.
       *[other] En { $count } ocasiones permitiste un ataque doble.
    } Busca las casillas desde las que una pieza podría atacar a dos de las tuyas.
habit-allows-line-up =
    { $count ->
        [1] Una vez permitiste una clavada, una enfilada o un ataque a la descubierta.
        [2] Dos veces permitiste una clavada, una enfilada o un ataque a la descubierta.
       *[other] En { $count } ocasiones permitiste una clavada, una enfilada o un ataque a la descubierta.
    } Sigue con la vista las líneas de cada alfil, torre y dama.
habit-leaves-pawn =
    { $count ->
        [1] Una vez dejaste un peón sin defensa.
        [2] Dos veces dejaste un peón sin defensa.
       *[other] En { $count } ocasiones dejaste un peón sin defensa.
    } Antes de cada jugada, pregúntate qué puede capturar tu rival.
habit-allows-tactic =
    { $count ->
        [1] Una vez dejaste que tu rival ganara material.
        [2] Dos veces dejaste que tu rival ganara material.
       *[other] En { $count } ocasiones dejaste que tu rival ganara material.
    } Antes de cada jugada, pregúntate qué quiere hacer tu rival.
habit-misses-tactic =
    { $count ->
        [1] Una vez pasaste por alto una forma de ganar material.
        [2] Dos veces pasaste por alto una forma de ganar material.
       *[other] En { $count } ocasiones pasaste por alto una forma de ganar material.
    } Mira primero tus jaques, capturas y amenazas.
finding-dead-position = Eso echa a perder la victoria: se llega a una posición en la que nadie puede dar mate, y son tablas. ({ $move })
hint-resist = Tu rival puede forzar el mate. Busca la jugada que más resiste: quizá no lo vea.
hint-shelter = Tu rey corre un gran peligro. Busca la jugada que más resiste.
