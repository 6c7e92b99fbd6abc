fair-step-none = sem vantagem
fair-step-help = ajuda
fair-step-time = tempo extra
fair-step-pawn = um peão
fair-step-knight = um cavalo
fair-step-rook = uma torre
fair-step-queen = a dama
fair-step-queen-rook = dama e torre
fair-step-queen-rooks = a dama e as duas torres
fair-odds-down = A vantagem diminuiu: agora só { $step }.
fair-odds-stay = A vantagem continua igual: { $step }.
fair-odds-level = Sem vantagem: o jogo é de igual para igual.
fair-start-level = Um duelo equilibrado: desta vez, sem vantagem. Quem perder terá ajuda na próxima partida.
fair-start =
    { $named ->
        [yes] Para equilibrar a partida, há vantagem para { $name }: { $aids }.
       *[no] Para equilibrar a partida, há vantagem para { WORD($side, "the") }: { $aids }.
    }
fair-help-explained = Ou seja, dicas e aviso de erro grave.
fair-one-clock = { WORD($side, "The") } são as únicas com relógio: { $time }, mais { $seconds } segundos por lance.
fair-half-time = { WORD($side, "The") } começam com metade do tempo.
fair-no-clock = sem relógio
command-new-fair = um duelo em que cada revanche move a vantagem um degrau a favor de quem perdeu
command-fair = escolher a vantagem e quem a recebe: { $steps }
fair-usage = Digite “fair none”, ou um degrau e quem o recebe: “fair knight for black”. Você pode escolher { $steps }.
fair-not-both-here = A vantagem só pode ser escolhida quando os dois lados jogam nesta tela.
fair-no-computer = Um duelo equilibrado é para duas pessoas; para o computador, escolha a força. Digite “computer off” para tirá-lo, ou “new” para encerrar um duelo.
fair-no-array = Um duelo equilibrado começa com todas as peças, na posição normal ou no Xadrez960. Digite “new fair” para começar um.
fair-under-way = Esta partida já começou. Escolha a vantagem antes do primeiro lance ou depois da partida.
fair-accuracy = Com tanta vantagem, a precisão sai alta demais.
fair-stood =
    { $named ->
        [yes] Vantagem para { $name } até agora: { $step }.
       *[no] Vantagem para { WORD($side, "the") } até agora: { $step }.
    }
fair-go-on = Para continuar dali, digite “{ $command }” antes do primeiro lance.
fair-down-to-help = Agora basta um pouco de ajuda.
fair-down-to-time = Agora bastam tempo extra e ajuda.
fair-same-help = A próxima partida terá a mesma ajuda.
fair-same-time = A próxima partida terá o mesmo tempo extra.
