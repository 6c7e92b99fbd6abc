path-next-lesson = Aperte o botão verde para continuar.
path-homework = Sua tarefa está esperando lá em cima.
path-next-game = Hora de jogar! Aperte o botão verde.
path-badge = Você ganhou uma medalha: { $stage }!
path-you-won = Você venceu!
path-first-game = Uma partida com ajuda
path-done =
    { $stars ->
        [1] { $name }, { $stars } estrela
       *[other] { $name }, { $stars } estrelas
    }
path-begun = { $name }, resolvidas: { $solved } de { $total }
path-more = Mais
path-players = Jogadores
