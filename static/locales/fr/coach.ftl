coach-thinking = Voyons voir…
guard-both = Les deux camps sont maintenant avertis en cas de gaffe.
guard-one = { WORD($side, "The") } sont maintenant avertis en cas de gaffe.
guard-nobody = Plus personne n’est averti en cas de gaffe.
guard-choose-again = Tu veux changer de coup ?
    .aloud = Tu veux changer de coup ? Pour reprendre ton coup, appuie sur le bouton vert.
guard-answer-first = Décide d’abord : changer de coup (oui) ou le garder (non).
guard-missed-mate = Attends : tu pouvais faire échec et mat.
guard-missed = Attends : tu avais un bien meilleur coup.
review-against-clock = Avant le bilan, termine la partie ou mets la pendule en pause.

hint-ask-again = Redemande pour connaître la pièce.
hint-piece = Déplace { WORD($piece, "your") } qui est en { $from }. Redemande pour connaître le coup.
hint-move = { WORD($piece, "Your") } va de { $from } en { $to }. Joue { $move }.
    .aloud = C’est { WORD($piece, "your") } en { $from } qui doit jouer. Voici le coup : { $move }.
hint-defend = Ton adversaire a une menace. Trouve-la et défends-toi.
hint-escape = Trouve la façon la plus sûre de parer l’échec.
hint-improve = Pas de gain rapide en vue. Vérifie que tes pièces sont en sécurité, puis améliores-en une.
hint-mate = Tu peux forcer le mat.
hint-draw = Tu peux forcer la nulle.
hint-hanging = Quelque chose n’est pas protégé, et tu peux le prendre.
hint-exchange = Compte les attaquants et les défenseurs : une prise gagne du matériel.
hint-fork = Cherche une fourchette : une pièce qui en attaque deux.
hint-skewer = Cherche une enfilade : attaque une pièce qui en cache une autre.
hint-discovered-attack = Une de tes pièces barre la route à une autre. Déplace-la : c’est une attaque à la découverte.
hint-pin = Cherche un clouage : une pièce qui ne peut pas bouger sans en exposer une plus précieuse.
hint-trapped = Une pièce manque de cases : tu peux l’enfermer.
hint-promotion = Un pion peut aller jusqu’au bout.
hint-guard = Quelque chose n’a qu’un seul défenseur. Débarrasse-toi de ce défenseur.
hint-mate-threat = Crée une menace de mat : ton adversaire devra donner quelque chose pour l’éviter.
hint-material = Tu peux gagner du matériel.

threat-found = La menace est { $moves }.
    .aloud = Voici la menace : { $moves }.
threat-none = Pas de menace de mat ni de gain de matériel en vue.
threat-in-check = Ton roi est en échec : occupe-toi d’abord de ça.

proof-step-on = Avance pour voir la suite.
retry-invitation = Trouve un meilleur coup ici. Si tu ne trouves pas, demande un indice.
retry-good = Bravo, c’est un bon coup.
retry-not-best = Il y a un meilleur coup.
retry-step-back = Essaie un autre coup.
retry-trying = { $move } : voyons voir…
retry-no-try = Tu n’as pas encore essayé de coup. La partie, elle, ne change pas.
retry-put-back = Ton dernier essai est annulé.
retry-only = Ce n’est qu’un exercice. Reviens d’abord à la partie.
retry-no-fault = Fais le bilan de la partie, puis va à un coup signalé comme une erreur.
addressed = { $name } :

findings-count =
    { $count ->
        [0] Aucune erreur nette n’a été trouvée : ni matériel perdu, ni gain raté, ni mat oublié.
        [one] { $count } moment à retenir.
       *[other] { $count } moments à retenir.
    }
finding-allows = ({ $move } permet { $moves }.)
    .aloud = Voici le coup joué : { $move }. Voici ce qui peut suivre : { $moves }.
finding-misses = ({ $move } passe à côté de { $moves }.)
    .aloud = Voici le coup joué : { $move }. Voici ce qui était possible : { $moves }.
finding-stalemate = Cela mène au pat : quand on ne peut plus jouer et qu’on n’est pas en échec, la partie est nulle. ({ $move })
finding-repetition = Cela laisse revenir la même position une troisième fois. Ce n’est qu’une nulle, alors que tu gagnais. ({ $move })
finding-unexplained = { $move } est une erreur.
    .aloud = Ce coup est une erreur : { $move }.
finding-better = Il valait mieux jouer { $move }.
    .aloud = Il y avait un meilleur coup : { $move }.
price =
    { $kind ->
       *[allows] Tu perds { $men }.
        [misses] Tu aurais gagné { $men }.
    }
price-trade =
    { $kind ->
       *[allows] Tu perds { $men } contre { $given }.
        [misses] Tu aurais gagné { $men } contre { $given }.
    }
price-vague =
    { $kind ->
       *[allows] Tu perds du matériel.
        [misses] Tu aurais gagné du matériel.
    }
price-item =
    { $count ->
        [1] { WORD($piece, "a") }
       *[other] { $count } { WORD($piece, "plural") }
    }

good-move = { $move } était un bon coup.
    .aloud = C’était un bon coup : { $move }.
good-mate = C’était un bon coup : tu as vu le mat. ({ $move })
good-forced-mate = C’était un bon coup : il force le mat en { $moves } coups. ({ $move })
good-hanging = C’était un bon coup : tu as vu que { WORD($piece, "the") } n’avait pas de défenseur. ({ $move })
good-exchange = C’était un bon coup : tu as compté les attaquants et les défenseurs. ({ $move })
good-fork = C’était un bon coup : une fourchette, qui attaque deux pièces à la fois. ({ $move })
good-skewer = C’était un bon coup : une enfilade, qui attaque une pièce à travers une autre. ({ $move })
good-discovered-attack = C’était un bon coup : il démasque l’attaque d’une autre pièce. ({ $move })
good-pin = C’était un bon coup : il profite d’un clouage. ({ $move })
good-trapped = C’était un bon coup : il enferme une pièce, qui n’a plus de case sûre. ({ $move })
good-promotion = C’était un bon coup : ton pion est allé jusqu’au bout. ({ $move })
good-guard = C’était un bon coup : il élimine un défenseur. ({ $move })
good-mate-threat = C’était un bon coup : il menace de faire mat. ({ $move })
good-gain = Ce coup gagne { $men }.
good-gain-trade = Ce coup gagne { $men } contre { $given }.

habit-leaves-piece =
    { $count ->
        [1] Une fois, tu as laissé une pièce sans protection.
        [2] Deux fois, tu as laissé une pièce sans protection.
       *[other] À { $count } reprises, tu as laissé une pièce sans protection.
    } Avant chaque coup, demande-toi ce que ton adversaire peut prendre.
habit-misses-free-piece =
    { $count ->
        [1] Une fois, tu as raté l’occasion de prendre une pièce sans protection.
        [2] Deux fois, tu as raté l’occasion de prendre une pièce sans protection.
       *[other] À { $count } reprises, tu as raté l’occasion de prendre une pièce sans protection.
    } Avant chaque coup, regarde tout ce que tu peux prendre.
habit-allows-mate =
    { $count ->
        [1] Une fois, tu as permis un mat.
        [2] Deux fois, tu as permis un mat.
       *[other] À { $count } reprises, tu as permis un mat.
    } Avant chaque coup, regarde les échecs que ton adversaire peut donner.
habit-misses-mate =
    { $count ->
        [1] Une fois, tu as raté un mat.
        [2] Deux fois, tu as raté un mat.
       *[other] À { $count } reprises, tu as raté un mat.
    } Avant chaque coup, regarde tous les échecs que tu peux donner.
habit-allows-draw =
    { $count ->
        [1] Une fois, tu as permis la nulle.
        [2] Deux fois, tu as permis la nulle.
       *[other] À { $count } reprises, tu as permis la nulle.
    } Quand tu as l’avantage, laisse un coup à ton adversaire, et mets ton roi à l’abri des échecs et des répétitions.
habit-loses-exchange =
    { $count ->
        [1] Une fois, tu as permis un échange qui t’a coûté plus qu’il ne t’a rapporté.
        [2] Deux fois, tu as permis un échange qui t’a coûté plus qu’il ne t’a rapporté.
       *[other] À { $count } reprises, tu as permis un échange qui t’a coûté plus qu’il ne t’a rapporté.
    } Compte les attaquants, les défenseurs, et ce que chacun vaut.
habit-allows-fork =
    { $count ->
        [1] Une fois, tu as permis une fourchette.
        [2] Deux fois, tu as permis une fourchette.
       *[other] À { $count } reprises, tu as permis une fourchette.
    } Cherche les cases d’où une pièce pourrait attaquer deux des tiennes.
habit-allows-line-up =
    { $count ->
        [1] Une fois, tu as permis un clouage, une enfilade ou une attaque à la découverte.
        [2] Deux fois, tu as permis un clouage, une enfilade ou une attaque à la découverte.
       *[other] À { $count } reprises, tu as permis un clouage, une enfilade ou une attaque à la découverte.
    } Suis des yeux les lignes de chaque fou, tour et dame.
habit-leaves-pawn =
    { $count ->
        [1] Une fois, tu as laissé un pion sans protection.
        [2] Deux fois, tu as laissé un pion sans protection.
       *[other] À { $count } reprises, tu as laissé un pion sans protection.
    } Avant chaque coup, demande-toi ce que ton adversaire peut prendre.
habit-allows-tactic =
    { $count ->
        [1] Une fois, tu as laissé ton adversaire gagner du matériel.
        [2] Deux fois, tu as laissé ton adversaire gagner du matériel.
       *[other] À { $count } reprises, tu as laissé ton adversaire gagner du matériel.
    } Avant chaque coup, demande-toi ce que ton adversaire veut faire.
habit-misses-tactic =
    { $count ->
        [1] Une fois, tu as raté une occasion de gagner du matériel.
        [2] Deux fois, tu as raté une occasion de gagner du matériel.
       *[other] À { $count } reprises, tu as raté une occasion de gagner du matériel.
    } Cherche d’abord si tu peux faire échec, prendre ou menacer.
finding-dead-position = Cela gâche la victoire : on arrive à une position où personne ne peut plus faire mat, et c’est une nulle. ({ $move })
hint-resist = Ton adversaire peut forcer le mat. Trouve le coup qui résiste le plus longtemps : le mat peut lui échapper.
hint-shelter = Ton roi est en grand danger. Trouve le coup qui résiste le plus longtemps.
