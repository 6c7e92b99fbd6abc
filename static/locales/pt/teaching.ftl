sheet-set = Exercícios
set-size =
    { $count ->
        [0] Não há nenhum exercício aqui.
        [1] { $count } exercício
       *[other] { $count } exercícios
    }
set-practise = Treinar
set-print = Imprimir atividade
set-copy-link = Copiar link
set-show-code = Mostrar código QR
set-back = Voltar
set-downloaded = Os exercícios foram baixados em um arquivo PGN.
set-link-copied = Link copiado. Quem o abrir recebe estes exercícios.
set-too-large = Esta lista é grande demais para um link ou um código QR. Baixe-a em PGN.
set-code-scan = Aponte uma câmera para cá para abrir os exercícios.
set-code-too-long = Esta lista é grande demais para um código QR. Copie este link ou faça listas menores.
set-in-console = Este link tem uma lista de exercícios. Abra-o em um navegador.

import-as-set =
    { $count ->
        [1] Abrir como { $count } exercício
       *[other] Abrir como { $count } exercícios
    }
set-faults =
    { $count ->
        [1] { $count } item do arquivo tem um problema, indicado abaixo.
       *[other] { $count } itens do arquivo têm problemas, indicados abaixo.
    }
set-no-solution = A partida { $game } não tem solução: não há lances nela, ou todos estão marcados como ruins.
set-too-many-moves = A partida { $game } tem mais de { $plies } meios-lances, que é o limite para um exercício.

sheet-own-set = Meus exercícios
own-set-from-board = Adicionar a posição do tabuleiro
own-set-from-file = Abrir arquivo de exercícios
own-set-add = Adicionar a Meus exercícios
own-set-title = Título
own-set-caption = Legenda do exercício { $number }
own-set-earlier = Mover o exercício { $number } para cima
own-set-later = Mover o exercício { $number } para baixo
own-set-remove = Remover o exercício { $number }
own-set-restored = Os exercícios da cópia de segurança estão em “Meus exercícios”.

compose-play = Jogue a solução: primeiro o lance { WORD($side, "of-the") } e depois as respostas, se houver.
compose-line = A linha termina com { $move }. Mude o tamanho dela com as setas ou continue jogando.
    .aloud = O último lance é este: { $move }. Mude o tamanho com as setas ou continue jogando.
compose-no-move = Não há nenhum lance legal aqui, então não há o que resolver.
compose-solution = Solução
compose-shorter = Um lance a menos
compose-longer = Um lance a mais
compose-caption = Legenda
compose-another = Outra linha
compose-add = Adicionar

worksheet-first = Do exercício
worksheet-last = Até o exercício
worksheet-bad-range = Informe dois números de 1 a { $count }, o menor primeiro.
worksheet-name = Nome:
worksheet-answer = Resposta:
worksheet-to-move = { WORD($side, "The") } jogam
worksheet-answers = Respostas: { $title }

share-copy-picture = Copiar imagem
share-download-picture = Baixar imagem
picture-copied = Imagem copiada.
picture-downloaded = A posição foi baixada como imagem.
picture-not-copied = O navegador não permitiu copiar a imagem. Use “Baixar imagem”.
picture-not-made = O navegador não conseguiu criar a imagem.
own-set-there-already = Isso já estava em “Meus exercícios”.
own-set-new-caption = Isso já estava em “Meus exercícios”, e agora tem a nova legenda.
set-whole-game = A partida { $game } é uma partida inteira, sem nenhuma posição marcada como exercício.
worksheet-checking = Verificando os exercícios. Pendentes: { $count }.
list-no-solution = Linha { $line }: a posição não tem solução. Não há lances depois dela, ou todos estão marcados como ruins.
