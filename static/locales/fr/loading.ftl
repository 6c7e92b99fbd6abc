loading-board = Un échiquier
loading = Mise en place de l’échiquier…
loading-late = Si rien ne se passe, le jeu n’a pas pu se charger : recharge la page.
loading-failed = Arbiter n’a pas pu se charger. Vérifie la connexion, puis recharge la page.
loading-no-wasm = Arbiter n’a pas pu se charger : il lui faut WebAssembly, qui est désactivé ici.
loading-no-script = Arbiter a besoin de JavaScript, qui est désactivé.
loading-too-old = Ce navigateur est trop ancien pour Arbiter : il faut Safari 16.4, Chrome 108 ou Firefox 102.
