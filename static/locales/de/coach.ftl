coach-thinking = Mal sehen …
guard-both = Beide Seiten werden jetzt vor groben Fehlern gewarnt.
guard-one = { WORD($side, "player") } wird jetzt vor groben Fehlern gewarnt.
guard-nobody = Jetzt wird niemand vor groben Fehlern gewarnt.
guard-choose-again = Zug ändern?
    .aloud = Zug ändern? Drück den grünen Knopf, um den Zug zurückzunehmen.
guard-answer-first = Entscheide zuerst: den Zug ändern (ja) oder so lassen (nein).
guard-missed-mate = Warte: Du hättest mattsetzen können.
guard-missed = Warte: Du hattest einen viel besseren Zug.
review-against-clock = Beende vor der Auswertung die Partie, oder halte die Uhr an.

hint-ask-again = Frag noch einmal, dann verrate ich die Figur.
hint-piece = Zieh { WORD($piece, "your-acc") } von { $from }. Frag noch einmal, dann verrate ich den Zug.
hint-move = { WORD($piece, "Your") } zieht von { $from } nach { $to }. Spiele { $move }.
    .aloud = { WORD($piece, "Your") } auf { $from } soll ziehen. Das ist der Zug: { $move }.
hint-defend = Dein Gegenüber droht etwas. Finde die Drohung und wehre sie ab.
hint-escape = Finde den sichersten Weg aus dem Schach.
hint-improve = Ein schneller Gewinn ist nicht in Sicht. Schau, ob deine Figuren sicher stehen, und stell eine besser auf.
hint-mate = Du kannst ein Matt erzwingen.
hint-draw = Du kannst ein Remis erzwingen.
hint-hanging = Etwas ist nicht gedeckt und kann geschlagen werden.
hint-exchange = Zähle Angreifer und Verteidiger: Wenn du richtig schlägst, gewinnst du Material.
hint-fork = Suche eine Gabel: Eine Figur greift zwei an.
hint-skewer = Suche einen Spieß: Greif eine Figur an, hinter der eine andere steht.
hint-discovered-attack = Eine deiner Figuren steht einer anderen im Weg. Wenn sie wegzieht, entsteht ein Abzugsangriff.
hint-pin = Suche eine Fesselung: Eine Figur kann nicht weg, weil hinter ihr eine wertvollere steht.
hint-trapped = Eine Figur hat kaum noch Felder und lässt sich fangen.
hint-promotion = Ein Bauer kann durchlaufen.
hint-guard = Etwas hat nur einen Verteidiger. Schalte ihn aus.
hint-mate-threat = Drohe Matt: Die Abwehr wird etwas kosten.
hint-material = Du kannst Material gewinnen.

threat-found = Es droht { $moves }.
    .aloud = Das ist die Drohung: { $moves }.
threat-none = Es wurde keine Drohung gefunden, die Material gewinnt oder mattsetzt.
threat-in-check = Dein König steht im Schach: Das geht vor.

proof-step-on = Blättere weiter, um den Rest zu sehen.
retry-invitation = Finde hier einen besseren Zug. Wenn du nicht weiterkommst, hol dir einen Tipp.
retry-good = Prima, das ist ein guter Zug.
retry-not-best = Es gibt einen besseren Zug.
retry-step-back = Versuch einen anderen Zug.
retry-trying = { $move }: Mal sehen …
retry-no-try = Du hast noch keinen Zug versucht. Die Partie selbst bleibt, wie sie ist.
retry-put-back = Dein letzter Versuch ist zurückgenommen.
retry-only = Das ist nur eine Übung. Geh zuerst zurück zur Partie.
retry-no-fault = Werte die Partie aus und geh zu einem Zug, der dort als Fehler gilt.
addressed = { $name }:

findings-count =
    { $count ->
        [0] Es wurde kein Zug gefunden, der klar Material verliert, Matt zulässt oder Matt oder Materialgewinn verpasst.
        [one] { COUNT($count, "ein") } Moment zum Lernen.
       *[other] { $count } Momente zum Lernen.
    }
finding-allows = ({ $move } erlaubt { $moves }.)
    .aloud = Der Zug war: { $move }. Darauf kann das folgen: { $moves }.
finding-misses = ({ $move } verpasst { $moves }.)
    .aloud = Der Zug war: { $move }. Stattdessen ging das: { $moves }.
finding-stalemate = Das führt zum Patt: Wer nicht ziehen kann und nicht im Schach steht, hat ein Remis. ({ $move })
finding-repetition = Das lässt dieselbe Stellung zum dritten Mal zu. Es ist nur remis, dabei standest du auf Gewinn. ({ $move })
finding-unexplained = { $move } ist ein Fehler.
    .aloud = Dieser Zug ist ein Fehler: { $move }.
finding-better = Besser war { $move }.
    .aloud = Es gab einen besseren Zug: { $move }.
price =
    { $kind ->
       *[allows] Du verlierst { $men }.
        [misses] Du hättest { $men } gewonnen.
    }
price-trade =
    { $kind ->
       *[allows] Du verlierst { $men } für { $given }.
        [misses] Du hättest { $men } für { $given } gewonnen.
    }
price-vague =
    { $kind ->
       *[allows] Du verlierst Material.
        [misses] Du hättest Material gewonnen.
    }
price-item =
    { $count ->
        [1] { WORD($piece, "a-acc") }
       *[other] { $count } { WORD($piece, "plural") }
    }

good-move = { $move } war ein guter Zug.
    .aloud = Das war ein guter Zug: { $move }.
good-mate = Das war ein guter Zug: Du hast das Matt gesehen. ({ $move })
good-forced-mate = Das war ein guter Zug: Er erzwingt Matt in { $moves } Zügen. ({ $move })
good-hanging = Das war ein guter Zug: Du hast gesehen, dass { WORD($piece, "the") } nicht gedeckt war. ({ $move })
good-exchange = Das war ein guter Zug: Du hast Angreifer und Verteidiger gezählt. ({ $move })
good-fork = Das war ein guter Zug: eine Gabel, die zwei Figuren zugleich angreift. ({ $move })
good-skewer = Das war ein guter Zug: ein Spieß, der eine Figur durch eine andere hindurch angreift. ({ $move })
good-discovered-attack = Das war ein guter Zug: Er macht den Weg frei für den Angriff einer anderen Figur. ({ $move })
good-pin = Das war ein guter Zug: Er nutzt eine Fesselung aus. ({ $move })
good-trapped = Das war ein guter Zug: Er fängt eine Figur, die kein sicheres Feld hat. ({ $move })
good-promotion = Das war ein guter Zug: Dein Bauer ist durchgekommen. ({ $move })
good-guard = Das war ein guter Zug: Er schaltet einen Verteidiger aus. ({ $move })
good-mate-threat = Das war ein guter Zug: Er droht Matt. ({ $move })
good-gain = Das gewinnt { $men }.
good-gain-trade = Das gewinnt { $men } für { $given }.

habit-leaves-piece =
    { $count ->
        [1] Einmal hast du eine Figur ungedeckt gelassen.
        [2] Zweimal hast du eine Figur ungedeckt gelassen.
       *[other] Du hast { $count }-mal eine Figur ungedeckt gelassen.
    } Frag dich vor jedem Zug, was dein Gegenüber schlagen kann.
habit-misses-free-piece =
    { $count ->
        [1] Einmal hast du eine ungedeckte Figur übersehen.
        [2] Zweimal hast du eine ungedeckte Figur übersehen.
       *[other] Du hast { $count }-mal eine ungedeckte Figur übersehen.
    } Schau dir vor jedem Zug alles an, was du schlagen kannst.
habit-allows-mate =
    { $count ->
        [1] Einmal hast du ein Matt zugelassen.
        [2] Zweimal hast du ein Matt zugelassen.
       *[other] Du hast { $count }-mal ein Matt zugelassen.
    } Schau vor jedem Zug, wo dein Gegenüber Schach geben kann.
habit-misses-mate =
    { $count ->
        [1] Einmal hast du ein Matt verpasst.
        [2] Zweimal hast du ein Matt verpasst.
       *[other] Du hast { $count }-mal ein Matt verpasst.
    } Schau dir vor jedem Zug jedes Schach an, das du geben kannst.
habit-allows-draw =
    { $count ->
        [1] Einmal hast du ein Remis zugelassen.
        [2] Zweimal hast du ein Remis zugelassen.
       *[other] Du hast { $count }-mal ein Remis zugelassen.
    } Wenn du vorn liegst, lass deinem Gegenüber einen Zug, schütze deinen König vor Schachs und meide Wiederholungen.
habit-loses-exchange =
    { $count ->
        [1] Einmal hast du einen Abtausch zugelassen, der dich mehr kostet, als er bringt.
        [2] Zweimal hast du einen Abtausch zugelassen, der dich mehr kostet, als er bringt.
       *[other] Du hast { $count }-mal einen Abtausch zugelassen, der dich mehr kostet, als er bringt.
    } Zähle Angreifer und Verteidiger, und achte auf ihren Wert.
habit-allows-fork =
    { $count ->
        [1] Einmal hast du eine Gabel zugelassen.
        [2] Zweimal hast du eine Gabel zugelassen.
       *[other] Du hast { $count }-mal eine Gabel zugelassen.
    } Achte auf Felder, von denen aus eine Figur zwei von deinen angreifen könnte.
habit-allows-line-up =
    { $count ->
        [1] Einmal hast du eine Fesselung, einen Spieß oder einen Abzug zugelassen.
        [2] Zweimal hast du eine Fesselung, einen Spieß oder einen Abzug zugelassen.
       *[other] Du hast { $count }-mal eine Fesselung, einen Spieß oder einen Abzug zugelassen.
    } Schau, wohin jeder Läufer, jeder Turm und jede Dame zielt.
habit-leaves-pawn =
    { $count ->
        [1] Einmal hast du einen Bauern ungedeckt gelassen.
        [2] Zweimal hast du einen Bauern ungedeckt gelassen.
       *[other] Du hast { $count }-mal einen Bauern ungedeckt gelassen.
    } Frag dich vor jedem Zug, was dein Gegenüber schlagen kann.
habit-allows-tactic =
    { $count ->
        [1] Einmal hast du dein Gegenüber Material gewinnen lassen.
        [2] Zweimal hast du dein Gegenüber Material gewinnen lassen.
       *[other] Du hast dein Gegenüber { $count }-mal Material gewinnen lassen.
    } Frag dich vor jedem Zug, was die andere Seite vorhat.
habit-misses-tactic =
    { $count ->
        [1] Einmal hast du einen Materialgewinn verpasst.
        [2] Zweimal hast du einen Materialgewinn verpasst.
       *[other] Du hast { $count }-mal einen Materialgewinn verpasst.
    } Schau zuerst, wo du Schach geben, schlagen oder drohen kannst.
finding-dead-position = Das verschenkt den Sieg: Es kommt zu einer Stellung, in der niemand mehr mattsetzen kann, und das ist remis. ({ $move })
hint-resist = Dein Gegenüber kann Matt erzwingen. Finde den Zug, der am längsten standhält: Vielleicht wird das Matt übersehen.
hint-shelter = Dein König ist in großer Gefahr. Finde den Zug, der am längsten standhält.
