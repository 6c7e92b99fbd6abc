notice-welcome-click = Juegan las blancas. Haz clic en una pieza o arrástrala, o escribe una jugada como e2e4.
notice-welcome-tap = Juegan las blancas. Toca una pieza y luego la casilla a la que va.
notice-editor-click = Arrastra las piezas por el tablero o fuera de él, o elige una abajo y haz clic en las casillas.
notice-editor-tap = Arrastra las piezas por el tablero o fuera de él, o elige una abajo y toca las casillas.
notice-pen = Arrastra para dibujar una flecha, o elige sus dos casillas. Para un círculo, elige dos veces la misma.
notice-pen-down = Desde { $square }: ahora elige dónde termina la flecha, u otra vez { $square } para un círculo.
notice-quit = Basta con cerrar la pestaña. La partida queda guardada en este navegador.

notice-link-sent = El enlace va en camino. Abre el que recibas como respuesta.
notice-link-copied = Enlace copiado. Pégalo en un mensaje para tu rival.
notice-link-shared = Enlace copiado. Quien lo abra verá la partida con todas sus notas y variantes.
notice-pgn-copied = PGN copiado.
notice-fen-copied = FEN copiado.
notice-pgn-downloaded = La partida está en tus descargas, como archivo PGN.
notice-not-copied = No se pudo copiar, así que se muestra el texto.
notice-paused-for-link = El reloj está en pausa: en una partida por enlace no corre el reloj.

notice-followed = Esta partida también está abierta en otra pestaña.
notice-forked = Otra pestaña cambió esta partida al mismo tiempo, así que aquí sigue como una partida aparte.
notice-opened-as-left = Ya tienes esta partida, así que se abre como la dejaste.
notice-updated-by-backup = La copia de seguridad ha actualizado esta partida.
notice-link-behind = Ese enlace es de un momento anterior de una partida que ya tienes aquí.
notice-link-diverges = Esa copia de la partida siguió un camino distinto al de la tuya, así que las dos se guardan en «Mis partidas».
notice-link-declines = Se rechazaron las tablas.
notice-record-damaged = Una partida guardada está dañada y no se puede abrir. Se conserva en «Mis partidas».
notice-record-newer = Una partida se guardó con una versión más reciente de Arbiter. Se conserva en «Mis partidas».
notice-more-doubts =
    { $count ->
        [one] Hay { COUNT($count, "un") } aviso más.
       *[other] Hay { $count } avisos más.
    }
notice-branched-off-shown = Esta es ahora una partida tuya. La que te enviaron queda como estaba, en «Mis partidas».
notice-branched-off-by-link = Es una partida aparte: la partida por enlace espera en «Mis partidas», tal como estaba.
notice-link-contradicts = Ese enlace cambia jugadas ya enviadas o actúa por tu bando. Se abre como una partida aparte, y la tuya sigue igual en «Mis partidas».
language-not-fetched = No se pudo cargar ese idioma. Comprueba la conexión y vuelve a intentarlo.
notice-features-not-fetched = No se pudo descargar esa parte de Arbiter. Comprueba la conexión y vuelve a intentarlo.
notice-unknown-lesson = Esta lección es de una versión más reciente de Arbiter. Una pista te muestra el camino.
