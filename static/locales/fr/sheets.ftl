sheet-close = Fermer
sheet-menu = Menu
sheet-new-game = Nouvelle partie
sheet-games = Mes parties
sheet-import = Importer
sheet-share = Partager
sheet-annotate = Annoter ce coup
sheet-book = Lire ou imprimer
sheet-editor = Créer une position
sheet-settings = Réglages
sheet-help = Touches et commandes
sheet-pgn = La partie en PGN
sheet-position = La position
sheet-moves = Les coups
sheet-copy = Copier
sheet-qr-code = Continuer sur un autre appareil
sheet-side = { WORD($side, "player") }

menu-flip = Tourner l’échiquier
menu-draw = Dessiner sur l’échiquier
menu-hide-future = Masquer la suite
menu-show-future = Afficher la suite

share-send-link = Jouer à distance, par lien
share-copy-link = Copier le lien avec les notes
share-copy-fen = Copier le FEN
share-copy-pgn = Copier le PGN
share-download-pgn = Télécharger le PGN
share-copy-by-hand = Le navigateur n’a pas autorisé la copie. Copie ce texte toi-même.
qr-code-picture = Un code QR du lien
qr-code-scan = Vise ce code avec la caméra de l’autre appareil. La partie s’y ouvrira telle qu’elle est ici.
qr-code-too-long = Cette partie est trop longue pour un code QR. Copie plutôt ce lien.
book-print = Imprimer


annotate-comment = Commentaire
annotate-make-main-line = Rendre principale
annotate-delete = Supprimer depuis ici
annotate-replacement = Le vrai coup était
annotate-replace = Remplacer le coup
annotate-done = Terminé
annotate-glyph =
    { $glyph ->
        [1] Bon coup
        [2] Erreur
        [3] Coup brillant
        [4] Gaffe
        [5] Coup intéressant
        [6] Coup douteux
        [10] Égalité
        [14] Léger avantage blanc
        [15] Léger avantage noir
        [16] Avantage blanc
        [17] Avantage noir
        [18] Avantage blanc décisif
        [19] Avantage noir décisif
       *[other] Position peu claire
    }

details-event = Événement
details-date = Date, l’année d’abord
details-result = Résultat
details-unfinished = Inachevée
details-save = Enregistrer

settings-board = Échiquier
settings-wood = Bois
settings-club = Vert club
settings-slate = Ardoise
settings-colour-blind = Daltonisme
settings-seating = Disposition
settings-turn-board = Échiquier tournant
settings-spin = Les pièces font face au camp qui joue
settings-sound = Son

form-opponent = Adversaire
form-opponent-here = Sur cet écran
form-opponent-friend = À distance, par lien
form-opponent-computer = L’ordinateur
form-strength = Force
form-match-me = À mon niveau
form-clock = Pendule
form-no-clock = Aucune
form-no-clock-by-link = Dans une partie par lien, la pendule ne tourne pas.
form-custom-clock = Autre
form-white-minutes = Minutes des Blancs
form-black-minutes = Minutes des Noirs
form-increment = Incrément, secondes
form-delay = Délai, secondes
form-period-moves = 2e période après le coup
form-period-minutes = 2e période, minutes
form-more = Plus d’options
form-own-side = Ton camp
form-own-name = Ton nom
form-variant = Jeu
form-standard = Classique
form-chess960 = Chess960
form-start-number = Position, 0 à 959 (vide : au hasard)
form-odds = Handicap
form-no-odds = Aucun
form-odds-piece = { WORD($piece, "title") }
form-odds-giver = Qui joue sans cette pièce
form-help = Aide : indices et alerte en cas de gaffe
form-help-for = Aide pour
form-help-one = { WORD($side, "player") } seuls
form-help-both = Les deux
form-start = Commencer

form-more-unchosen = Noms, Chess960, mini-jeux, indices
form-chosen-side = Tu as { WORD($side, "the") }
form-chosen-odds = { WORD($side, "player") } : { WORD($piece, "a") } en moins
form-chosen-help-one = Indices pour { WORD($side, "the") }
form-chosen-help-both = Indices pour les deux

form-needs-minutes = Dans « { $field } », écris une durée, comme 5, 2.5 ou 1:30.
form-needs-seconds = Dans « { $field } », écris un nombre, comme 3 ou 0.5, ou rien.
form-needs-moves = Dans « { $field } », écris un nombre de coups, comme 40.

palette-move = Déplacer des pièces
palette-remove = Enlever des pièces
palette-place =
    { $color ->
        [white] Placer { WORD($piece, "a") } { WORD($piece, "white") }
       *[black] Placer { WORD($piece, "a") } { WORD($piece, "black") }
    }
set-up-reset = Départ
set-up-clear = Vider
set-up-cancel = Annuler
set-up-play = Jouer
set-up-turn = Trait
set-up-castling = Roques permis
set-up-castling-right = { WORD($wing, "title") } { WORD($side) }

summary-players = { $white } – { $black }
summary-unfinished = inachevée
summary-length =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
game-list-find = Chercher
game-list-nothing-found = Aucune partie ne contient tous ces mots.
game-list-more = Afficher plus
game-list-open = Ouverte

games-none = Pas encore de partie. Chaque partie est gardée ici dès son premier coup.
games-back-up = Sauvegarder
games-delete = Supprimer { $players }
games-delete-unreadable = Supprimer la partie illisible
games-deleted = Partie supprimée.
games-undo = Annuler
games-damaged = Cette partie enregistrée est abîmée et ne peut pas s’ouvrir.
games-newer = Cette partie a été enregistrée par une version plus récente d’Arbiter.
games-download = Télécharger
games-backup-file = parties arbiter
games-record-file = enregistrement arbiter
games-restored =
    { $games ->
        [one] { $games } partie restaurée.
       *[other] { $games } parties restaurées.
    }
games-kept =
    { $games ->
        [one] { $games } partie gardée.
       *[other] { $games } parties gardées.
    }
games-salvaged =
    { $games ->
        [one] { $games } était abîmée et a été récupérée grâce à son PGN, sans sa pendule ni le type d’adversaire.
       *[other] { $games } étaient abîmées et ont été récupérées grâce à leur PGN, sans leur pendule ni le type d’adversaire.
    }
games-none-in-file = Il n’y a aucune partie dans ce fichier.
games-already-here =
    { $games ->
        [one] { $games } était déjà là.
       *[other] { $games } étaient déjà là.
    }
games-unreadable =
    { $games ->
        [one] { $games } était illisible.
       *[other] { $games } étaient illisibles.
    }
games-without-room = Parties en attente de place, qui seront perdues si tu fermes cet onglet : { $games }.

import-paste = Colle un PGN, un FEN ou un lien
import-choose-file = Choisir un fichier
import-last-file = Dernier fichier
import-open = Ouvrir
import-drop-file = Tu peux aussi déposer un fichier n’importe où sur la page.
import-reading = Lecture
import-cancel = Annuler
import-cancelled = L’importation a été annulée.
import-empty = Il n’y a rien à ouvrir : le texte est vide.
import-too-large = Cela dépasse 20 Mo, la limite de la page. Dans la console, « arbiter check » lit des fichiers de toute taille.
import-unreadable = Le navigateur n’a pas pu lire ce fichier.
import-all-refused = Rien n’a pu être ouvert.
import-all-read =
    { $games ->
        [one] { COUNT($games, "une") } partie. Choisis-la.
       *[other] { $games } parties. Choisis-en une.
    }
import-some-refused =
    { $games ->
        [one] { COUNT($games, "une") } partie lue
       *[other] { $games } parties lues
    } et { $refused ->
        [one] { COUNT($refused, "une") } refusée
       *[other] { $refused } refusées
    }. Fais ton choix.

keys-commands-heading = Dans le champ du coup
keys-command-both = jouer les deux camps d’une partie reçue par lien
keys-command-save = télécharger la partie en PGN
keys-command-load = importer une partie ; aussi « load LIEN », « load FEN »
keys-heading = Touches
keys-tab = Tab
keys-tab-does = aller à l’échiquier, au champ du coup ou aux boutons
keys-arrows = Flèches
keys-arrows-does = sur l’échiquier, aller à la case voisine
keys-enter = Entrée, Espace
keys-enter-does = saisir une pièce, ou la poser
keys-escape = Échap
keys-escape-does = reposer la pièce, ou fermer un panneau
keys-left-right = Gauche, Droite
keys-left-right-does = hors de l’échiquier, parcourir la partie
keys-page = Page préc., Page suiv.
keys-page-does = parcourir la partie, depuis n’importe où
keys-up-down = Haut, Bas
keys-up-down-does = hors de l’échiquier, aller à un autre coup qui aurait pu être joué
keys-home-end = Début, Fin
keys-home-end-does = aller au début, ou au dernier coup
keys-question-mark-does = cette liste

settings-language = Langue (Language)
settings-as-browser = La langue du navigateur
settings-far-language = Langue d’en face
settings-same-language = La même
settings-letters = Pièces dans la notation
settings-own-letters = Lettres
settings-english-letters = Lettres anglaises
settings-figurines = Figurines
settings-aloud = Lire les messages à voix haute
settings-no-voice = Cet appareil n’a pas de voix installée pour cette langue : { $name }. Tu peux en ajouter une dans ses réglages.

summary-shown = reçue
summary-by-link = par lien
copy-has = Seulement dans cette copie : { $what }
copy-lacks = Seulement dans l’autre copie : { $what }
copy-alike = L’autre copie a les mêmes coups et commentaires.
difference-move = les coups à partir de { $move }
difference-result = le résultat { $result }
difference-comment = le commentaire « { $text } »
bin-title = Supprimés récemment
bin-kept = Gardés 30 jours, sauf si la place manque.
bin-hint = Cela reste 30 jours dans « Mes parties », sous « Supprimés récemment ».
bin-lost = Supprimé : { $what }
bin-exercises = Exercices : { $count }
bin-unreadable = Un enregistrement illisible
bin-bring-back = Récupérer
bin-back = C’est récupéré.
bin-back-beside = La partie a changé depuis : cette version revient comme une partie à part.
bin-gone = Ce n’est plus là : la place manquait.
import-keep-all = Tout garder dans « Mes parties »
