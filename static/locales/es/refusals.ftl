illegal-no-piece = No hay ninguna pieza en { $from }.
illegal-opponents-piece = Les toca a { WORD($side, "the") }, y { WORD($piece, "the") } de { $from } es de { WORD($opponent, "the") }.
illegal-same-square = Tu { WORD($piece) } de { $from } tiene que ir a otra casilla: no se puede pasar el turno.
illegal-wrong-shape =
    { $piece ->
        [knight] Tu caballo de { $from } no puede ir a { $to }: el caballo se mueve en L, dos casillas en línea recta y una hacia un lado.
        [bishop] Tu alfil de { $from } no puede ir a { $to }: el alfil solo se mueve en diagonal.
        [rook] Tu torre de { $from } no puede ir a { $to }: la torre solo se mueve por su fila o su columna.
        [queen] Tu dama de { $from } no puede ir a { $to }: la dama se mueve en línea recta, por una fila, columna o diagonal.
        [king] Tu rey de { $from } no puede ir a { $to }: el rey se mueve una casilla en cualquier dirección.
       *[pawn] Tu peón de { $from } no puede ir a { $to }: el peón avanza de frente y captura una casilla en diagonal.
    }
illegal-blocked =
    { $yours ->
        [yes] Tu { WORD($piece) } de { $from } no puede ir a { $to }: tu { WORD($other) } de { $at } está en medio, y solo el caballo puede saltar.
       *[no] Tu { WORD($piece) } de { $from } no puede ir a { $to }: { WORD($other, "the") } de { $at } está en medio, y solo el caballo puede saltar.
    }
illegal-own-piece = Tu { WORD($piece) } de { $from } no puede ir a { $to }: ahí está { WORD($other, "own") }.
illegal-pawn-backwards = Tu peón de { $from } no puede retroceder a { $to }: los peones solo van hacia delante.
illegal-pawn-sideways = Tu peón de { $from } no puede ir de lado a { $to }: los peones solo van hacia delante.
illegal-pawn-too-far = Tu peón de { $from } no llega a { $to }: el peón avanza una casilla, o dos en su primera jugada.
illegal-pawn-late-double-step = Tu peón de { $from } solo puede avanzar una casilla: para avanzar dos tiene que estar en su casilla inicial.
illegal-pawn-blocked =
    { $yours ->
        [yes] Tu peón de { $from } está bloqueado por tu { WORD($other) } de { $at }: el peón no salta y solo captura en diagonal.
       *[no] Tu peón de { $from } está bloqueado por { WORD($other, "the") } de { $at }: el peón no salta y solo captura en diagonal.
    }
illegal-pawn-takes-nothing = Tu peón de { $from } solo va en diagonal para capturar, y en { $to } no hay nada que capturar.
illegal-en-passant-too-late = Ya es tarde para capturar al paso el peón de { $at }: solo se puede justo después de que avance dos casillas.
illegal-en-passant-single-step = El peón de { $at } no se puede capturar al paso: llegó ahí avanzando una casilla, no dos.
illegal-en-passant-exposes = Tu peón de { $from } no puede capturar al paso: al irse los dos peones, { WORD($other, "the") } de { $at } atacaría a tu rey.
illegal-pinned = Tu { WORD($piece) } de { $from } está { WORD($piece, "pinned") }: { WORD($other, "the") } de { $at } atacaría a tu rey.
illegal-check-ignored = { WORD($other, "The") } de { $at } da jaque a tu rey, y mover tu { WORD($piece) } de { $from } a { $to } no para ese jaque.
illegal-double-check = Tu rey recibe jaque doble { $pieces }, así que solo puedes mover el rey.
illegal-double-check-item = { WORD($other, "of-the") } de { $at }
illegal-into-check = Tu rey no puede ir a { $to }: { WORD($other, "the") } de { $at } ataca esa casilla.
illegal-still-in-check = Si tu rey va a { $to }, { WORD($other, "the") } de { $at } le sigue dando jaque.
illegal-defended = Tu rey no puede capturar { WORD($victim, "the") } de { $to }: { WORD($victim, "it") } defiende { WORD($other, "the") } de { $at }.
illegal-kings-touch = Tu rey no puede ir a { $to }, junto al rey de { $at }: los reyes nunca pueden estar juntos.
illegal-promotion =
    { $new ->
        [king] Tu peón no puede convertirse en rey en { $to }: elige dama, torre, alfil o caballo.
       *[pawn] Tu peón no puede seguir siendo peón en { $to }: elige dama, torre, alfil o caballo.
    }
illegal-not-a-promotion = Tu { WORD($piece) } de { $from } no puede coronar en { $to }: solo corona el peón que llega a la última fila.

castling-no-right = No puedes hacer el enroque { WORD($wing) }: en esta posición no tienes ese derecho.
castling-never-held = No puedes hacer el enroque { WORD($wing) }: esta partida empezó sin ese derecho.
castling-twice = No puedes hacer el enroque { WORD($wing) }: ya enrocaste una vez.
castling-king-moved = No puedes hacer el enroque { WORD($wing) }: tu rey se movió en la jugada { $number }, y aunque vuelva no recuperas el derecho.
castling-rook-moved = No puedes hacer el enroque { WORD($wing) }: tu torre salió de { $at } en la jugada { $number }, y aunque vuelva no recuperas el derecho.
castling-rook-captured = No puedes hacer el enroque { WORD($wing) }: capturaron tu torre de { $at }.
castling-blocked =
    { $yours ->
        [yes] No puedes hacer el enroque { WORD($wing) }: tu { WORD($other) } de { $at } está en el camino.
       *[no] No puedes hacer el enroque { WORD($wing) }: { WORD($other, "the") } de { $at } está en el camino.
    }
castling-out-of-check = No puedes hacer el enroque { WORD($wing) }: { WORD($other, "the") } de { $at } está dando jaque a tu rey.
castling-through-check = No puedes hacer el enroque { WORD($wing) }: tu rey pasaría por { $to }, y { WORD($other, "the") } de { $at } ataca esa casilla.
castling-into-check = No puedes hacer el enroque { WORD($wing) }: tu rey quedaría en { $to }, donde le daría jaque { WORD($other, "the") } de { $at }.

stuck-hemmed-in = Tu { WORD($piece) } de { $from } no puede moverse: tus propias piezas le cierran el paso.
stuck-in-check = Tu { WORD($piece) } de { $from } no puede moverse: no tiene cómo parar el jaque { WORD($other, "of-the") } de { $at }.
stuck-king = Tu rey de { $from } no tiene ninguna casilla segura.
stuck-covered = { WORD($other, "The") } de { $at } controla { $squares }.

entry-not-a-move = «{ $text }» no es una jugada. Las jugadas se escriben así: e2e4, { $example }, O-O.
entry-off-board = La casilla { $square } no existe: las columnas van de la «a» a la «h», y las filas, del 1 al 8.
entry-none-on-file = No tienes { WORD($piece, "none") } en la columna «{ $file }».
entry-none-on-rank = No tienes { WORD($piece, "none") } en la fila { $rank }.
entry-no-such-piece = No tienes { WORD($piece, "none") } para hacer esa jugada.
entry-other-piece = Tu pieza de { $square } es { WORD($piece, "a") }, no { WORD($named, "a") }.
entry-none-reaches =
    { $piece ->
        [knight] Tus caballos de { $squares } no pueden ir a { $to }: el caballo se mueve en L, dos casillas en línea recta y una hacia un lado.
        [bishop] Tus alfiles de { $squares } no pueden ir a { $to }: el alfil solo se mueve en diagonal.
        [rook] Tus torres de { $squares } no pueden ir a { $to }: la torre solo se mueve por su fila o su columna.
        [queen] Tus damas de { $squares } no pueden ir a { $to }: la dama se mueve en línea recta, por una fila, columna o diagonal.
       *[pawn] Tus peones de { $squares } no pueden ir a { $to }: el peón avanza de frente y captura una casilla en diagonal.
    }
entry-ambiguous = Podría ser { $pieces }. Indica cuál: { $moves }.
entry-ambiguous-item = tu { WORD($piece) } de { $from }
entry-foreign-letter = Aquí { $letter } no es una pieza. Las letras son { $king } rey, { $queen } dama, { $rook } torre, { $bishop } alfil y { $knight } caballo. La columna de un peón va en minúscula.
entry-nothing-to-take = No hay nada que capturar en { $square }.
entry-wrong-number = El número de jugada no coincide: la siguiente es la { $number } de { WORD($side, "the") }.
entry-nothing-played = No se jugó nada. En { $number } { $text }:
entry-out-of-turn = Esa jugada es del otro bando: les toca a { WORD($side, "the") }.
