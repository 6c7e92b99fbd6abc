notice-welcome-click = Aux Blancs de jouer. Clique sur une pièce ou fais-la glisser, ou tape un coup comme e2e4.
notice-welcome-tap = Aux Blancs de jouer. Touche une pièce, puis la case où elle doit aller.
notice-editor-click = Fais glisser les pièces sur l’échiquier ou en dehors, ou choisis une pièce en bas et clique sur des cases.
notice-editor-tap = Fais glisser les pièces sur l’échiquier ou en dehors, ou choisis une pièce en bas et touche des cases.
notice-pen = Fais glisser pour tracer une flèche, ou choisis ses deux cases. Pour un cercle, choisis deux fois la même case.
notice-pen-down = Depuis { $square } : choisis où finit la flèche, ou de nouveau { $square } pour un cercle.
notice-quit = Tu peux simplement fermer l’onglet. La partie est gardée dans ce navigateur.

notice-link-sent = Le lien est parti. Ouvre celui que tu recevras en réponse.
notice-link-copied = Lien copié. Colle-le dans un message pour ton adversaire.
notice-link-shared = Lien copié. En l’ouvrant, on voit la partie avec toutes ses notes et ses variantes.
notice-pgn-copied = PGN copié.
notice-fen-copied = FEN copié.
notice-pgn-downloaded = La partie est dans tes téléchargements, au format PGN.
notice-not-copied = La copie n’a pas marché : voici donc le texte.
notice-paused-for-link = La pendule est en pause : dans une partie par lien, elle ne tourne pas.

notice-followed = Cette partie est aussi ouverte dans un autre onglet.
notice-forked = Un autre onglet a modifié cette partie au même moment : celle-ci continue donc séparément.
notice-opened-as-left = Tu as déjà cette partie : elle s’ouvre comme tu l’avais laissée.
notice-updated-by-backup = La sauvegarde a mis cette partie à jour.
notice-link-behind = Ce lien date d’un moment plus ancien d’une partie que tu as déjà ici.
notice-link-diverges = Cette copie de la partie a pris un autre chemin que la tienne : les deux sont gardées dans « Mes parties ».
notice-link-declines = La nulle est refusée.
notice-record-damaged = Une partie enregistrée est abîmée et ne peut pas s’ouvrir. Elle est gardée dans « Mes parties ».
notice-record-newer = Une partie a été enregistrée par une version plus récente d’Arbiter. Elle est gardée dans « Mes parties ».
notice-more-doubts =
    { $count ->
        [one] Ce n’est pas tout : { $count } autre avertissement.
       *[other] Ce n’est pas tout : { $count } autres avertissements.
    }
notice-branched-off-shown = C’est maintenant ta propre partie. Celle qu’on t’a envoyée reste telle quelle dans « Mes parties ».
notice-branched-off-by-link = C’est une partie à part : la partie par lien attend dans « Mes parties », sans changement.
notice-link-contradicts = Ce lien change des coups déjà envoyés, ou agit pour ton camp. Il s’ouvre comme une partie à part, et la tienne reste intacte dans « Mes parties ».
language-not-fetched = Impossible de charger cette langue. Vérifie la connexion, puis réessaie.
notice-features-not-fetched = Cette fonction d’Arbiter n’a pas pu être chargée. Vérifie la connexion, puis réessaie.
notice-unknown-lesson = Cette leçon vient d’une version plus récente d’Arbiter. Un indice montre le chemin.
