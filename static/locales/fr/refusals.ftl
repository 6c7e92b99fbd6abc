illegal-no-piece = Il n’y a pas de pièce en { $from }.
illegal-opponents-piece = C’est { WORD($side, "to-the") } de jouer, et { WORD($piece, "the") } en { $from } appartient { WORD($opponent, "to-the") }.
illegal-same-square = { WORD($piece, "Your") } en { $from } doit aller sur une autre case : on n’a pas le droit de passer son tour.
illegal-wrong-shape =
    { $piece ->
        [knight] Ton cavalier en { $from } ne peut pas aller en { $to } : un cavalier se déplace en L, deux cases tout droit puis une sur le côté.
        [bishop] Ton fou en { $from } ne peut pas aller en { $to } : un fou se déplace seulement en diagonale.
        [rook] Ta tour en { $from } ne peut pas aller en { $to } : une tour se déplace seulement sur sa rangée ou sa colonne.
        [queen] Ta dame en { $from } ne peut pas aller en { $to } : une dame va en ligne droite, sur une rangée, une colonne ou une diagonale.
        [king] Ton roi en { $from } ne peut pas aller en { $to } : un roi se déplace d’une seule case, dans n’importe quelle direction.
       *[pawn] Ton pion en { $from } ne peut pas aller en { $to } : un pion avance tout droit, et prend d’une case en diagonale.
    }
illegal-blocked =
    { $yours ->
        [yes] { WORD($piece, "Your") } en { $from } ne peut pas aller en { $to } : { WORD($other, "your") } en { $at } barre la route, et seul un cavalier peut sauter.
       *[no] { WORD($piece, "Your") } en { $from } ne peut pas aller en { $to } : { WORD($other, "the") } en { $at } barre la route, et seul un cavalier peut sauter.
    }
illegal-own-piece = { WORD($piece, "Your") } en { $from } ne peut pas aller en { $to } : { WORD($other, "your") } occupe déjà cette case.
illegal-pawn-backwards = Ton pion en { $from } ne peut pas reculer en { $to } : les pions vont toujours vers l’avant.
illegal-pawn-sideways = Ton pion en { $from } ne peut pas aller de côté en { $to } : les pions vont toujours vers l’avant.
illegal-pawn-too-far = Ton pion en { $from } ne peut pas aller en { $to } : un pion avance d’une case, ou de deux à son premier coup.
illegal-pawn-late-double-step = Ton pion en { $from } ne peut avancer que d’une case : avancer de deux n’est permis que depuis sa case de départ.
illegal-pawn-blocked =
    { $yours ->
        [yes] Ton pion en { $from } est bloqué par { WORD($other, "your") } en { $at } : un pion ne saute pas, et ne prend qu’en diagonale.
       *[no] Ton pion en { $from } est bloqué par { WORD($other, "the") } en { $at } : un pion ne saute pas, et ne prend qu’en diagonale.
    }
illegal-pawn-takes-nothing = Ton pion en { $from } ne va en diagonale que pour prendre, et il n’y a rien à prendre en { $to }.
illegal-en-passant-too-late = Trop tard pour prendre en passant le pion en { $at } : c’est permis seulement juste après son avance de deux cases.
illegal-en-passant-single-step = Le pion en { $at } ne peut pas être pris en passant : il est arrivé là en avançant d’une case, pas de deux.
illegal-en-passant-exposes = Ton pion en { $from } ne peut pas prendre en passant : une fois les deux pions partis, { WORD($other, "the") } en { $at } attaquerait ton roi.
illegal-pinned = { WORD($piece, "Your") } en { $from } est { WORD($piece, "pinned") } : { WORD($other, "the") } en { $at } attaquerait ton roi.
illegal-check-ignored = Ton roi est mis en échec par { WORD($other, "the") } en { $at }, et jouer { WORD($piece, "your") } de { $from } en { $to } ne pare pas cet échec.
illegal-double-check = Ton roi est mis en échec double par { $pieces } : seul le roi peut bouger.
illegal-double-check-item = { WORD($other, "the") } en { $at }
illegal-into-check = Ton roi ne peut pas aller en { $to } : { WORD($other, "the") } en { $at } attaque cette case.
illegal-still-in-check = En { $to }, ton roi serait encore mis en échec par { WORD($other, "the") } en { $at }.
illegal-defended = Ton roi ne peut pas prendre { WORD($victim, "the") } en { $to } : { WORD($other, "the") } en { $at } { WORD($victim, "it") } protège.
illegal-kings-touch = Ton roi ne peut pas aller en { $to }, à côté du roi en { $at } : les rois ne se touchent jamais.
illegal-promotion =
    { $new ->
        [king] Ton pion ne peut pas devenir un roi en { $to } : choisis une dame, une tour, un fou ou un cavalier.
       *[pawn] Ton pion ne peut pas rester un pion en { $to } : choisis une dame, une tour, un fou ou un cavalier.
    }
illegal-not-a-promotion = Pas de promotion en { $to } pour { WORD($piece, "your") } en { $from } : seul un pion qui atteint la dernière rangée est promu.

castling-no-right = Tu ne peux pas faire le { WORD($wing) } : dans cette position, tu n’en as pas le droit.
castling-never-held = Tu ne peux pas faire le { WORD($wing) } : cette partie a commencé sans ce droit.
castling-twice = Tu ne peux pas faire le { WORD($wing) } : tu as déjà roqué une fois.
castling-king-moved = Tu ne peux pas faire le { WORD($wing) } : ton roi a bougé au coup { $number }, et le ramener à sa place n’y change rien.
castling-rook-moved = Tu ne peux pas faire le { WORD($wing) } : ta tour a quitté { $at } au coup { $number }, et la ramener à sa place n’y change rien.
castling-rook-captured = Tu ne peux pas faire le { WORD($wing) } : ta tour en { $at } a été prise.
castling-blocked =
    { $yours ->
        [yes] Tu ne peux pas faire le { WORD($wing) } : { WORD($other, "your") } en { $at } barre la route.
       *[no] Tu ne peux pas faire le { WORD($wing) } : { WORD($other, "the") } en { $at } barre la route.
    }
castling-out-of-check = Tu ne peux pas faire le { WORD($wing) } : ton roi est mis en échec par { WORD($other, "the") } en { $at }.
castling-through-check = Tu ne peux pas faire le { WORD($wing) } : ton roi passerait par { $to }, une case attaquée par { WORD($other, "the") } en { $at }.
castling-into-check = Tu ne peux pas faire le { WORD($wing) } : en arrivant en { $to }, ton roi serait mis en échec par { WORD($other, "the") } en { $at }.

stuck-hemmed-in = { WORD($piece, "Your") } en { $from } ne peut pas bouger : tes propres pièces lui barrent la route.
stuck-in-check = { WORD($piece, "Your") } en { $from } ne peut pas bouger : aucun de ses coups ne pare l’échec { WORD($other, "of-the") } en { $at }.
stuck-king = Ton roi en { $from } n’a aucune case sûre.
stuck-covered = { WORD($other, "The") } en { $at } contrôle { $squares }.

entry-not-a-move = « { $text } » n’est pas un coup. Un coup s’écrit comme e2e4, { $example } ou O-O.
entry-off-board = La case { $square } n’existe pas : les colonnes vont de a à h, et les rangées de 1 à 8.
entry-none-on-file = Tu n’as pas de { WORD($piece) } sur la colonne { $file }.
entry-none-on-rank = Tu n’as pas de { WORD($piece) } sur la rangée { $rank }.
entry-no-such-piece = Tu n’as pas de { WORD($piece) } pour jouer ce coup.
entry-other-piece = Ta pièce en { $square } est { WORD($piece, "a") }, pas { WORD($named, "a") }.
entry-none-reaches =
    { $piece ->
        [knight] Tes cavaliers en { $squares } ne peuvent pas aller en { $to } : un cavalier se déplace en L, deux cases tout droit puis une sur le côté.
        [bishop] Tes fous en { $squares } ne peuvent pas aller en { $to } : un fou se déplace seulement en diagonale.
        [rook] Tes tours en { $squares } ne peuvent pas aller en { $to } : une tour se déplace seulement sur sa rangée ou sa colonne.
        [queen] Tes dames en { $squares } ne peuvent pas aller en { $to } : une dame va en ligne droite, sur une rangée, une colonne ou une diagonale.
       *[pawn] Tes pions en { $squares } ne peuvent pas aller en { $to } : un pion avance tout droit, et prend d’une case en diagonale.
    }
entry-ambiguous = Cela peut être { $pieces }. Précise : { $moves }.
entry-ambiguous-item = { WORD($piece, "your") } en { $from }
entry-foreign-letter = Ici, { $letter } n’est pas une pièce. Les lettres sont { $king } roi, { $queen } dame, { $rook } tour, { $bishop } fou, { $knight } cavalier. La colonne d’un pion s’écrit en minuscule.
entry-nothing-to-take = Il n’y a rien à prendre en { $square }.
entry-wrong-number = Ce n’est pas le bon numéro : le prochain coup est { $number } pour { WORD($side, "the") }.
entry-nothing-played = Rien n’a été joué. Au coup { $number } { $text } :
entry-out-of-turn = Ce coup est pour l’autre camp : c’est { WORD($side, "to-the") } de jouer.
