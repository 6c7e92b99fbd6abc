sheet-set = Exercices
set-size =
    { $count ->
        [0] Cette série ne contient aucun exercice.
        [one] { $count } exercice
       *[other] { $count } exercices
    }
set-practise = S’entraîner
set-print = Imprimer une fiche
set-copy-link = Copier le lien
set-show-code = Afficher un code QR
set-back = Retour
set-downloaded = Les exercices ont été téléchargés au format PGN.
set-link-copied = Lien copié. En l’ouvrant, on obtient ces exercices.
set-too-large = Cette série est trop longue pour un lien ou un code QR. Télécharge-la plutôt en PGN.
set-code-scan = Vise ce code avec un appareil photo pour ouvrir les exercices.
set-code-too-long = Cette série est trop longue pour un code QR. Copie plutôt ce lien, ou fais des séries plus courtes.
set-in-console = Ce lien contient une série d’exercices. Ouvre-le dans un navigateur.

import-as-set =
    { $count ->
        [one] Ouvrir comme { $count } exercice
       *[other] Ouvrir comme { $count } exercices
    }
set-faults =
    { $count ->
        [one] { $count } entrée du fichier contient une erreur, indiquée ci-dessous.
       *[other] { $count } entrées du fichier contiennent des erreurs, indiquées ci-dessous.
    }
set-no-solution = La partie { $game } n’a pas de solution : elle ne contient aucun coup, ou tous sont marqués comme mauvais.
set-too-many-moves = La partie { $game } dépasse { $plies } demi-coups, la limite pour un exercice.

sheet-own-set = Mes exercices
own-set-from-board = Ajouter la position affichée
own-set-from-file = Ouvrir un fichier d’exercices
own-set-add = Ajouter à Mes exercices
own-set-title = Titre
own-set-caption = Légende de l’exercice { $number }
own-set-earlier = Monter l’exercice { $number }
own-set-later = Descendre l’exercice { $number }
own-set-remove = Retirer l’exercice { $number }
own-set-restored = Les exercices de la sauvegarde sont dans « Mes exercices ».

compose-play = Joue la solution : d’abord le coup { WORD($side, "of-the") }, puis les réponses s’il y en a.
compose-line = La ligne se termine par { $move }. Change sa longueur avec les flèches, ou continue à jouer.
    .aloud = Voici le dernier coup : { $move }. Change la longueur avec les flèches, ou continue à jouer.
compose-no-move = Il n’y a aucun coup légal ici, donc rien à résoudre.
compose-solution = Solution
compose-shorter = Un coup de moins
compose-longer = Un coup de plus
compose-caption = Légende
compose-another = Autre ligne
compose-add = Ajouter

worksheet-first = De l’exercice
worksheet-last = À l’exercice
worksheet-bad-range = Donne deux nombres de 1 à { $count }, le plus petit en premier.
worksheet-name = Nom :
worksheet-answer = Réponse :
worksheet-to-move = Trait { WORD($side, "to-the") }
worksheet-answers = Solutions : { $title }

share-copy-picture = Copier l’image
share-download-picture = Télécharger l’image
picture-copied = Image copiée.
picture-downloaded = La position a été téléchargée sous forme d’image.
picture-not-copied = Le navigateur n’a pas autorisé la copie de l’image. Utilise plutôt « Télécharger l’image ».
picture-not-made = Le navigateur n’a pas pu créer l’image.
own-set-there-already = C’était déjà dans « Mes exercices ».
own-set-new-caption = C’était déjà dans « Mes exercices », et la nouvelle légende remplace l’ancienne.
set-whole-game = La partie { $game } est une partie entière, sans position marquée comme exercice.
worksheet-checking = Vérification des exercices. Il en reste { $count }.
list-no-solution = Ligne { $line } : la position n’a pas de solution. Aucun coup ne la suit, ou tous sont marqués comme mauvais.
