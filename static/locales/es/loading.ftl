loading-board = Un tablero de ajedrez
loading = Preparando el tablero…
loading-late = Si no pasa nada, el juego no se pudo cargar: recarga la página.
loading-failed = No se pudo cargar Arbiter. Comprueba la conexión y recarga la página.
loading-no-wasm = No se pudo cargar Arbiter: necesita WebAssembly, que aquí está desactivado.
loading-no-script = Arbiter necesita JavaScript, que está desactivado.
loading-too-old = Este navegador es demasiado antiguo para Arbiter, que necesita Safari 16.4, Chrome 108 o Firefox 102.
