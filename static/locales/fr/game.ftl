player-unnamed = { WORD($side, "player") }
player-computer = { WORD($level) }
player-rated = { WORD($step) } { $points }
game-opened =
    { $moves ->
        [one] Tu as ouvert une partie de { $moves } coup.
       *[other] Tu as ouvert une partie de { $moves } coups.
    }
game-chess960 = Chess960, position { $number }.
game-goes-on = La partie continue.
colours-change = On change de couleur.
match-stands = Score du match : { $white } { $first }, { $black } { $second }.
match-level = Le match est à égalité : { $points } partout.
match-led-by-name = { $name } mène { $first } à { $second }.
match-led-by-side = La personne qui a maintenant { WORD($side, "the") } mène { $first } à { $second }.

turn-of =
    { $check ->
        [yes] Trait { WORD($side, "to-the") }, qui sont en échec.
       *[no] Trait { WORD($side, "to-the") }.
    }
turn-yours = À toi de jouer, avec { WORD($side, "the") }.
turn-friends = C’est { WORD($side, "to-the") } de jouer.
turn-computers = C’est à l’ordinateur de jouer.
turn-computers-paused = C’est à l’ordinateur de jouer. Relance la pendule, et il jouera.
seat-not-here = C’est { WORD($side, "to-the") } de décider, et ils ne jouent pas sur cet écran.
seat-friend = C’est { WORD($side, "to-the") } de jouer, et ils jouent par lien. Envoie ton lien, puis ouvre celui que tu recevras.
seat-both-here = Les deux camps jouent maintenant sur cet écran.
seat-computer = L’ordinateur a { WORD($side, "the") } et joue au niveau { $number }, { WORD($level) }.
seat-rated = L’ordinateur a { WORD($side, "the") } et joue avec une force de { $points }, { WORD($step) }.
engine-lost = Le moteur ne répond pas : vérifie la connexion. Arbiter continue d’essayer.
engine-computer-delayed = Pour jouer les deux camps, tape « computer off ».
engine-blunder-check-delayed = On ne sait pas encore si le dernier coup est une gaffe.
engine-back = Le moteur fonctionne de nouveau.

clock-times =
    { $running ->
        [yes] Blancs { $white }, Noirs { $black }.
       *[no] Blancs { $white }, Noirs { $black }, pendule arrêtée.
    }
clock-is-paused = La pendule est en pause.
clock-how-to-resume = Relance-la ou joue un coup.
clock-is-running = La pendule { WORD($side, "of-the") } tourne.
clock-awaits-first-move = La pendule démarre au premier coup.
clock-not-by-link = Dans une partie par lien, la pendule ne tourne pas.

nothing-asked = Aucune question n’attend de réponse.
confirm-resignation = { WORD($side, "The") } abandonnent-ils vraiment ?
how-to-answer = Réponds oui ou non.
take-back-asked = { WORD($side, "The") } demandent à reprendre leur coup. { WORD($opponent, "The") } acceptent-ils ?
take-back-refused = { WORD($side, "The") } refusent que le coup soit repris.
draw-offered = { WORD($side, "The") } proposent la nulle.
how-to-answer-offer = { WORD($side, "The") } peuvent accepter, refuser ou continuer à jouer.
draw-declined = { WORD($side, "The") } refusent la nulle. La partie continue.
claim-threefold = { WORD($side, "The") } peuvent réclamer la nulle : cette position est apparue après { $moments }.
    .aloud = { WORD($side, "The") } peuvent réclamer la nulle. Cette position est apparue trois fois.
claim-threefold-declaring = { WORD($side, "The") } peuvent réclamer la nulle en annonçant { $move } : cette position est apparue après { $moments }.
    .aloud = { WORD($side, "The") } peuvent réclamer la nulle. Il faut annoncer ce coup : { $move }. Il amène la même position pour la troisième fois.
claim-moment-start = la mise en place
claim-fifty = { WORD($side, "The") } peuvent réclamer la nulle : cela fait cinquante coups chacun sans prise ni coup de pion.
claim-fifty-declaring = { WORD($side, "The") } peuvent réclamer la nulle en annonçant { $move } : cela fait cinquante coups chacun sans prise ni coup de pion.
    .aloud = { WORD($side, "The") } peuvent réclamer la nulle. Il faut annoncer ce coup : { $move }. Cela fera cinquante coups chacun sans prise ni coup de pion.
wrong-claim =
    { $moves ->
        [one] Pas de nulle : cette position est apparue { COUNT($times, "une") } fois, et non trois, et on compte { $moves } coup sans prise ni coup de pion, et non cinquante.
       *[other] Pas de nulle : cette position est apparue { COUNT($times, "une") } fois, et non trois, et on compte { $moves } coups sans prise ni coup de pion, et non cinquante.
    }
wrong-claim-declaring =
    { $moves ->
        [one] Pas de nulle : avec { $move }, la position est apparue { COUNT($times, "une") } fois, et non trois, et on compte { $moves } coup sans prise ni coup de pion, et non cinquante.
       *[other] Pas de nulle : avec { $move }, la position est apparue { COUNT($times, "une") } fois, et non trois, et on compte { $moves } coups sans prise ni coup de pion, et non cinquante.
    }
    .aloud = Ce coup a été annoncé : { $move }. { wrong-claim }

ended-mate = { WORD($piece, "The") } en { $square } mate le roi { WORD($side) }, qui ne peut pas s’échapper.
ended-double-mate = { WORD($piece, "The") } en { $square } et { WORD($other, "the") } en { $at } matent le roi { WORD($side) }, qui ne peut pas s’échapper.
ended-winner = { WORD($side, "The") } gagnent.
ended-stalemate = Pat : { WORD($side, "the") } n’ont aucun coup légal, mais ne sont pas en échec. La partie est nulle.
ended-dead =
    { $proof ->
        [material] Position morte : aucun camp ne peut mater, car il reste trop peu de matériel. La partie est nulle.
        [walls] Position morte : aucun camp ne peut mater, car les pions bloqués ferment tout passage. La partie est nulle.
       *[every-line] Position morte : aucun camp ne peut mater, car aucune suite de coups légaux ne mène au mat. La partie est nulle.
    }
ended-fivefold = La même position est apparue cinq fois. La partie est nulle.
ended-seventy-five-moves = Chaque camp a joué soixante-quinze coups sans prise ni coup de pion. La partie est nulle.
ended-threefold = Nulle réclamée : la même position est apparue trois fois.
ended-fifty-moves = Nulle réclamée : chaque camp a joué cinquante coups sans prise ni coup de pion.
ended-agreed = Les deux camps sont d’accord : la partie est nulle.
ended-resigned = { WORD($side, "The") } ont abandonné. { WORD($opponent, "The") } gagnent.
ended-resigned-drawn =
    { $proof ->
        [material] { WORD($side, "The") } ont abandonné, mais la partie est nulle : { WORD($opponent, "the") } ne peuvent pas mater, car il reste trop peu de matériel.
        [walls] { WORD($side, "The") } ont abandonné, mais la partie est nulle : { WORD($opponent, "the") } ne peuvent pas mater, car les pions bloqués ferment tout passage.
       *[every-line] { WORD($side, "The") } ont abandonné, mais la partie est nulle : { WORD($opponent, "the") } ne peuvent mater par aucune suite de coups légaux.
    }
ended-flag = { WORD($side, "The") } n’ont plus de temps. { WORD($opponent, "The") } gagnent.
ended-flag-drawn =
    { $proof ->
        [material] { WORD($side, "The") } n’ont plus de temps, mais la partie est nulle : { WORD($opponent, "the") } ne peuvent pas mater, car il reste trop peu de matériel.
        [walls] { WORD($side, "The") } n’ont plus de temps, mais la partie est nulle : { WORD($opponent, "the") } ne peuvent pas mater, car les pions bloqués ferment tout passage.
       *[every-line] { WORD($side, "The") } n’ont plus de temps, mais la partie est nulle : { WORD($opponent, "the") } ne peuvent mater par aucune suite de coups légaux.
    }
ended-recorded-win = D’après le résultat noté, { WORD($side, "the") } ont gagné.
ended-recorded-draw = D’après le résultat noté, la partie est nulle.

objection-over = La partie est terminée.
objection-nothing-to-take-back = Il n’y a aucun coup à reprendre.
objection-already-sent = Ce qui a été envoyé par lien ne peut pas être repris.
objection-past-is-closed = Tu regardes une position passée, qui ne peut pas changer tant que la pendule tourne. Reviens à la partie, ou mets-la en pause.
objection-not-ours = Cette partie ne change qu’avec les coups de ses propres joueurs. Tu peux quand même essayer des variantes.
objection-no-move-here = Pour cela, il faut un coup, et aucun n’a été joué ici.
objection-no-variation = C’est la ligne principale, pas une variante.
objection-tree-full = Une partie contient au plus { $plies } demi-coups, et { $depth } niveaux de variantes.
objection-nothing-to-redo = Il n’y a aucun coup à rétablir.
objection-too-early = Pour proposer la nulle, il faut que chaque camp ait joué un coup.
objection-already-offered = La proposition de nulle { WORD($side, "of-the") } tient toujours.
objection-no-offer = Personne n’a proposé la nulle.
objection-no-clock = Cette partie se joue sans pendule.
objection-clock-not-running = La pendule ne tourne pas.
objection-clock-running = La pendule tourne déjà.
