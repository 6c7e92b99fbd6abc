sheet-learn = Lernen
learn-loading = Die Lektionen werden geladen …
learn-not-loaded = Die Lektionen ließen sich nicht laden. Prüfe die Verbindung.
learn-begin = Erste Lektion starten
learn-go-on = Weiter: { $stage }
learn-all-done = Du bist am Ende des Weges! Hinter dem grünen Knopf wartet jeden Tag etwas Neues.
learn-course = Der Kurs
learn-mini-games = Minispiele, zu zweit oder gegen den Computer
learn-own-puzzles = Aufgaben aus meinen Partien
learn-map = Karte
learn-missed =
    { $count ->
        [one] { $count } Aufgabe noch einmal versuchen
       *[other] { $count } Aufgaben noch einmal versuchen
    }
learn-missed-waiting =
    { $count ->
        [one] Die Aufgabe, die heute nicht geklappt hat, kannst du morgen hier wiederholen.
       *[other] Die { $count } Aufgaben, die heute nicht geklappt haben, kannst du morgen hier wiederholen.
    }

learner-current = Spieler: { $name }
learner-who = Wer lernt gerade?
learner-guest = Gast
learner-new = Anderer Name
learner-add = Anlegen
learner-forget = Diesen Spieler entfernen
learner-removed = Der Spieler ist entfernt.
learner-bring-back = Spieler zurückholen
learners-restored =
    { $count ->
        [one] Der Fortschritt von { $count } Spieler wurde wiederhergestellt.
       *[other] Der Fortschritt von { $count } Spielern wurde wiederhergestellt.
    }

stop-level =
    { $stars ->
        [0] Lektion { $number }
        [one] Lektion { $number }, { $stars } Stern
       *[other] Lektion { $number }, { $stars } Sterne
    }
stop-untried = Aufgabe { $number }
stop-solved = Aufgabe { $number }, gelöst
stop-missed = Aufgabe { $number }, nicht geschafft

practice-again = Nochmal
practice-next = Weiter
practice-share = Drucken, teilen
practice-leave = Zur Partie
practice-find = { WORD($side, "player") } ist am Zug. Finde den besten Zug.
practice-find-mate =
    { $count ->
        [one] { WORD($side, "player") } ist am Zug. Setze in einem Zug matt.
       *[other] { WORD($side, "player") } ist am Zug. Setze in { $count } Zügen matt.
    }
practice-go-on = Mach weiter.
practice-right-go-on = Das ist richtig.
practice-stars-left =
    { $count ->
        [one] Noch { COUNT($count, "ein") } Stern.
       *[other] Noch { $count } Sterne.
    }
practice-stars-on = Sterne: { $squares }.
practice-solved = Gelöst. Gut gemacht!
practice-solved-stars =
    { $stars ->
        [3] Perfekt: drei Sterne!
        [2] Gut gemacht: zwei Sterne!
       *[1] Geschafft: ein Stern!
    }
practice-could-be-shorter =
    { $par ->
        [one] Es geht auch in einem Zug.
       *[other] Es geht auch in { $par } Zügen.
    }
practice-already-solved = Diese Aufgabe ist gelöst. Geh zur nächsten, oder versuch sie noch einmal.
practice-not-the-solution = Das ist kein schlechter Zug, aber nicht die Lösung. Versuch einen anderen.
practice-set-done = Im ersten Versuch gelöst: { $solved } von { $total }.
practice-missed-wait = Was nicht geklappt hat, kannst du ab morgen unter „Lernen“ wiederholen.
learner-damaged = Der Fortschritt unter diesem Namen ist beschädigt. Neue Sterne werden gespeichert, und eine Sicherung kann die alten zurückholen.
learner-newer = Der Fortschritt unter diesem Namen stammt aus einer neueren Version von Arbiter. Er bleibt erhalten, und neue Sterne werden daneben gespeichert.
practice-type-move = Zug eintippen
practice-foreseen = Das ist nicht die Lösung.
practice-checking = Die Übung wird geprüft …
