illegal-no-piece = Não há nenhuma peça em { $from }.
illegal-opponents-piece = É a vez { WORD($side, "of-the") }, e { WORD($piece, "the") } de { $from } é { WORD($opponent, "of-the") }.
illegal-same-square = { WORD($piece, "Your") } de { $from } precisa ir para outra casa: não vale passar a vez.
illegal-wrong-shape =
    { $piece ->
        [knight] Seu cavalo de { $from } não chega a { $to }: o cavalo anda em L, duas casas numa direção e uma para o lado.
        [bishop] Seu bispo de { $from } não chega a { $to }: o bispo só anda na diagonal.
        [rook] Sua torre de { $from } não chega a { $to }: a torre só anda pela fileira ou pela coluna em que está.
        [queen] Sua dama de { $from } não chega a { $to }: a dama anda em linha reta, pela fileira, coluna ou diagonal.
        [king] Seu rei de { $from } não chega a { $to }: o rei anda uma casa, em qualquer direção.
       *[pawn] Seu peão de { $from } não chega a { $to }: o peão anda reto para a frente e captura uma casa na diagonal.
    }
illegal-blocked =
    { $yours ->
        [yes] { WORD($piece, "Your") } de { $from } não chega a { $to }: { WORD($other, "your") } de { $at } está no caminho, e só o cavalo pode pular.
       *[no] { WORD($piece, "Your") } de { $from } não chega a { $to }: { WORD($other, "the") } de { $at } está no caminho, e só o cavalo pode pular.
    }
illegal-own-piece = { WORD($piece, "Your") } de { $from } não pode ir para { $to }: { WORD($other, "your") } já ocupa essa casa.
illegal-pawn-backwards = Seu peão de { $from } não pode voltar para { $to }: os peões só andam para a frente.
illegal-pawn-sideways = Seu peão de { $from } não pode andar de lado até { $to }: os peões só andam para a frente.
illegal-pawn-too-far = Seu peão de { $from } não chega a { $to }: o peão anda uma casa, ou duas no primeiro lance dele.
illegal-pawn-late-double-step = Seu peão de { $from } só pode andar uma casa: andar duas só vale saindo da casa inicial.
illegal-pawn-blocked =
    { $yours ->
        [yes] Seu peão de { $from } está bloqueado { WORD($other, "by-your") } de { $at }: o peão não pula e só captura na diagonal.
       *[no] Seu peão de { $from } está bloqueado { WORD($other, "by-the") } de { $at }: o peão não pula e só captura na diagonal.
    }
illegal-pawn-takes-nothing = Seu peão de { $from } só anda na diagonal para capturar, e não há nada para capturar em { $to }.
illegal-en-passant-too-late = É tarde demais para capturar o peão de { $at } en passant: isso só vale logo depois que ele anda duas casas.
illegal-en-passant-single-step = O peão de { $at } não pode ser capturado en passant: ele chegou ali andando uma casa, e não duas.
illegal-en-passant-exposes = Seu peão de { $from } não pode capturar en passant: sem os dois peões no caminho, { WORD($other, "the") } de { $at } atacaria seu rei.
illegal-pinned = { WORD($piece, "Your") } de { $from } está { WORD($piece, "pinned") }: { WORD($other, "the") } de { $at } atacaria seu rei.
illegal-check-ignored = Seu rei está levando xeque { WORD($other, "of-the") } de { $at }, e mover { WORD($piece, "your") } de { $from } para { $to } não resolve isso.
illegal-double-check = Seu rei está levando xeque duplo, { $pieces }, então só o rei pode se mover.
illegal-double-check-item = { WORD($other, "of-the") } de { $at }
illegal-into-check = Seu rei não pode ir para { $to }: { WORD($other, "the") } de { $at } ataca essa casa.
illegal-still-in-check = Em { $to }, seu rei continuaria levando xeque { WORD($other, "of-the") } de { $at }.
illegal-defended = Seu rei não pode capturar { WORD($victim, "the") } de { $to }: { WORD($other, "the") } de { $at } defende essa peça.
illegal-kings-touch = Seu rei não pode ir para { $to }, junto ao rei de { $at }: os reis nunca ficam lado a lado.
illegal-promotion =
    { $new ->
        [king] Seu peão não pode virar rei em { $to }: escolha dama, torre, bispo ou cavalo.
       *[pawn] Seu peão não pode continuar sendo peão em { $to }: escolha dama, torre, bispo ou cavalo.
    }
illegal-not-a-promotion = Você não pode promover { WORD($piece, "your") } de { $from } em { $to }: isso só vale para o peão que chega à última fileira.

castling-no-right = Você não pode fazer o { WORD($wing) }: esse direito não existe nesta posição.
castling-never-held = Você não pode fazer o { WORD($wing) }: esta partida começou sem esse direito.
castling-twice = Você não pode fazer o { WORD($wing) }: seu roque já foi feito, e só vale uma vez.
castling-king-moved = Você não pode fazer o { WORD($wing) }: seu rei se moveu no lance { $number }, e voltar à casa inicial não devolve o direito.
castling-rook-moved = Você não pode fazer o { WORD($wing) }: sua torre saiu de { $at } no lance { $number }, e voltar para lá não devolve o direito.
castling-rook-captured = Você não pode fazer o { WORD($wing) }: sua torre de { $at } foi capturada.
castling-blocked =
    { $yours ->
        [yes] Você não pode fazer o { WORD($wing) }: { WORD($other, "your") } de { $at } está no caminho.
       *[no] Você não pode fazer o { WORD($wing) }: { WORD($other, "the") } de { $at } está no caminho.
    }
castling-out-of-check = Você não pode fazer o { WORD($wing) }: seu rei está levando xeque { WORD($other, "of-the") } de { $at }.
castling-through-check = Você não pode fazer o { WORD($wing) }: seu rei passaria por { $to }, casa atacada { WORD($other, "by-the") } de { $at }.
castling-into-check = Você não pode fazer o { WORD($wing) }: seu rei pararia em { $to }, levando xeque { WORD($other, "of-the") } de { $at }.

stuck-hemmed-in = { WORD($piece, "Your") } de { $from } não pode se mover: suas próprias peças estão no caminho.
stuck-in-check = { WORD($piece, "Your") } de { $from } não pode se mover: essa peça não consegue parar o xeque { WORD($other, "of-the") } de { $at }.
stuck-king = Seu rei de { $from } não tem nenhuma casa segura.
stuck-covered = { WORD($other, "The") } de { $at } controla { $squares }.

entry-not-a-move = “{ $text }” não é um lance. Os lances se escrevem assim: e2e4, { $example } ou O-O.
entry-off-board = A casa { $square } não existe: as colunas vão de “a” até “h”, e as fileiras, de 1 até 8.
entry-none-on-file = Você não tem { WORD($piece, "no") } na coluna “{ $file }”.
entry-none-on-rank = Você não tem { WORD($piece, "no") } na fileira { $rank }.
entry-no-such-piece = Você não tem { WORD($piece, "no") } para fazer esse lance.
entry-other-piece = Sua peça em { $square } é { WORD($piece, "a") }, não { WORD($named, "a") }.
entry-none-reaches =
    { $piece ->
        [knight] Seus cavalos de { $squares } não chegam a { $to }: o cavalo anda em L, duas casas numa direção e uma para o lado.
        [bishop] Seus bispos de { $squares } não chegam a { $to }: o bispo só anda na diagonal.
        [rook] Suas torres de { $squares } não chegam a { $to }: a torre só anda pela fileira ou pela coluna em que está.
        [queen] Suas damas de { $squares } não chegam a { $to }: a dama anda em linha reta, pela fileira, coluna ou diagonal.
       *[pawn] Seus peões de { $squares } não chegam a { $to }: o peão anda reto para a frente e captura uma casa na diagonal.
    }
entry-ambiguous = Pode ser { $pieces }. Diga qual: { $moves }.
entry-ambiguous-item = { WORD($piece, "your") } de { $from }
entry-foreign-letter = { $letter } não é uma peça aqui. As letras são { $king } rei, { $queen } dama, { $rook } torre, { $bishop } bispo, { $knight } cavalo. A coluna do peão vai em minúscula.
entry-nothing-to-take = Não há nada para capturar em { $square }.
entry-wrong-number = O número do lance não confere: o próximo é o lance { $number } { WORD($side, "of-the") }.
entry-nothing-played = Nada foi jogado. Em { $number } { $text }:
entry-out-of-turn = Esse lance é do outro lado: a vez é { WORD($side, "of-the") }.
