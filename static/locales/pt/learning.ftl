sheet-learn = Aprender
learn-loading = Carregando as lições…
learn-not-loaded = Não foi possível carregar as lições. Verifique a conexão.
learn-begin = Começar a primeira lição
learn-go-on = Continuar: { $stage }
learn-all-done = Você chegou ao fim do caminho! O botão verde tem algo novo todo dia.
learn-course = O curso
learn-mini-games = Minijogos, para dois ou contra o computador
learn-own-puzzles = Desafios das minhas partidas
learn-map = Mapa
learn-missed =
    { $count ->
        [1] Refazer { $count } desafio que errei
       *[other] Refazer { $count } desafios que errei
    }
learn-missed-waiting =
    { $count ->
        [1] Amanhã você pode refazer aqui o desafio que errou hoje.
       *[other] Amanhã você pode refazer aqui os { $count } desafios que errou hoje.
    }

learner-current = Jogador: { $name }
learner-who = Quem está aprendendo?
learner-guest = Visitante
learner-new = Outro nome
learner-add = Adicionar
learner-forget = Remover este jogador
learner-removed = O jogador foi removido.
learner-bring-back = Desfazer a remoção
learners-restored =
    { $count ->
        [1] O progresso de { $count } jogador foi restaurado.
       *[other] O progresso de { $count } jogadores foi restaurado.
    }

stop-level =
    { $stars ->
        [0] Lição { $number }
        [1] Lição { $number }, { $stars } estrela
       *[other] Lição { $number }, { $stars } estrelas
    }
stop-untried = Desafio { $number }
stop-solved = Desafio { $number }, resolvido
stop-missed = Desafio { $number }, você errou

practice-again = De novo
practice-next = Próximo
practice-share = Imprimir ou enviar
practice-leave = Voltar à partida
practice-find = Vez { WORD($side, "of-the") }. Encontre o melhor lance.
practice-find-mate =
    { $count ->
        [1] Vez { WORD($side, "of-the") }. Dê mate em um lance.
       *[other] Vez { WORD($side, "of-the") }. Dê mate em { $count } lances.
    }
practice-go-on = Continue.
practice-right-go-on = Isso mesmo.
practice-stars-left =
    { $count ->
        [1] Falta { COUNT($count, "uma", "duas") } estrela.
       *[other] Faltam { COUNT($count, "uma", "duas") } estrelas.
    }
practice-stars-on = Estrelas: { $squares }.
practice-solved = Resolvido. Muito bem!
practice-solved-stars =
    { $stars ->
        [3] Perfeito: três estrelas!
        [2] Muito bem: duas estrelas!
       *[1] Você conseguiu: uma estrela!
    }
practice-could-be-shorter =
    { $par ->
        [1] Dá para fazer em { $par } lance.
       *[other] Dá para fazer em { $par } lances.
    }
practice-already-solved = Este já está resolvido. Vá para o próximo ou tente de novo.
practice-not-the-solution = Esse lance não é ruim, mas não é a solução. Tente outro.
practice-set-done = Acertos de primeira: { $solved } de { $total }.
practice-missed-wait = A partir de amanhã, você pode refazer em “Aprender” os que errou.
learner-damaged = O progresso guardado com este nome está danificado. As novas estrelas são salvas, e uma cópia de segurança pode trazer as antigas de volta.
learner-newer = O progresso com este nome foi salvo por uma versão mais nova do Arbiter. Ele é mantido, e as novas estrelas são salvas à parte.
practice-type-move = Digitar lance
practice-foreseen = Essa não é a solução.
practice-checking = Verificando o exercício…
