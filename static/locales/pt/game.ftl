player-unnamed = { WORD($side, "player") }
player-computer = { WORD($level) }
player-rated = { WORD($step) } { $points }
game-opened =
    { $moves ->
        [1] Foi aberta uma partida de { $moves } lance.
       *[other] Foi aberta uma partida de { $moves } lances.
    }
game-chess960 = Posição { $number } do Xadrez960.
game-goes-on = A partida continua.
colours-change = Os jogadores trocam de cor.
match-stands = Placar: { $white } { $first }, { $black } { $second }.
match-level = O placar está empatado: { $points } a { $points }.
match-led-by-name = { $name } lidera por { $first } a { $second }.
match-led-by-side = Quem agora joga com { WORD($side, "the") } lidera por { $first } a { $second }.

turn-of =
    { $check ->
        [yes] Vez { WORD($side, "of-the") }, que estão em xeque.
       *[no] Vez { WORD($side, "of-the") }.
    }
turn-yours = Sua vez, com { WORD($side, "the") }.
turn-friends = É a vez { WORD($side, "of-the") }.
turn-computers = É a vez do computador.
turn-computers-paused = É a vez do computador. Retome o relógio, e ele joga.
seat-not-here = Quem decide isso são { WORD($side, "the") }, e elas não jogam nesta tela.
seat-friend = É a vez { WORD($side, "of-the") }, que jogam por link. Envie seu link e abra o que vier de volta.
seat-both-here = Agora os dois lados jogam nesta tela.
seat-computer = O computador joga com { WORD($side, "the") } no nível { $number }, { WORD($level) }.
seat-rated = O computador joga com { WORD($side, "the") } e força { $points }, { WORD($step) }.
engine-lost = O motor de xadrez não responde: verifique a conexão. O Arbiter continua tentando.
engine-computer-delayed = Para jogar pelos dois lados, digite “computer off”.
engine-blunder-check-delayed = Ainda falta conferir se o último lance foi um erro grave.
engine-back = O motor de xadrez voltou a funcionar.

clock-times =
    { $running ->
        [yes] Brancas { $white }, pretas { $black }.
       *[no] Brancas { $white }, pretas { $black }, relógio parado.
    }
clock-is-paused = O relógio está pausado.
clock-how-to-resume = Retome-o ou faça um lance.
clock-is-running = O relógio { WORD($side, "of-the") } está correndo.
clock-awaits-first-move = O relógio começa a correr no primeiro lance.
clock-not-by-link = Numa partida por link, o relógio não corre.

nothing-asked = Não há nenhuma pergunta para responder.
confirm-resignation = { WORD($side, "The") } querem mesmo desistir?
how-to-answer = Responda sim ou não.
take-back-asked = { WORD($side, "The") } pedem para desfazer o lance. { WORD($opponent, "The") } permitem?
take-back-refused = { WORD($side, "The") } não permitem desfazer o lance.
draw-offered = { WORD($side, "The") } propõem empate.
how-to-answer-offer = { WORD($side, "The") } podem aceitar, recusar ou continuar jogando.
draw-declined = { WORD($side, "The") } recusam o empate. A partida continua.
claim-threefold = { WORD($side, "The") } podem reivindicar empate: esta posição apareceu após { $moments }.
    .aloud = { WORD($side, "The") } podem reivindicar empate. Esta posição apareceu três vezes.
claim-threefold-declaring = { WORD($side, "The") } podem reivindicar empate anunciando { $move }: essa posição apareceu após { $moments }.
    .aloud = { WORD($side, "The") } podem reivindicar empate. É preciso anunciar este lance: { $move }. Com ele, a mesma posição aparece pela terceira vez.
claim-moment-start = a arrumação das peças
claim-fifty = { WORD($side, "The") } podem reivindicar empate: já são cinquenta lances de cada lado sem captura nem lance de peão.
claim-fifty-declaring = { WORD($side, "The") } podem reivindicar empate anunciando { $move }: serão cinquenta lances de cada lado sem captura nem lance de peão.
    .aloud = { WORD($side, "The") } podem reivindicar empate. É preciso anunciar este lance: { $move }. Serão cinquenta lances de cada lado sem captura nem lance de peão.
wrong-claim =
    Não é empate: esta posição apareceu { $times ->
        [1] { COUNT($times, "uma", "duas") } vez
       *[other] { COUNT($times, "uma", "duas") } vezes
    }, e não três, e a contagem sem captura nem lance de peão está em { $moves ->
        [1] { $moves } lance
       *[other] { $moves } lances
    }, e não cinquenta.
wrong-claim-declaring =
    Não é empate: com { $move }, a posição aparece { $times ->
        [1] { COUNT($times, "uma", "duas") } vez
       *[other] { COUNT($times, "uma", "duas") } vezes
    }, e não três, e a contagem sem captura nem lance de peão fica em { $moves ->
        [1] { $moves } lance
       *[other] { $moves } lances
    }, e não cinquenta.
    .aloud = Foi anunciado este lance: { $move }. { wrong-claim }

ended-mate = { WORD($piece, "The") } de { $square } dá mate no rei { WORD($side) }, que não tem saída.
ended-double-mate = { WORD($piece, "The") } de { $square } e { WORD($other, "the") } de { $at } dão mate no rei { WORD($side) }, que não tem saída.
ended-winner = { WORD($side, "The") } vencem.
ended-stalemate = Rei afogado: { WORD($side, "the") } não têm lance legal, mas não estão em xeque. É empate.
ended-dead =
    { $proof ->
        [material] Posição morta: nenhum lado pode dar mate, porque sobrou pouco material. É empate.
        [walls] Posição morta: nenhum lado pode dar mate, porque os peões travados não deixam passagem. É empate.
       *[every-line] Posição morta: nenhum lado pode dar mate, porque nenhuma sequência de lances legais leva a ele. É empate.
    }
ended-fivefold = A mesma posição apareceu cinco vezes. É empate.
ended-seventy-five-moves = Cada lado fez setenta e cinco lances sem captura nem lance de peão. É empate.
ended-threefold = Empate reivindicado: a mesma posição apareceu três vezes.
ended-fifty-moves = Empate reivindicado: cada lado fez cinquenta lances sem captura nem lance de peão.
ended-agreed = Os dois lados concordaram com o empate.
ended-resigned = { WORD($side, "The") } desistiram. { WORD($opponent, "The") } vencem.
ended-resigned-drawn =
    { $proof ->
        [material] { WORD($side, "The") } desistiram, mas é empate: { WORD($opponent, "the") } não podem dar mate, porque sobrou pouco material.
        [walls] { WORD($side, "The") } desistiram, mas é empate: { WORD($opponent, "the") } não podem dar mate, porque os peões travados não deixam passagem.
       *[every-line] { WORD($side, "The") } desistiram, mas é empate: { WORD($opponent, "the") } não podem dar mate, porque nenhuma sequência de lances legais leva a ele.
    }
ended-flag = Acabou o tempo { WORD($side, "of-the") }. { WORD($opponent, "The") } vencem.
ended-flag-drawn =
    { $proof ->
        [material] Acabou o tempo { WORD($side, "of-the") }, mas é empate: { WORD($opponent, "the") } não podem dar mate, porque sobrou pouco material.
        [walls] Acabou o tempo { WORD($side, "of-the") }, mas é empate: { WORD($opponent, "the") } não podem dar mate, porque os peões travados não deixam passagem.
       *[every-line] Acabou o tempo { WORD($side, "of-the") }, mas é empate: { WORD($opponent, "the") } não podem dar mate, porque nenhuma sequência de lances legais leva a ele.
    }
ended-recorded-win = O registro diz que { WORD($side, "the") } venceram.
ended-recorded-draw = O registro diz que foi empate.

objection-over = A partida acabou.
objection-nothing-to-take-back = Não há lance para desfazer.
objection-already-sent = O que já foi enviado por link não pode ser desfeito.
objection-past-is-closed = Você está vendo uma posição anterior, que não pode mudar com o relógio correndo. Volte à partida ou pause o relógio.
objection-not-ours = Só os lances de quem joga esta partida podem mudá-la. Você ainda pode testar variantes.
objection-no-move-here = Para isso é preciso um lance, e nenhum foi jogado aqui.
objection-no-variation = Esta é a linha principal, não uma variante.
objection-tree-full = Uma partida comporta no máximo { $plies } meios-lances, com até { $depth } níveis de variantes.
objection-nothing-to-redo = Não há lance para refazer.
objection-too-early = Só é possível propor empate depois que cada lado fizer um lance.
objection-already-offered = A proposta de empate { WORD($side, "of-the") } já está valendo.
objection-no-offer = Ninguém propôs empate.
objection-no-clock = Esta partida não tem relógio.
objection-clock-not-running = O relógio não está correndo.
objection-clock-running = O relógio já está correndo.
