fair-step-none = sin ventaja
fair-step-help = ayuda
fair-step-time = tiempo extra
fair-step-pawn = un peón
fair-step-knight = un caballo
fair-step-rook = una torre
fair-step-queen = la dama
fair-step-queen-rook = dama y torre
fair-step-queen-rooks = la dama y las dos torres
fair-odds-down = La ventaja baja: ahora solo { $step }.
fair-odds-stay = La ventaja sigue igual: { $step }.
fair-odds-level = Sin ventaja: se juega de igual a igual.
fair-start-level = Un duelo igualado: esta vez, sin ventaja. Quien pierda tendrá ayuda en la próxima partida.
fair-start =
    { $named ->
        [yes] Para igualar la partida, hay ventaja para { $name }: { $aids }.
       *[no] Para igualar la partida, hay ventaja para { WORD($side, "the") }: { $aids }.
    }
fair-help-explained = Es decir, pistas y aviso de errores graves.
fair-one-clock = { WORD($side, "The") } son las únicas con reloj: { $time }, más { $seconds } segundos por jugada.
fair-half-time = { WORD($side, "The") } empiezan con la mitad del tiempo.
fair-no-clock = sin reloj
command-new-fair = un duelo en el que cada revancha mueve la ventaja un peldaño a favor de quien perdió
command-fair = elegir la ventaja y quién la recibe: { $steps }
fair-usage = Escribe «fair none», o un peldaño y quién lo recibe: «fair knight for black». Puedes elegir { $steps }.
fair-not-both-here = La ventaja solo se puede elegir si los dos bandos juegan en esta pantalla.
fair-no-computer = Un duelo igualado es para dos personas; con la máquina, elige su fuerza. Escribe «computer off» para quitarla, o «new» para terminar un duelo.
fair-no-array = Un duelo igualado empieza con todas las piezas, en la posición habitual o en Ajedrez 960. Escribe «new fair» para empezar uno.
fair-under-way = Esta partida ya ha empezado. Elige la ventaja antes de la primera jugada o al final de la partida.
fair-accuracy = Con tanta ventaja, la precisión sale demasiado alta.
fair-stood =
    { $named ->
        [yes] Ventaja para { $name } hasta ahora: { $step }.
       *[no] Ventaja para { WORD($side, "the") } hasta ahora: { $step }.
    }
fair-go-on = Para seguir desde ahí, escribe «{ $command }» antes de la primera jugada.
fair-down-to-help = Ahora basta con un poco de ayuda.
fair-down-to-time = Ahora basta con tiempo extra y ayuda.
fair-same-help = La próxima partida tendrá la misma ayuda.
fair-same-time = La próxima partida tendrá el mismo tiempo extra.
