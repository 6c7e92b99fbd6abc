coach-thinking = Deixe-me ver…
guard-both = Agora os dois lados recebem aviso de erros graves.
guard-one = Agora { WORD($side, "the") } recebem aviso de erros graves.
guard-nobody = Agora ninguém recebe aviso de erros graves.
guard-choose-again = Quer mudar o lance?
    .aloud = Quer mudar o lance? Para desfazer o lance, aperte o botão verde.
guard-answer-first = Primeiro decida: mudar o lance (sim) ou manter (não).
guard-missed-mate = Espere: você tinha um xeque-mate.
guard-missed = Espere: você tinha um lance muito melhor.
review-against-clock = Termine a partida ou pause o relógio antes da revisão.

hint-ask-again = Peça outra dica para saber o que mover.
hint-piece = Mova { WORD($piece, "your") } de { $from }. Peça outra dica para ver o lance.
hint-move = { WORD($piece, "Your") } de { $from } vai para { $to }. Jogue { $move }.
    .aloud = Mova { WORD($piece, "your") } de { $from }. O lance é este: { $move }.
hint-defend = O outro lado tem uma ameaça. Descubra qual é e defenda-se.
hint-escape = Encontre o jeito mais seguro de sair do xeque.
hint-improve = Não encontrei nenhum ganho rápido. Veja se suas peças estão seguras e leve uma para uma casa melhor.
hint-mate = Você pode forçar o mate.
hint-draw = Você pode forçar o empate.
hint-hanging = Há uma peça sem defesa, e dá para capturá-la.
hint-exchange = Conte os atacantes e os defensores: uma captura ganha material.
hint-fork = Procure um garfo: uma peça que ataca duas.
hint-skewer = Procure um espeto: ataque uma peça que tenha outra atrás dela.
hint-discovered-attack = Uma das suas peças está na frente de outra. Quando ela sai, surge um ataque descoberto.
hint-pin = Procure uma cravada: uma peça que não pode sair sem expor outra mais valiosa.
hint-trapped = Uma peça tem poucas casas para fugir e pode ficar presa.
hint-promotion = Um peão consegue chegar à última fileira.
hint-guard = Uma peça tem só um defensor. Livre-se dele.
hint-mate-threat = Ameace mate: para se defender, o outro lado terá de entregar algo.
hint-material = Você pode ganhar material.

threat-found = A ameaça é { $moves }.
    .aloud = A ameaça é esta: { $moves }.
threat-none = Não encontrei ameaça de mate nem de ganho de material.
threat-in-check = Seu rei está em xeque: cuide disso primeiro.

proof-step-on = Avance para ver o resto.
retry-invitation = Encontre um lance melhor aqui. Se precisar, peça uma dica.
retry-good = Muito bem: esse é um bom lance.
retry-not-best = Existe um lance melhor.
retry-step-back = Tente outro lance.
retry-trying = { $move }: deixe-me ver…
retry-no-try = Você ainda não tentou nenhum lance. A partida em si fica como está.
retry-put-back = Sua última tentativa foi desfeita.
retry-only = Isto é só um exercício. Primeiro volte à partida.
retry-no-fault = Revise a partida e vá a um lance apontado como erro.
addressed = { $name }:

findings-count =
    { $count ->
        [0] Não encontrei nenhum lance que claramente perca material, permita um mate ou deixe passar uma dessas chances.
        [1] { $count } momento para aprender.
       *[other] { $count } momentos para aprender.
    }
finding-allows = ({ $move } permite { $moves }.)
    .aloud = O lance foi: { $move }. Pode vir isto em seguida: { $moves }.
finding-misses = ({ $move } deixa passar { $moves }.)
    .aloud = O lance foi: { $move }. Em vez disso, dava para jogar assim: { $moves }.
finding-stalemate = Isso leva ao afogamento: se um lado não tem lance e não está em xeque, é empate. ({ $move })
finding-repetition = Isso deixa a mesma posição aparecer pela terceira vez. Só empata, e você estava ganhando. ({ $move })
finding-unexplained = { $move } é um erro.
    .aloud = Este lance é um erro: { $move }.
finding-better = Era melhor jogar { $move }.
    .aloud = Havia um lance melhor: { $move }.
price =
    { $kind ->
       *[allows] Você perde { $men }.
        [misses] Você ganharia { $men }.
    }
price-trade =
    { $kind ->
       *[allows] Você perde { $men } em troca de { $given }.
        [misses] Você ganharia { $men } em troca de { $given }.
    }
price-vague =
    { $kind ->
       *[allows] Você perde material.
        [misses] Você ganharia material.
    }
price-item =
    { $count ->
        [1] { WORD($piece, "a") }
        [2] { WORD($piece, "two") } { WORD($piece, "plural") }
       *[other] { $count } { WORD($piece, "plural") }
    }

good-move = { $move } foi um bom lance.
    .aloud = Este foi um bom lance: { $move }.
good-mate = Esse foi um bom lance: você viu o mate. ({ $move })
good-forced-mate = Esse foi um bom lance: força o mate em { $moves } lances. ({ $move })
good-hanging = Esse foi um bom lance: você viu que { WORD($piece, "the") } estava sem defesa. ({ $move })
good-exchange = Esse foi um bom lance: você contou os atacantes e os defensores. ({ $move })
good-fork = Esse foi um bom lance: um garfo, que ataca duas peças de uma vez. ({ $move })
good-skewer = Esse foi um bom lance: um espeto, que ataca uma peça através de outra. ({ $move })
good-discovered-attack = Esse foi um bom lance: abre caminho para o ataque de outra peça. ({ $move })
good-pin = Esse foi um bom lance: aproveita uma cravada. ({ $move })
good-trapped = Esse foi um bom lance: prende uma peça, que fica sem casa segura. ({ $move })
good-promotion = Esse foi um bom lance: seu peão conseguiu passar. ({ $move })
good-guard = Esse foi um bom lance: tira um defensor do caminho. ({ $move })
good-mate-threat = Esse foi um bom lance: ameaça mate. ({ $move })
good-gain = Esse lance ganha { $men }.
good-gain-trade = Esse lance ganha { $men } em troca de { $given }.

habit-leaves-piece =
    { $count ->
        [1] Você deixou uma peça sem defesa uma vez.
        [2] Você deixou uma peça sem defesa duas vezes.
       *[other] Você deixou uma peça sem defesa { $count } vezes.
    } Antes de cada lance, veja o que o outro lado pode capturar.
habit-misses-free-piece =
    { $count ->
        [1] Você deixou de capturar uma peça sem defesa uma vez.
        [2] Você deixou de capturar uma peça sem defesa duas vezes.
       *[other] Você deixou de capturar uma peça sem defesa { $count } vezes.
    } Antes de cada lance, olhe tudo o que você pode capturar.
habit-allows-mate =
    { $count ->
        [1] Você permitiu um mate uma vez.
        [2] Você permitiu um mate duas vezes.
       *[other] Você permitiu um mate { $count } vezes.
    } Antes de cada lance, olhe os xeques que o outro lado pode dar.
habit-misses-mate =
    { $count ->
        [1] Você deixou passar um mate uma vez.
        [2] Você deixou passar um mate duas vezes.
       *[other] Você deixou passar um mate { $count } vezes.
    } Antes de cada lance, olhe todos os xeques que você pode dar.
habit-allows-draw =
    { $count ->
        [1] Você permitiu um empate uma vez.
        [2] Você permitiu um empate duas vezes.
       *[other] Você permitiu um empate { $count } vezes.
    } Quando estiver ganhando, deixe sempre um lance para o outro lado e mantenha seu rei longe de xeques e repetições.
habit-loses-exchange =
    { $count ->
        [1] Em uma troca, você perdeu mais do que ganhou.
        [2] Em duas trocas, você perdeu mais do que ganhou.
       *[other] Em { $count } trocas, você perdeu mais do que ganhou.
    } Conte os atacantes e os defensores, e veja quanto vale cada um.
habit-allows-fork =
    { $count ->
        [1] Você permitiu um garfo uma vez.
        [2] Você permitiu um garfo duas vezes.
       *[other] Você permitiu um garfo { $count } vezes.
    } Procure as casas de onde uma peça poderia atacar duas das suas.
habit-allows-line-up =
    { $count ->
        [1] Você permitiu uma cravada, um espeto ou um ataque descoberto uma vez.
        [2] Você permitiu uma cravada, um espeto ou um ataque descoberto duas vezes.
       *[other] Você permitiu uma cravada, um espeto ou um ataque descoberto { $count } vezes.
    } Siga com os olhos as linhas de cada bispo, torre e dama.
habit-leaves-pawn =
    { $count ->
        [1] Você deixou um peão sem defesa uma vez.
        [2] Você deixou um peão sem defesa duas vezes.
       *[other] Você deixou um peão sem defesa { $count } vezes.
    } Antes de cada lance, veja o que o outro lado pode capturar.
habit-allows-tactic =
    { $count ->
        [1] Você deixou o outro lado ganhar material uma vez.
        [2] Você deixou o outro lado ganhar material duas vezes.
       *[other] Você deixou o outro lado ganhar material { $count } vezes.
    } Antes de cada lance, pense no que o outro lado quer fazer.
habit-misses-tactic =
    { $count ->
        [1] Você perdeu a chance de ganhar material uma vez.
        [2] Você perdeu a chance de ganhar material duas vezes.
       *[other] Você perdeu a chance de ganhar material { $count } vezes.
    } Olhe primeiro seus xeques, capturas e ameaças.
finding-dead-position = Isso joga a vitória fora: chega-se a uma posição em que ninguém pode dar mate, e é empate. ({ $move })
hint-resist = O outro lado pode forçar o mate. Ache o lance que resiste por mais tempo: talvez o mate passe despercebido.
hint-shelter = Seu rei corre grande perigo. Ache o lance que resiste por mais tempo.
