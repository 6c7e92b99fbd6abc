sheet-learn = Apprendre
learn-loading = Chargement des leçons…
learn-not-loaded = Impossible de charger les leçons. Vérifie la connexion.
learn-begin = Commencer la première leçon
learn-go-on = Continuer : { $stage }
learn-all-done = Tu es au bout du chemin ! Le bouton vert a du nouveau chaque jour.
learn-course = Le cours
learn-mini-games = Mini-jeux, à deux ou contre l’ordinateur
learn-own-puzzles = Problèmes tirés de mes parties
learn-map = Carte
learn-missed =
    { $count ->
        [one] Refaire { $count } problème raté
       *[other] Refaire { $count } problèmes ratés
    }
learn-missed-waiting =
    { $count ->
        [one] Demain, tu pourras refaire ici le problème raté aujourd’hui.
       *[other] Demain, tu pourras refaire ici les { $count } problèmes ratés aujourd’hui.
    }

learner-current = Joueur : { $name }
learner-who = Qui apprend ?
learner-guest = Sans nom
learner-new = Un autre nom
learner-add = Ajouter
learner-forget = Supprimer ce joueur
learner-removed = Le joueur est supprimé.
learner-bring-back = Annuler la suppression
learners-restored =
    { $count ->
        [one] Progrès restaurés pour { $count } joueur.
       *[other] Progrès restaurés pour { $count } joueurs.
    }

stop-level =
    { $stars ->
        [0] Leçon { $number }
        [one] Leçon { $number }, { $stars } étoile
       *[other] Leçon { $number }, { $stars } étoiles
    }
stop-untried = Problème { $number }
stop-solved = Problème { $number }, résolu
stop-missed = Problème { $number }, raté

practice-again = Réessayer
practice-next = Suivant
practice-share = Imprimer ou partager
practice-leave = Retour à la partie
practice-find = { WORD($side, "The") } jouent. Trouve le meilleur coup.
practice-find-mate =
    { $count ->
        [one] { WORD($side, "The") } jouent. Fais mat en un coup.
       *[other] { WORD($side, "The") } jouent. Fais mat en { $count } coups.
    }
practice-go-on = Continue.
practice-right-go-on = C’est juste.
practice-stars-left =
    { $count ->
        [one] Encore { COUNT($count, "une") } étoile.
       *[other] Encore { $count } étoiles.
    }
practice-stars-on = Étoiles : { $squares }.
practice-solved = C’est réussi. Bravo !
practice-solved-stars =
    { $stars ->
        [3] Parfait : trois étoiles !
        [2] Bravo : deux étoiles !
       *[1] Tu as réussi : une étoile !
    }
practice-could-be-shorter =
    { $par ->
        [one] On peut y arriver en { $par } coup.
       *[other] On peut y arriver en { $par } coups.
    }
practice-already-solved = Celui-ci est réussi. Passe au suivant, ou refais-le.
practice-not-the-solution = Ce coup n’est pas mauvais, mais ce n’est pas la solution. Essaies-en un autre.
practice-set-done = Réussis au premier essai : { $solved } sur { $total }.
practice-missed-wait = Dès demain, tu pourras refaire ceux que tu as ratés, dans « Apprendre ».
learner-damaged = Les progrès enregistrés sous ce nom sont abîmés. Les nouvelles étoiles sont enregistrées, et une sauvegarde peut ramener les anciennes.
learner-newer = Les progrès enregistrés sous ce nom viennent d’une version plus récente d’Arbiter. Ils sont gardés, et les nouvelles étoiles sont enregistrées à côté.
practice-type-move = Taper un coup
practice-foreseen = Ce n’est pas la solution.
practice-checking = Vérification de l’exercice…
