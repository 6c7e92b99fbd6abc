notice-welcome-click = Vez das brancas. Clique numa peça ou arraste-a, ou digite um lance, como e2e4.
notice-welcome-tap = Vez das brancas. Toque numa peça e depois na casa para onde ela vai.
notice-editor-click = Arraste as peças pelo tabuleiro ou para fora dele, ou escolha uma peça abaixo e clique nas casas.
notice-editor-tap = Arraste as peças pelo tabuleiro ou para fora dele, ou escolha uma peça abaixo e toque nas casas.
notice-pen = Arraste para desenhar uma seta, ou escolha as duas casas dela. Para um círculo, escolha a mesma casa duas vezes.
notice-pen-down = De { $square }: agora escolha onde a seta termina, ou { $square } de novo para um círculo.
notice-quit = É só fechar a aba. A partida fica guardada neste navegador.

notice-link-sent = O link está a caminho. Abra o que vier de volta.
notice-link-copied = Link copiado. Cole-o numa mensagem para quem joga com você.
notice-link-shared = Link copiado. Quem o abrir verá a partida com todas as anotações e variantes.
notice-pgn-copied = PGN copiado.
notice-fen-copied = FEN copiado.
notice-pgn-downloaded = A partida está nos seus arquivos baixados, em PGN.
notice-not-copied = Não foi possível copiar, por isso o texto aparece na tela.
notice-paused-for-link = O relógio está pausado: numa partida por link, ele não corre.

notice-followed = Esta partida também está aberta em outra aba.
notice-forked = Outra aba mudou esta partida ao mesmo tempo, por isso esta continua como uma partida separada.
notice-opened-as-left = Você já tem esta partida, então ela abre do jeito que você a deixou.
notice-updated-by-backup = A cópia de segurança atualizou esta partida.
notice-link-behind = Esse link é de um momento anterior de uma partida que você tem aqui.
notice-link-diverges = Essa cópia da partida tomou um rumo diferente da sua, por isso as duas ficam em “Minhas partidas”.
notice-link-declines = O empate foi recusado.
notice-record-damaged = Uma partida salva está danificada e não pode ser aberta. Ela fica em “Minhas partidas”.
notice-record-newer = Uma partida foi salva por uma versão mais nova do Arbiter. Ela fica em “Minhas partidas”.
notice-more-doubts =
    { $count ->
        [1] Há mais { $count } aviso.
       *[other] Há mais { $count } avisos.
    }
notice-branched-off-shown = Esta agora é uma partida sua. A que enviaram para você fica como está, em “Minhas partidas”.
notice-branched-off-by-link = Esta é uma partida separada: a partida por link espera em “Minhas partidas”, como estava.
notice-link-contradicts = Esse link muda lances já enviados ou age pelo seu lado. Ele abre como uma partida separada, e a sua continua igual em “Minhas partidas”.
language-not-fetched = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.
notice-features-not-fetched = Não foi possível baixar essa parte do Arbiter. Confira a conexão e tente de novo.
notice-unknown-lesson = Esta lição é de uma versão mais nova do Arbiter. Uma dica mostra o caminho.
