app-name = Arbiter
welcome-tagline = Les échecs à deux sur un écran
welcome-pitch = Jouez à deux sur cet échiquier. L’arbitre connaît toutes les règles et explique chaque coup interdit.
welcome-my-games = Mes parties

welcome-computer = Ordi
welcome-computer-hint = Un adversaire à ton niveau
welcome-clock = Pendule
welcome-clock-hint = Du blitz à la partie longue
welcome-friend = Par lien
welcome-friend-hint = Envoie chaque coup par message
settings-side-by-side = Côte à côte
settings-face-to-face = Face à face
welcome-face-to-face-hint = L’écran à plat entre vous deux
welcome-learn = Apprendre
welcome-learn-hint = Pièce par pièce
welcome-go-on = Continuer
welcome-go-on-named = Continue, { $name }
welcome-go-on-hint = Reprends où tu en étais
sheet-review = Bilan
sheet-details = Noms et résultat
welcome-review-hint = Colle une partie, vois les erreurs

board-name = Échiquier
board-star = { $name }, étoile
board-empty-square =
    { $state ->
        [selected] { $square }, vide, case sélectionnée
        [legal] { $square }, vide, coup légal
       *[plain] { $square }, vide
    }
board-occupied-square =
    { $color ->
        [white]
            { $state ->
                [selected] { $square }, { WORD($piece) } { WORD($piece, "white") }, case sélectionnée
                [legal] { $square }, { WORD($piece) } { WORD($piece, "white") }, coup légal
                [check] { $square }, { WORD($piece) } { WORD($piece, "white") }, en échec
                [selected-in-check] { $square }, { WORD($piece) } { WORD($piece, "white") }, en échec, case sélectionnée
               *[plain] { $square }, { WORD($piece) } { WORD($piece, "white") }
            }
       *[black]
            { $state ->
                [selected] { $square }, { WORD($piece) } { WORD($piece, "black") }, case sélectionnée
                [legal] { $square }, { WORD($piece) } { WORD($piece, "black") }, coup légal
                [check] { $square }, { WORD($piece) } { WORD($piece, "black") }, en échec
                [selected-in-check] { $square }, { WORD($piece) } { WORD($piece, "black") }, en échec, case sélectionnée
               *[plain] { $square }, { WORD($piece) } { WORD($piece, "black") }
            }
    }

picker-title = Promouvoir en
picker-piece = { WORD($piece, "title") }
picker-cancel = Annuler

bar-name = Camp { WORD($color, "of-the") }
bar-thinking = Réfléchit…
bar-waiting = Un instant…
bar-to-move = au trait
bar-has-help = avec aide
bar-points = Points dans le match : { $points }
bar-captured =
    { $count ->
        [one] A pris { $count } { WORD($piece) }.
       *[other] A pris { $count } { WORD($piece, "plural") }.
    }
bar-clock = Pendule { WORD($color, "of-the") }
bar-low-on-time = { WORD($color, "The") } n’ont presque plus de temps.

bar-take-back = { WORD($color, "The") } reprennent leur coup
bar-offer-draw = { WORD($color, "The") } proposent la nulle
bar-resign = { WORD($color, "The") } abandonnent
bar-claim = Réclamer nulle
bar-claim-with = Nulle par { $san }

bar-resign-question = Abandon ?
bar-resign-no = Continuer
bar-resign-yes = Abandon
bar-draw-question = Nulle ?
bar-draw-no = Refuser
bar-draw-yes = Accepter
bar-take-back-question = Reprise ?
bar-take-back-no = Refuser
bar-take-back-yes = Accepter
bar-blunder-question = Vraiment ?
bar-blunder-retract = Changer
bar-blunder-keep = Garder

tool-move-field = Coup
tool-move-placeholder = Coup ou « aide »
tool-take-back = Reprendre
tool-menu = Menu
tool-new-game = Nouveau
tool-flip = Tourner
tool-hint = Indice
tool-threat = Menace
tool-redo = Rétablir
tool-start-clock = Démarrer
tool-pause-clock = Pause
tool-resume-clock = Relancer
storage-warning = Non enregistré : stockage plein ou bloqué.

scoresheet-name = Feuille de partie
scoresheet-empty = Aucun coup joué
scoresheet-result-only = Seul le résultat est noté
scoresheet-details = Détails de la partie
scoresheet-chess960 = Chess960 nº { $number }
scoresheet-earlier = Coups précédents
scoresheet-later = Coups suivants
scoresheet-first = Position de départ
scoresheet-previous = Coup précédent
scoresheet-next = Coup suivant
scoresheet-last = Dernier coup

card-looking-back = Position passée
card-variation = Variante
card-back-to-the-game = Retour à la partie
card-annotate = Annoter ce coup
card-next-game = Partie suivante
card-rematch = Revanche
card-variation-deleted = Variante supprimée
card-main-line-changed = Ligne principale changée
card-move-replaced = Coup remplacé
card-result-changed = Résultat changé
card-undo = Annuler
card-keep = Garder
card-drawing = Dessin
card-brush = { WORD($brush, "title") }
card-done = Terminé

card-your-move =
    À toi de jouer
    Partie par lien
card-send = Envoyer le lien
card-send-answer = Envoyer la réponse
card-send-result = Envoyer le résultat
card-send-again = Renvoyer
card-waiting = En attente d’un lien
card-play-both = Jouer les 2 camps

card-won-by-checkmate =
    Victoire : { $winner }
    par échec et mat
card-won-by-resignation =
    Victoire : { $winner }
    par abandon
card-won-on-time =
    Victoire : { $winner }
    au temps
card-won-as-recorded =
    Victoire : { $winner }
    selon le résultat noté
card-drawn-by-stalemate =
    Nulle
    par pat
card-drawn-by-dead-position =
    Nulle
    par position morte
card-drawn-by-fivefold =
    Nulle
    par quintuple répétition
card-drawn-by-seventy-five-moves =
    Nulle
    par la règle des 75 coups
card-drawn-by-threefold =
    Nulle
    par triple répétition
card-drawn-by-fifty-moves =
    Nulle
    par la règle des 50 coups
card-drawn-by-agreement =
    Nulle
    par accord mutuel
card-drawn-without-mate =
    Nulle
    car le mat est impossible
card-drawn-as-recorded =
    Nulle
    selon le résultat noté
card-match-score = match { $first }–{ $second }
card-offered =
    Nulle proposée
    Accepte ou refuse
card-go-on = Suivant
fair-name = Équilibrer
welcome-fair-hint = Un coup de pouce si besoin
