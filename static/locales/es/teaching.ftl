sheet-set = Ejercicios
set-size =
    { $count ->
        [0] No contiene ningún ejercicio.
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
set-practise = Practicar
set-print = Imprimir una ficha
set-copy-link = Copiar enlace
set-show-code = Ver código QR
set-back = Volver
set-downloaded = Los ejercicios se descargaron como archivo PGN.
set-link-copied = Enlace copiado. Quien lo abra recibirá estos ejercicios.
set-too-large = Esta serie es demasiado grande para un enlace o un código QR. Descárgala como PGN.
set-code-scan = Apunta aquí con una cámara para abrir los ejercicios.
set-code-too-long = Esta serie es demasiado grande para un código QR. Copia este enlace o haz series más pequeñas.
set-in-console = Este enlace contiene una serie de ejercicios. Ábrelo en un navegador.

import-as-set =
    { $count ->
        [one] Abrir como { $count } ejercicio
       *[other] Abrir como { $count } ejercicios
    }
set-faults =
    { $count ->
        [one] { $count } entrada del archivo tiene un error, que se indica abajo.
       *[other] { $count } entradas del archivo tienen errores, que se indican abajo.
    }
set-no-solution = La partida { $game } no tiene solución: no contiene jugadas, o todas están marcadas como malas.
set-too-many-moves = La partida { $game } tiene más de { $plies } medias jugadas, el límite para un ejercicio.

sheet-own-set = Mis ejercicios
own-set-from-board = Añadir la posición del tablero
own-set-from-file = Abrir archivo de ejercicios
own-set-add = Añadir a Mis ejercicios
own-set-title = Título
own-set-caption = Enunciado del ejercicio { $number }
own-set-earlier = Subir el ejercicio { $number }
own-set-later = Bajar el ejercicio { $number }
own-set-remove = Quitar el ejercicio { $number }
own-set-restored = Los ejercicios de la copia de seguridad están en «Mis ejercicios».

compose-play = Juega la solución: primero la jugada de { WORD($side, "the") } y luego las respuestas, si las hay.
compose-line = La línea termina con { $move }. Acórtala o alárgala con las flechas, o sigue jugando.
    .aloud = Esta es la última jugada: { $move }. Cambia la longitud con las flechas o sigue jugando.
compose-no-move = Aquí no hay jugadas legales, así que no hay nada que resolver.
compose-solution = Solución
compose-shorter = Una jugada menos
compose-longer = Una jugada más
compose-caption = Enunciado
compose-another = Otra línea
compose-add = Añadir

worksheet-first = Del ejercicio
worksheet-last = Al ejercicio
worksheet-bad-range = Escribe dos números del 1 al { $count }, primero el menor.
worksheet-name = Nombre:
worksheet-answer = Respuesta:
worksheet-to-move = Juegan { WORD($side, "the") }
worksheet-answers = Soluciones: { $title }

share-copy-picture = Copiar imagen
share-download-picture = Descargar imagen
picture-copied = Imagen copiada.
picture-downloaded = La posición se descargó como imagen.
picture-not-copied = El navegador no permitió copiar la imagen. Usa «Descargar imagen».
picture-not-made = El navegador no pudo crear la imagen.
own-set-there-already = Eso ya estaba en «Mis ejercicios».
own-set-new-caption = Eso ya estaba en «Mis ejercicios», y ahora lleva el enunciado nuevo.
set-whole-game = La partida { $game } es una partida completa, sin ninguna posición marcada como ejercicio.
worksheet-checking = Comprobando los ejercicios. Pendientes: { $count }.
list-no-solution = Línea { $line }: la posición no tiene solución. No le sigue ninguna jugada, o todas están marcadas como malas.
