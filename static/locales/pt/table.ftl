app-name = Arbiter
welcome-tagline = Xadrez para dois em uma só tela
welcome-pitch = Joguem neste tabuleiro, um de cada vez. O árbitro sabe todas as regras e explica cada lance que não vale.
welcome-my-games = Minhas partidas

welcome-computer = Computador
welcome-computer-hint = Um rival no seu nível
welcome-clock = Relógio
welcome-clock-hint = Do relâmpago ao clássico
welcome-friend = Por link
welcome-friend-hint = Envie cada lance por mensagem
settings-side-by-side = Lado a lado
settings-face-to-face = Frente a frente
welcome-face-to-face-hint = Com a tela deitada entre vocês
welcome-learn = Aprender
welcome-learn-hint = Desde a primeira peça
welcome-go-on = Continuar
welcome-go-on-named = Continue, { $name }
welcome-go-on-hint = Retome de onde você parou
sheet-review = Revisão
sheet-details = Nomes e resultado
welcome-review-hint = Cole a partida e veja os erros

board-name = Tabuleiro
board-star = { $name }, estrela
board-empty-square =
    { $state ->
        [selected] { $square }, vazia, selecionada
        [legal] { $square }, vazia, lance permitido
       *[plain] { $square }, vazia
    }
board-occupied-square =
    { $color ->
        [white]
            { $state ->
                [selected] { $square }, { WORD($piece, "white") }, casa selecionada
                [legal] { $square }, { WORD($piece, "white") }, lance permitido
                [check] { $square }, { WORD($piece, "white") }, em xeque
                [selected-in-check] { $square }, { WORD($piece, "white") }, casa selecionada, em xeque
               *[plain] { $square }, { WORD($piece, "white") }
            }
       *[black]
            { $state ->
                [selected] { $square }, { WORD($piece, "black") }, casa selecionada
                [legal] { $square }, { WORD($piece, "black") }, lance permitido
                [check] { $square }, { WORD($piece, "black") }, em xeque
                [selected-in-check] { $square }, { WORD($piece, "black") }, casa selecionada, em xeque
               *[plain] { $square }, { WORD($piece, "black") }
            }
    }

picker-title = Promover a
picker-piece = { WORD($piece, "title") }
picker-cancel = Cancelar

bar-name = Lado { WORD($color, "of-the") }
bar-thinking = Pensando…
bar-waiting = Um momento…
bar-to-move = na vez
bar-has-help = com ajuda
bar-points = Pontos no placar: { $points }
bar-captured =
    { $count ->
        [1] Capturou { WORD($piece, "a") }.
       *[other] Capturou { $count } { WORD($piece, "plural") }.
    }
bar-clock = Relógio { WORD($color, "of-the") }
bar-low-on-time = { WORD($color, "The") } têm pouco tempo.

bar-take-back = { WORD($color, "player") } desfazem o lance
bar-offer-draw = { WORD($color, "player") } propõem empate
bar-resign = { WORD($color, "player") } desistem
bar-claim = Reivindicar empate
bar-claim-with = Empatar com { $san }

bar-resign-question = Desistir?
bar-resign-no = Continuar
bar-resign-yes = Desistir
bar-draw-question = Empate?
bar-draw-no = Recusar
bar-draw-yes = Aceitar
bar-take-back-question = Desfazer?
bar-take-back-no = Recusar
bar-take-back-yes = Permitir
bar-blunder-question = Certeza?
bar-blunder-retract = Mudar
bar-blunder-keep = Manter

tool-move-field = Lance
tool-move-placeholder = Lance ou “ajuda”
tool-take-back = Desfazer
tool-menu = Menu
tool-new-game = Nova
tool-flip = Girar
tool-hint = Dica
tool-threat = Ameaça
tool-redo = Refazer
tool-start-clock = Ligar relógio
tool-pause-clock = Pausar
tool-resume-clock = Retomar
storage-warning = Sem salvar: armazenamento cheio ou bloqueado.

scoresheet-name = Planilha da partida
scoresheet-empty = Nenhum lance ainda
scoresheet-result-only = Só o resultado foi anotado
scoresheet-details = Dados da partida
scoresheet-chess960 = Xadrez960 nº { $number }
scoresheet-earlier = Lances anteriores
scoresheet-later = Lances seguintes
scoresheet-first = Posição inicial
scoresheet-previous = Lance anterior
scoresheet-next = Próximo lance
scoresheet-last = Último lance

card-looking-back = Revendo lances
card-variation = Variante
card-back-to-the-game = Voltar à partida
card-annotate = Comentar este lance
card-next-game = Próxima
card-rematch = Revanche
card-variation-deleted = Variante excluída
card-main-line-changed = Nova linha principal
card-move-replaced = Lance substituído
card-result-changed = Resultado alterado
card-undo = Desfazer
card-keep = Manter
card-drawing = Desenhando
card-brush = { WORD($brush, "title") }
card-done = Pronto

card-your-move =
    Sua vez
    Partida por link
card-send = Enviar o link
card-send-answer = Enviar resposta
card-send-result = Enviar resultado
card-send-again = Reenviar
card-waiting = Esperando um link
card-play-both = Jogar pelos dois

card-won-by-checkmate =
    Vitória: { $winner }
    por xeque-mate
card-won-by-resignation =
    Vitória: { $winner }
    por desistência
card-won-on-time =
    Vitória: { $winner }
    por tempo
card-won-as-recorded =
    Vitória: { $winner }
    segundo o registro
card-drawn-by-stalemate =
    Empate
    por afogamento
card-drawn-by-dead-position =
    Empate
    por posição morta
card-drawn-by-fivefold =
    Empate
    por repetição quíntupla
card-drawn-by-seventy-five-moves =
    Empate
    pela regra dos 75 lances
card-drawn-by-threefold =
    Empate
    por repetição tripla
card-drawn-by-fifty-moves =
    Empate
    pela regra dos 50 lances
card-drawn-by-agreement =
    Empate
    por acordo
card-drawn-without-mate =
    Empate
    pois não há mate possível
card-drawn-as-recorded =
    Empate
    segundo o registro
card-match-score = placar { $first }–{ $second }
card-offered =
    Empate proposto
    Aceite ou recuse
card-go-on = Próximo
fair-name = Equilibrar
welcome-fair-hint = Vantagem para quem precisa
