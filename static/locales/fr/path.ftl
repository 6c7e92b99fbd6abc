path-next-lesson = Appuie sur le bouton vert pour continuer.
path-homework = Ton devoir t’attend en haut.
path-next-game = Place à une partie ! Appuie sur le bouton vert.
path-badge = Tu as gagné une médaille : { $stage } !
path-you-won = Tu as gagné !
path-first-game = Une partie avec aide
path-done =
    { $stars ->
        [one] { $name }, { $stars } étoile
       *[other] { $name }, { $stars } étoiles
    }
path-begun = { $name }, réussies : { $solved } sur { $total }
path-more = Plus
path-players = Joueurs
