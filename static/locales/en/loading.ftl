### What the page says before it has loaded. A small script shows these, and not Fluent, so each is
### plain text on one line.

loading-board = A chess board
loading = Setting up the board…
loading-late = If nothing happens, the game could not be loaded: reload the page.
loading-failed = Arbiter could not be loaded. Check the connection, then reload the page.
loading-no-wasm = Arbiter could not be loaded: it needs WebAssembly, which is switched off here.
loading-no-script = Arbiter needs JavaScript, which is switched off.
loading-too-old = This browser is too old for Arbiter, which needs Safari 16.4, Chrome 108 or Firefox 102.
