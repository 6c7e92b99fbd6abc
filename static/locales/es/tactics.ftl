tactic-long =
    { $moves ->
        [one] La combinación dura { COUNT($moves, "una") } jugada.
       *[other] La combinación dura { $moves } jugadas.
    }
tactic-target =
    { $count ->
        [1] { WORD($piece, "to-the") }
       *[other] { WORD($piece, "to-the-plural") }
    }
tactic-mate-at-once =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede dar mate en { $to }.
        [misses] Tu { WORD($piece) } de { $from } podía dar mate en { $to }.
    }
tactic-back-rank-at-once =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede dar el mate del pasillo: tu rey está encerrado por tus propias piezas.
        [misses] Tu { WORD($piece) } de { $from } podía dar el mate del pasillo: el rey estaba encerrado por sus propias piezas.
    }
tactic-stalemate =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to }, con tablas por ahogado.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to }, con tablas por ahogado.
    }
tactic-perpetual =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede dar jaque en { $to }, y los jaques no acaban nunca. Eso son solo tablas.
        [misses] Tu { WORD($piece) } de { $from } podía dar jaque en { $to }, y los jaques no acabarían nunca. Eso son tablas.
    }
tactic-en-passant =
    { $kind ->
       *[allows] El peón de { $from } puede capturar al paso tu peón de { $taken }.
        [misses] Tu peón de { $from } podía capturar al paso el peón de { $taken }.
    }
tactic-hanging =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken }, que no tiene defensa.
        [misses] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken }, que no tenía defensa.
    }
tactic-exchange =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken } y salir ganando en el cambio.
        [misses] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken } y salir ganando en el cambio.
    }
tactic-capture =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken }.
    }
tactic-mate-threat =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y amenazar mate en { $square }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken } y amenazar mate en { $square }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y amenazar mate en { $square }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken } y amenazar mate en { $square }.
    }
tactic-double-threat =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y atacar a tu { WORD($first) } de { $near }. Tu { WORD($last) } de { $square } también peligra, y no puedes salvar las dos piezas.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y atacar { WORD($first, "to-the") } de { $near }. { WORD($last, "The") } de { $square } también peligraba, y solo se salvaría una pieza.
    }
tactic-fork =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y hacerte un ataque doble { $targets }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar en { $to } y hacerte un ataque doble { $targets }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y hacer un ataque doble { $targets }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar en { $to } y hacer un ataque doble { $targets }.
    }
tactic-skewer =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y atacar en enfilada a tu { WORD($first) } de { $near } y, detrás, a tu { WORD($second) }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar en { $to } y atacar en enfilada a tu { WORD($first) } de { $near } y, detrás, a tu { WORD($second) }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y atacar en enfilada { WORD($first, "to-the") } de { $near } y, detrás, { WORD($second, "to-the") }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar en { $to } y atacar en enfilada { WORD($first, "to-the") } de { $near } y, detrás, { WORD($second, "to-the") }.
    }
tactic-discovered-attack =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y descubrir un ataque { WORD($actor, "of-the") } de { $at } contra tu { WORD($first) } de { $near }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken } y descubrir un ataque { WORD($actor, "of-the") } de { $at } contra tu { WORD($first) } de { $near }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y descubrir un ataque de tu { WORD($actor) } de { $at } contra { WORD($first, "the") } de { $near }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken } y descubrir un ataque de tu { WORD($actor) } de { $at } contra { WORD($first, "the") } de { $near }.
    }
tactic-pin =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y clavar tu { WORD($first) } de { $near } contra tu { WORD($second) }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar en { $to } y clavar tu { WORD($first) } de { $near } contra tu { WORD($second) }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y clavar { WORD($first, "the") } de { $near } contra { WORD($second, "the") }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar en { $to } y clavar { WORD($first, "the") } de { $near } contra { WORD($second, "the") }.
    }
tactic-pinned-attacked =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y atacar a tu { WORD($first) } de { $near }, que está { WORD($first, "pinned") } contra tu { WORD($second) }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar en { $to } y atacar a tu { WORD($first) } de { $near }, que está { WORD($first, "pinned") } contra tu { WORD($second) }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y atacar { WORD($first, "to-the") } de { $near }, que estaba { WORD($first, "pinned") } contra { WORD($second, "the") }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar en { $to } y atacar { WORD($first, "to-the") } de { $near }, que estaba { WORD($first, "pinned") } contra { WORD($second, "the") }.
    }
tactic-standing-pin =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to }: tu { WORD($first) } de { $near } no puede capturar{ WORD($piece, "it") }, porque está { WORD($first, "pinned") } contra tu { WORD($second) }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken }, mientras tu { WORD($first) } de { $near } está { WORD($first, "pinned") } contra tu { WORD($second) }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to }: { WORD($first, "the") } de { $near } no podía capturar{ WORD($piece, "it") }, porque estaba { WORD($first, "pinned") } contra { WORD($second, "the") }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken }, mientras { WORD($first, "the") } de { $near } estaba { WORD($first, "pinned") } contra { WORD($second, "the") }.
    }
tactic-trapped =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y atrapar a tu { WORD($first) } de { $near }, que no tiene casillas seguras.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar en { $to } y atrapar a tu { WORD($first) } de { $near }, que no tiene casillas seguras.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y atrapar { WORD($first, "to-the") } de { $near }, que no tendría casillas seguras.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar en { $to } y atrapar { WORD($first, "to-the") } de { $near }, que no tendría casillas seguras.
    }
tactic-promotion =
    { $kind ->
       *[allows] El peón puede llegar a { $to } y convertirse en { WORD($actor) }.
        [misses] Tu peón podía llegar a { $to } y convertirse en { WORD($actor) }.
    }
tactic-guard-taken =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken }, la única defensa de tu { WORD($last) } de { $square }.
        [misses] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken }, la única defensa { WORD($last, "of-the") } de { $square }.
    }
tactic-deflection =
    { $case ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y desviar a tu { WORD($first) } de { $near } de la defensa { WORD($last, "of-the") } de { $square }.
        [allows-capture] { WORD($piece, "The") } de { $from } puede capturar tu { WORD($victim) } de { $taken } y desviar a tu { WORD($first) } de { $near } de la defensa { WORD($last, "of-the") } de { $square }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y desviar { WORD($first, "to-the") } de { $near } de la defensa { WORD($last, "of-the") } de { $square }.
        [misses-capture] Tu { WORD($piece) } de { $from } podía capturar { WORD($victim, "the") } de { $taken } y desviar { WORD($first, "to-the") } de { $near } de la defensa { WORD($last, "of-the") } de { $square }.
    }
tactic-check =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } con jaque.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } con jaque.
    }
tactic-attack =
    { $kind ->
       *[allows] { WORD($piece, "The") } de { $from } puede ir a { $to } y atacar a tu { WORD($first) } de { $near }.
        [misses] Tu { WORD($piece) } de { $from } podía ir a { $to } y atacar { WORD($first, "to-the") } de { $near }.
    }
tactic-castling =
    { $kind ->
       *[allows] Tu rival puede enrocar.
        [misses] Podías enrocar.
    }
later-mate =
    { $moves ->
        [1] Eso es mate.
       *[other] Así empieza un mate en { $moves } jugadas.
    }
later-back-rank =
    { $moves ->
        [1] Eso es el mate del pasillo.
       *[other] Así empieza un mate del pasillo en { $moves } jugadas: el rey está encerrado por sus propias piezas.
    }
later-stalemate = Al final son tablas por ahogado.
later-dead-position = Al final nadie puede dar mate, y son tablas.
later-perpetual = Luego vienen jaques que no acaban nunca. Eso son tablas.
later-fork = Luego { WORD($actor, "the") } llega a { $at } y hace un ataque doble { $targets }.
later-skewer = Luego { WORD($actor, "the") } ataca en enfilada { WORD($first, "to-the") } y, detrás, { WORD($second, "to-the") }.
later-discovered = Luego se descubre un ataque { WORD($actor, "of-the") } contra { WORD($first, "the") }.
later-pin = Luego { WORD($first, "the") } de { $near } queda { WORD($first, "pinned") } contra { WORD($second, "the") }.
later-trapped = Luego { WORD($first, "the") } se queda sin casillas seguras en { $square }.
later-promotion = Luego un peón llega a { $at } y se convierte en { WORD($actor) }.
later-unguarded = Luego { WORD($last, "the") } de { $square } pierde su única defensa.
later-mate-threat = Luego llega una amenaza de mate en { $square }.
later-double-threat = Luego peligran dos piezas a la vez, y solo se puede salvar una.
later-prize = Al final { WORD($piece, "the") } captura { WORD($victim, "a") } en { $taken }.
better-mates = Era mejor dar mate: { $move }.
better-avoids-stalemate = Era mejor dejarle una jugada a tu rival: { $move }.
better-plays-on = Era mejor seguir jugando a ganar: { $move }.
better-stops-mate = Era mejor evitar este mate: { $move }.
better-takes = Era mejor capturar { WORD($piece, "the") } de { $at }: { $move }.
better-trades = Era mejor cambiar tu { WORD($piece) } de { $at }: { $move }.
better-rescues = Era mejor llevar tu { WORD($piece) } de { $at } a una casilla segura: { $move }.
better-guards = Era mejor defender tu { WORD($piece) } de { $at }: { $move }.
better-keeps-safe = Era mejor mantener tu { WORD($piece) } a salvo en { $at }: { $move }.
better-prevents =
    { $theme ->
       *[fork] Era mejor evitar el ataque doble: { $move }.
        [pin] Era mejor evitar la clavada: { $move }.
        [skewer] Era mejor evitar la enfilada: { $move }.
    }
better-spoils = Era mejor frustrar ese plan: { $move }.
tactic-poisoned = Es un sacrificio: recapturar no sirve de nada.
