loading-board = Ein Schachbrett
loading = Das Brett wird aufgebaut …
loading-late = Wenn nichts passiert, ließ sich das Spiel nicht laden: Lade die Seite neu.
loading-failed = Arbiter ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
loading-no-wasm = Arbiter ließ sich nicht laden: Es braucht WebAssembly, und das ist hier ausgeschaltet.
loading-no-script = Arbiter braucht JavaScript, und das ist ausgeschaltet.
loading-too-old = Dieser Browser ist zu alt für Arbiter. Nötig ist Safari 16.4, Chrome 108 oder Firefox 102.
