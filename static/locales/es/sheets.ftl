sheet-close = Cerrar
sheet-menu = Menú
sheet-new-game = Nueva partida
sheet-games = Mis partidas
sheet-import = Importar
sheet-share = Compartir
sheet-annotate = Comentar la jugada
sheet-book = Leer o imprimir
sheet-editor = Crear una posición
sheet-settings = Ajustes
sheet-help = Teclas y comandos
sheet-pgn = La partida en PGN
sheet-position = La posición
sheet-moves = Las jugadas
sheet-copy = Copiar
sheet-qr-code = Seguir en otro dispositivo
sheet-side = { WORD($side, "player") }

menu-flip = Girar tablero
menu-draw = Dibujar en el tablero
menu-hide-future = Ocultar lo que sigue
menu-show-future = Mostrar lo que sigue

share-send-link = Jugar por enlace
share-copy-link = Copiar enlace con notas
share-copy-fen = Copiar FEN
share-copy-pgn = Copiar PGN
share-download-pgn = Descargar PGN
share-copy-by-hand = El navegador no permitió copiar. Copia tú este texto.
qr-code-picture = Un código QR del enlace
qr-code-scan = Apunta aquí con la cámara del otro dispositivo. La partida se abrirá allí tal como está.
qr-code-too-long = Esta partida es demasiado larga para un código QR. Copia este enlace.
book-print = Imprimir


annotate-comment = Comentario
annotate-make-main-line = Hacer principal
annotate-delete = Borrar desde aquí
annotate-replacement = En realidad fue
annotate-replace = Cambiar la jugada
annotate-done = Listo
annotate-glyph =
    { $glyph ->
        [1] Buena jugada
        [2] Error
        [3] Jugada brillante
        [4] Error grave
        [5] Jugada interesante
        [6] Jugada dudosa
        [10] Igualdad
        [14] Ligera ventaja blanca
        [15] Ligera ventaja negra
        [16] Ventaja blanca
        [17] Ventaja negra
        [18] Ventaja blanca decisiva
        [19] Ventaja negra decisiva
       *[other] Posición incierta
    }

details-event = Evento
details-date = Fecha (año primero)
details-result = Resultado
details-unfinished = Sin terminar
details-save = Guardar

settings-board = Tablero
settings-wood = Madera
settings-club = Verde club
settings-slate = Pizarra
settings-colour-blind = Daltonismo
settings-seating = Cómo sentarse
settings-turn-board = Tablero giratorio
settings-spin = Las piezas giran hacia quien tiene el turno
settings-sound = Sonido

form-opponent = Rival
form-opponent-here = En esta pantalla
form-opponent-friend = Alguien, por enlace
form-opponent-computer = La máquina
form-strength = Fuerza
form-match-me = A mi medida
form-clock = Reloj
form-no-clock = Sin reloj
form-no-clock-by-link = En una partida por enlace no corre el reloj.
form-custom-clock = Otro
form-white-minutes = Minutos, blancas
form-black-minutes = Minutos, negras
form-increment = Incremento, segundos
form-delay = Retardo, segundos
form-period-moves = 2.º periodo tras la jugada
form-period-minutes = 2.º periodo, minutos
form-more = Más opciones
form-own-side = Juegas con
form-own-name = Tu nombre
form-variant = Modalidad
form-standard = Normal
form-chess960 = Ajedrez 960
form-start-number = Posición, de 0 a 959 (vacío: al azar)
form-odds = Ventaja
form-no-odds = Ninguna
form-odds-piece = { WORD($piece, "title") }
form-odds-giver = Quién juega sin esa pieza
form-help = Ayuda: pistas y aviso de errores graves
form-help-for = Ayuda para
form-help-one =
    { $side ->
        [white] Solo blancas
       *[black] Solo negras
    }
form-help-both = Ambos
form-start = Empezar

form-more-unchosen = Nombres, Ajedrez 960, minijuegos, pistas
form-chosen-side = Juegas con { WORD($side, "the") }
form-chosen-odds = { WORD($side, "The") } dan { WORD($piece, "a") } de ventaja
form-chosen-help-one = Pistas para { WORD($side, "the") }
form-chosen-help-both = Pistas para ambos

form-needs-minutes = En «{ $field }» escribe un tiempo, como 5, 2.5 o 1:30.
form-needs-seconds = En «{ $field }» escribe un número, como 3 o 0.5, o déjalo vacío.
form-needs-moves = En «{ $field }» escribe un número de jugadas, como 40.

palette-move = Mover piezas
palette-remove = Quitar piezas
palette-place =
    { $color ->
        [white] Poner { WORD($piece, "white") }
       *[black] Poner { WORD($piece, "black") }
    }
set-up-reset = Reiniciar
set-up-clear = Vaciar
set-up-cancel = Cancelar
set-up-play = Jugar
set-up-turn = Juegan
set-up-castling = Enroques
set-up-castling-right = { WORD($side, "player") }, { WORD($wing) }

summary-players = { $white } – { $black }
summary-unfinished = sin terminar
summary-length =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
game-list-find = Buscar
game-list-nothing-found = Ninguna partida contiene todas esas palabras.
game-list-more = Mostrar más
game-list-open = Abierta ahora

games-none = Todavía no hay partidas. Cada una se guarda aquí desde su primera jugada.
games-back-up = Hacer copia
games-delete = Borrar { $players }
games-delete-unreadable = Borrar partida ilegible
games-deleted = Partida borrada.
games-undo = Deshacer
games-damaged = Esta partida guardada está dañada y no se puede abrir.
games-newer = Esta partida se guardó con una versión más reciente de Arbiter.
games-download = Descargar
games-backup-file = partidas de arbiter
games-record-file = registro de arbiter
games-restored =
    { $games ->
        [one] { $games } partida restaurada.
       *[other] { $games } partidas restauradas.
    }
games-kept =
    { $games ->
        [one] { $games } partida guardada.
       *[other] { $games } partidas guardadas.
    }
games-salvaged =
    { $games ->
        [one] De ellas, { $games } estaba dañada y se recuperó de su PGN, sin el reloj ni el tipo de rival.
       *[other] De ellas, { $games } estaban dañadas y se recuperaron de su PGN, sin el reloj ni el tipo de rival.
    }
games-none-in-file = En ese archivo no hay ninguna partida.
games-already-here =
    { $games ->
        [one] { $games } ya estaba aquí.
       *[other] { $games } ya estaban aquí.
    }
games-unreadable =
    { $games ->
        [one] { $games } no se pudo leer.
       *[other] { $games } no se pudieron leer.
    }
games-without-room = Partidas que esperan espacio y se perderán si cierras esta pestaña: { $games }.

import-paste = Pega un PGN, un FEN o un enlace
import-choose-file = Elegir archivo
import-last-file = Último archivo
import-open = Abrir
import-drop-file = También puedes soltar un archivo en cualquier parte de la página.
import-reading = Leyendo
import-cancel = Cancelar
import-cancelled = Se canceló la importación.
import-empty = No hay nada que abrir: el texto está vacío.
import-too-large = Eso supera los 20 MB, el límite de la página. En la consola, «arbiter check» lee cualquier tamaño.
import-unreadable = El navegador no pudo leer ese archivo.
import-all-refused = No se pudo abrir nada.
import-all-read =
    { $games ->
        [one] { COUNT($games, "una") } partida. Elígela.
       *[other] { $games } partidas. Elige una.
    }
import-some-refused =
    { $games ->
        [one] { COUNT($games, "una") } partida leída; rechazadas: { $refused }. Elige una.
       *[other] { $games } partidas leídas; rechazadas: { $refused }. Elige una.
    }

keys-commands-heading = En el campo «Jugada»
keys-command-both = jugar con los dos bandos una partida que llegó por enlace
keys-command-save = descargar la partida como PGN
keys-command-load = importar una partida; también «load ENLACE», «load FEN»
keys-heading = Teclas
keys-tab = Tabulador
keys-tab-does = ir al tablero, al campo «Jugada» o a los botones
keys-arrows = Flechas
keys-arrows-does = en el tablero, ir a la casilla de al lado
keys-enter = Intro, Espacio
keys-enter-does = levantar una pieza o soltarla
keys-escape = Esc
keys-escape-does = dejar la pieza donde estaba o cerrar un panel
keys-left-right = Izquierda, Derecha
keys-left-right-does = fuera del tablero, recorrer la partida
keys-page = Re Pág, Av Pág
keys-page-does = recorrer la partida, desde cualquier lugar
keys-up-down = Arriba, Abajo
keys-up-down-does = fuera del tablero, ir a otra jugada que se pudo hacer
keys-home-end = Inicio, Fin
keys-home-end-does = ir al principio o a la última jugada
keys-question-mark-does = esta lista

settings-language = Idioma (Language)
settings-as-browser = El del navegador
settings-far-language = Idioma al otro lado de la mesa
settings-same-language = El mismo
settings-letters = Piezas en las jugadas escritas
settings-own-letters = Letras
settings-english-letters = Letras inglesas
settings-figurines = Figuras
settings-aloud = Leer los mensajes en voz alta
settings-no-voice = Este dispositivo no tiene una voz propia para este idioma: { $name }. Puedes añadir una en los ajustes del dispositivo.

summary-shown = recibida
summary-by-link = por enlace
copy-has = Solo en esta copia: { $what }
copy-lacks = Solo en la otra copia: { $what }
copy-alike = La otra copia tiene las mismas jugadas y comentarios.
difference-move = las jugadas desde { $move }
difference-result = el resultado { $result }
difference-comment = el comentario «{ $text }»
bin-title = Borrado hace poco
bin-kept = Se guarda 30 días, salvo que haga falta el espacio.
bin-hint = Se guarda 30 días en «Borrado hace poco», dentro de «Mis partidas».
bin-lost = Se borró: { $what }
bin-exercises = Ejercicios: { $count }
bin-unreadable = Un registro que no se puede leer
bin-bring-back = Recuperar
bin-back = Ya está de vuelta.
bin-back-beside = La partida ha cambiado desde entonces, así que esta versión vuelve como una partida aparte.
bin-gone = Eso ya no está: hacía falta el espacio.
import-keep-all = Guardar todas en «Mis partidas»
