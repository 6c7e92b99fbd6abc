path-next-lesson = Drück den grünen Knopf, dann geht es weiter.
path-homework = Oben wartet deine Hausaufgabe.
path-next-game = Zeit für eine Partie! Drück den grünen Knopf.
path-badge = Du hast ein Abzeichen verdient: { $stage }!
path-you-won = Du hast gewonnen!
path-first-game = Eine Partie mit Hilfe
path-done =
    { $stars ->
        [one] { $name }, { $stars } Stern
       *[other] { $name }, { $stars } Sterne
    }
path-begun = { $name }, { $solved } von { $total } gelöst
path-more = Mehr
path-players = Spieler
