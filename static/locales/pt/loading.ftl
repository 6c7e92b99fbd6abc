loading-board = Um tabuleiro de xadrez
loading = Arrumando o tabuleiro…
loading-late = Se nada acontecer, o jogo não carregou: recarregue a página.
loading-failed = Não foi possível carregar o Arbiter. Verifique a conexão e recarregue a página.
loading-no-wasm = Não foi possível carregar o Arbiter: ele precisa de WebAssembly, que está desativado aqui.
loading-no-script = O Arbiter precisa de JavaScript, que está desativado.
loading-too-old = Este navegador é antigo demais para o Arbiter, que precisa do Safari 16.4, Chrome 108 ou Firefox 102.
