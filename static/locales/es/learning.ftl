sheet-learn = Aprender
learn-loading = Cargando las lecciones…
learn-not-loaded = No se pudieron cargar las lecciones. Comprueba la conexión.
learn-begin = Empezar la primera lección
learn-go-on = Seguir: { $stage }
learn-all-done = ¡Has llegado al final del camino! El botón verde tiene algo nuevo cada día.
learn-course = El curso
learn-mini-games = Minijuegos, para dos o contra la máquina
learn-own-puzzles = Problemas de mis partidas
learn-map = Mapa
learn-missed =
    { $count ->
        [one] Repetir { $count } problema fallado
       *[other] Repetir { $count } problemas fallados
    }
learn-missed-waiting =
    { $count ->
        [one] Mañana podrás repetir aquí el problema que fallaste hoy.
       *[other] Mañana podrás repetir aquí los { $count } problemas que fallaste hoy.
    }

learner-current = Jugador: { $name }
learner-who = ¿Quién va a aprender?
learner-guest = Visitante
learner-new = Otro nombre
learner-add = Añadir
learner-forget = Borrar a este jugador
learner-removed = Se ha borrado al jugador.
learner-bring-back = Recuperar al jugador
learners-restored =
    { $count ->
        [one] Se restauró el progreso de { $count } jugador.
       *[other] Se restauró el progreso de { $count } jugadores.
    }

stop-level =
    { $stars ->
        [0] Lección { $number }
        [one] Lección { $number }, { $stars } estrella
       *[other] Lección { $number }, { $stars } estrellas
    }
stop-untried = Problema { $number }
stop-solved = Problema { $number }, resuelto
stop-missed = Problema { $number }, fallado

practice-again = Otra vez
practice-next = Siguiente
practice-share = Imprimir o enviar
practice-leave = Volver a la partida
practice-find = Juegan { WORD($side, "the") }. Busca la mejor jugada.
practice-find-mate =
    { $count ->
        [one] Juegan { WORD($side, "the") }. Da mate en una jugada.
       *[other] Juegan { WORD($side, "the") }. Da mate en { $count } jugadas.
    }
practice-go-on = Sigue.
practice-right-go-on = Eso es.
practice-stars-left =
    { $count ->
        [one] Falta { COUNT($count, "una") } estrella.
       *[other] Faltan { $count } estrellas.
    }
practice-stars-on = Estrellas: { $squares }.
practice-solved = Resuelto. ¡Muy bien!
practice-solved-stars =
    { $stars ->
        [3] ¡Perfecto! ¡Tres estrellas!
        [2] ¡Muy bien! ¡Dos estrellas!
       *[1] ¡Lo lograste! ¡Una estrella!
    }
practice-could-be-shorter =
    { $par ->
        [one] Se puede hacer en { COUNT($par, "una") } jugada.
       *[other] Se puede hacer en { $par } jugadas.
    }
practice-already-solved = Este ya está resuelto. Pasa al siguiente o hazlo otra vez.
practice-not-the-solution = No es mala jugada, pero no es la solución. Prueba otra.
practice-set-done = Resueltos al primer intento: { $solved } de { $total }.
practice-missed-wait = Desde mañana podrás repetir en «Aprender» los que fallaste.
learner-damaged = El progreso guardado con este nombre está dañado. Las estrellas nuevas se guardan, y una copia de seguridad puede recuperar las antiguas.
learner-newer = El progreso con este nombre se guardó con una versión más reciente de Arbiter. Se conserva, y las estrellas nuevas se guardan aparte.
practice-type-move = Escribir jugada
practice-foreseen = Esa no es la solución.
practice-checking = Comprobando el ejercicio…
