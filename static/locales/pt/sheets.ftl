sheet-close = Fechar
sheet-menu = Menu
sheet-new-game = Nova partida
sheet-games = Minhas partidas
sheet-import = Importar
sheet-share = Compartilhar
sheet-annotate = Comentar este lance
sheet-book = Ler ou imprimir
sheet-editor = Montar posição
sheet-settings = Ajustes
sheet-help = Teclas e comandos
sheet-pgn = A partida em PGN
sheet-position = A posição
sheet-moves = Os lances
sheet-copy = Copiar
sheet-qr-code = Continuar em outro aparelho
sheet-side = { WORD($side, "player") }

menu-flip = Girar tabuleiro
menu-draw = Desenhar no tabuleiro
menu-hide-future = Ocultar próximos lances
menu-show-future = Mostrar próximos lances

share-send-link = Jogar com alguém por link
share-copy-link = Copiar link com anotações
share-copy-fen = Copiar FEN
share-copy-pgn = Copiar PGN
share-download-pgn = Baixar PGN
share-copy-by-hand = O navegador não permitiu copiar. Selecione este texto e copie.
qr-code-picture = Um código QR do link
qr-code-scan = Aponte a câmera do outro aparelho para cá. A partida abre lá do jeito que está aqui.
qr-code-too-long = Esta partida é longa demais para um código QR. Copie este link.
book-print = Imprimir


annotate-comment = Comentário
annotate-make-main-line = Tornar principal
annotate-delete = Excluir a partir daqui
annotate-replacement = Na verdade foi
annotate-replace = Substituir o lance
annotate-done = Pronto
annotate-glyph =
    { $glyph ->
        [1] Bom lance
        [2] Erro
        [3] Lance brilhante
        [4] Erro grave
        [5] Lance interessante
        [6] Lance duvidoso
        [10] Igualdade
        [14] Leve vantagem das brancas
        [15] Leve vantagem das pretas
        [16] Vantagem das brancas
        [17] Vantagem das pretas
        [18] As brancas estão ganhando
        [19] As pretas estão ganhando
       *[other] Posição incerta
    }

details-event = Evento
details-date = Data, ano primeiro
details-result = Resultado
details-unfinished = Inacabada
details-save = Salvar

settings-board = Tabuleiro
settings-wood = Madeira
settings-club = Verde clube
settings-slate = Ardósia
settings-colour-blind = Daltonismo
settings-seating = Lugares
settings-turn-board = Tabuleiro giratório
settings-spin = As peças giram para quem tem a vez
settings-sound = Som

form-opponent = Adversário
form-opponent-here = Nesta tela
form-opponent-friend = Alguém, por link
form-opponent-computer = Computador
form-strength = Força
form-match-me = No meu nível
form-clock = Relógio
form-no-clock = Sem relógio
form-no-clock-by-link = Numa partida por link, o relógio não corre.
form-custom-clock = Outro
form-white-minutes = Minutos das brancas
form-black-minutes = Minutos das pretas
form-increment = Acréscimo, segundos
form-delay = Atraso, segundos
form-period-moves = 2º período após o lance
form-period-minutes = 2º período, minutos
form-more = Mais opções
form-own-side = Você joga de
form-own-name = Seu nome
form-variant = Jogo
form-standard = Tradicional
form-chess960 = Xadrez960
form-start-number = Posição, 0 a 959 (em branco, sorteia)
form-odds = Peça de vantagem
form-no-odds = Nenhuma
form-odds-piece = { WORD($piece, "title") }
form-odds-giver = Quem começa sem ela
form-help = Ajuda: dicas e aviso de erro grave
form-help-for = Ajuda para
form-help-one = Só { WORD($side, "the") }
form-help-both = Os dois
form-start = Começar

form-more-unchosen = Nomes, Xadrez960, minijogos, dicas
form-chosen-side = Você joga com { WORD($side, "the") }
form-chosen-odds = { WORD($side, "player") } sem { WORD($piece, "a") }
form-chosen-help-one = Dicas para { WORD($side, "the") }
form-chosen-help-both = Dicas para os dois

form-needs-minutes = O campo “{ $field }” precisa de um tempo, como “5”, “2,5” ou “1:30”.
form-needs-seconds = O campo “{ $field }” precisa de um número, como “3” ou “0,5”, ou pode ficar vazio.
form-needs-moves = O campo “{ $field }” precisa de um número de lances, como 40.

palette-move = Mover peças
palette-remove = Tirar peças
palette-place =
    { $color ->
        [white] Colocar { WORD($piece, "white") }
       *[black] Colocar { WORD($piece, "black") }
    }
set-up-reset = Reiniciar
set-up-clear = Limpar
set-up-cancel = Cancelar
set-up-play = Jogar
set-up-turn = Quem joga
set-up-castling = Direito ao roque
set-up-castling-right = { WORD($side, "player") }: { WORD($wing, "size") }

summary-players = { $white } – { $black }
summary-unfinished = inacabada
summary-length =
    { $moves ->
        [1] { $moves } lance
       *[other] { $moves } lances
    }
game-list-find = Buscar
game-list-nothing-found = Nenhuma partida tem todas essas palavras.
game-list-more = Mostrar mais
game-list-open = Aberta agora

games-none = Nenhuma partida ainda. Cada partida fica guardada aqui desde o primeiro lance.
games-back-up = Salvar cópia
games-delete = Excluir { $players }
games-delete-unreadable = Excluir partida ilegível
games-deleted = Partida excluída.
games-undo = Desfazer
games-damaged = Esta partida salva está danificada e não pode ser aberta.
games-newer = Esta partida foi salva por uma versão mais nova do Arbiter.
games-download = Baixar
games-backup-file = arbiter partidas
games-record-file = arbiter registro
games-restored =
    { $games ->
        [1] { $games } partida restaurada.
       *[other] { $games } partidas restauradas.
    }
games-kept =
    { $games ->
        [1] { $games } partida guardada.
       *[other] { $games } partidas guardadas.
    }
games-salvaged =
    { $games ->
        [1] { $games } delas estava danificada e foi recuperada do PGN, sem o relógio e sem os lugares dos jogadores.
       *[other] { $games } delas estavam danificadas e foram recuperadas do PGN, sem os relógios e sem os lugares dos jogadores.
    }
games-none-in-file = Não há nenhuma partida nesse arquivo.
games-already-here =
    { $games ->
        [1] { $games } já estava aqui.
       *[other] { $games } já estavam aqui.
    }
games-unreadable =
    { $games ->
        [1] { $games } estava ilegível.
       *[other] { $games } estavam ilegíveis.
    }
games-without-room = Partidas que esperam espaço e serão perdidas se esta aba for fechada: { $games }.

import-paste = Cole um PGN, um FEN ou um link
import-choose-file = Escolher arquivo
import-last-file = Último arquivo
import-open = Abrir
import-drop-file = Você também pode soltar um arquivo em qualquer lugar da página.
import-reading = Lendo
import-cancel = Cancelar
import-cancelled = A importação foi cancelada.
import-empty = Não há nada para abrir: o texto está vazio.
import-too-large = Isso passa de 20 MB, o limite da página. No terminal, “arbiter check” lê qualquer tamanho.
import-unreadable = O navegador não conseguiu ler esse arquivo.
import-all-refused = Não foi possível abrir nada.
import-all-read =
    { $games ->
        [1] { COUNT($games, "uma", "duas") } partida. Escolha-a para abrir.
       *[other] { COUNT($games, "uma", "duas") } partidas. Escolha uma.
    }
import-some-refused =
    { $games ->
        [1] { COUNT($games, "uma", "duas") } partida lida; recusadas: { $refused }. Escolha uma.
       *[other] { COUNT($games, "uma", "duas") } partidas lidas; recusadas: { $refused }. Escolha uma.
    }

keys-commands-heading = No campo do lance
keys-command-both = jogar pelos dois lados numa partida que veio por link
keys-command-save = baixar a partida em PGN
keys-command-load = importar uma partida; também “load LINK”, “load FEN”
keys-heading = Teclas
keys-tab = Tab
keys-tab-does = ir para o tabuleiro, o campo do lance ou os botões
keys-arrows = Setas
keys-arrows-does = no tabuleiro, ir para a casa vizinha
keys-enter = Enter, Espaço
keys-enter-does = pegar ou soltar uma peça
keys-escape = Esc
keys-escape-does = devolver a peça ou fechar um painel
keys-left-right = Esquerda, Direita
keys-left-right-does = fora do tabuleiro, percorrer a partida
keys-page = PgUp, PgDn
keys-page-does = percorrer a partida, de qualquer lugar
keys-up-down = Cima, Baixo
keys-up-down-does = fora do tabuleiro, ir para outro lance que poderia ter sido jogado
keys-home-end = Home, End
keys-home-end-does = ir para o início ou para o último lance
keys-question-mark-does = esta lista

settings-language = Idioma (Language)
settings-as-browser = O idioma do navegador
settings-far-language = Idioma do outro lado da mesa
settings-same-language = O mesmo
settings-letters = Peças nos lances escritos
settings-own-letters = Letras
settings-english-letters = Letras do inglês
settings-figurines = Figuras
settings-aloud = Ler mensagens em voz alta
settings-no-voice = Este aparelho não tem voz própria para este idioma: { $name }. Você pode adicionar uma nos ajustes do aparelho.

summary-shown = recebida
summary-by-link = por link
copy-has = Só nesta cópia: { $what }
copy-lacks = Só na outra cópia: { $what }
copy-alike = A outra cópia tem os mesmos lances e comentários.
difference-move = os lances a partir de { $move }
difference-result = o resultado { $result }
difference-comment = o comentário “{ $text }”
bin-title = Removidos recentemente
bin-kept = Ficam guardados por 30 dias, a menos que falte espaço.
bin-hint = Isso fica por 30 dias em “Removidos recentemente”, dentro de “Minhas partidas”.
bin-lost = Removido: { $what }
bin-exercises = Exercícios: { $count }
bin-unreadable = Um registro que não pode ser lido
bin-bring-back = Recuperar
bin-back = Está de volta.
bin-back-beside = A partida mudou desde então, por isso esta versão volta como uma partida separada.
bin-gone = Isso não está mais aqui: faltou espaço.
import-keep-all = Guardar todas em “Minhas partidas”
