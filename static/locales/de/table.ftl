app-name = Arbiter
welcome-tagline = Schach zu zweit an einem Gerät
welcome-pitch = Zieht abwechselnd an diesem Brett. Arbiter kennt jede Regel und erklärt jeden Zug, der nicht erlaubt ist.
welcome-my-games = Meine Partien

welcome-computer = Computer
welcome-computer-hint = Spielt so stark wie du
welcome-clock = Uhr
welcome-clock-hint = Von Blitz bis klassisch
welcome-friend = Per Link
welcome-friend-hint = Jeden Zug als Nachricht senden
settings-side-by-side = Nebeneinander
settings-face-to-face = Gegenüber
welcome-face-to-face-hint = Der Bildschirm liegt zwischen euch
welcome-learn = Lernen
welcome-learn-hint = Von der ersten Figur an
welcome-go-on = Weiter
welcome-go-on-named = Weiter, { $name }
welcome-go-on-hint = Lerne da weiter, wo du warst
sheet-review = Auswertung
sheet-details = Namen und Ergebnis
welcome-review-hint = Partie einfügen, Fehler sehen

board-name = Brett
board-star = { $name }, Stern
board-empty-square =
    { $state ->
        [selected] { $square }, leer, ausgewählt
        [legal] { $square }, leer, erlaubter Zug
       *[plain] { $square }, leer
    }
board-occupied-square =
    { $color ->
        [white]
            { $state ->
                [selected] { $square }, { WORD($piece, "white") }, ausgewählt
                [legal] { $square }, { WORD($piece, "white") }, erlaubter Zug
                [check] { $square }, { WORD($piece, "white") }, im Schach
                [selected-in-check] { $square }, { WORD($piece, "white") }, ausgewählt, im Schach
               *[plain] { $square }, { WORD($piece, "white") }
            }
       *[black]
            { $state ->
                [selected] { $square }, { WORD($piece, "black") }, ausgewählt
                [legal] { $square }, { WORD($piece, "black") }, erlaubter Zug
                [check] { $square }, { WORD($piece, "black") }, im Schach
                [selected-in-check] { $square }, { WORD($piece, "black") }, ausgewählt, im Schach
               *[plain] { $square }, { WORD($piece, "black") }
            }
    }

picker-title = Umwandeln in
picker-piece = { WORD($piece, "title") }
picker-cancel = Abbrechen

bar-name = Seite von { WORD($color, "player") }
bar-thinking = Denkt …
bar-waiting = Einen Moment …
bar-to-move = am Zug
bar-has-help = bekommt Hilfe
bar-points = Punkte im Wettkampf: { $points }
bar-captured =
    { $count ->
        [one] Hat { WORD($piece, "a-acc") } geschlagen.
       *[other] Hat { $count } { WORD($piece, "plural") } geschlagen.
    }
bar-clock = Uhr von { WORD($color, "player") }
bar-low-on-time = { WORD($color, "player") } hat nur noch wenig Zeit.

bar-take-back = { WORD($color, "player") } nimmt zurück
bar-offer-draw = { WORD($color, "player") } bietet Remis an
bar-resign = { WORD($color, "player") } gibt auf
bar-claim = Remis fordern
bar-claim-with = Remis mit { $san }

bar-resign-question = Aufgeben?
bar-resign-no = Nein
bar-resign-yes = Aufgeben
bar-draw-question = Remis?
bar-draw-no = Ablehnen
bar-draw-yes = Annehmen
bar-take-back-question = Rücknahme?
bar-take-back-no = Ablehnen
bar-take-back-yes = Erlauben
bar-blunder-question = Sicher?
bar-blunder-retract = Ändern
bar-blunder-keep = So lassen

tool-move-field = Zug
tool-move-placeholder = Zug oder „Hilfe“
tool-take-back = Rücknahme
tool-menu = Menü
tool-new-game = Neu
tool-flip = Drehen
tool-hint = Tipp
tool-threat = Drohung
tool-redo = Erneut
tool-start-clock = Uhr starten
tool-pause-clock = Pause
tool-resume-clock = Uhr weiter
storage-warning = Nicht gespeichert: Speicher voll oder gesperrt.

scoresheet-name = Notation
scoresheet-empty = Noch keine Züge
scoresheet-result-only = Nur das Ergebnis ist notiert
scoresheet-details = Partiedaten
scoresheet-chess960 = Schach960 Nr. { $number }
scoresheet-earlier = Frühere Züge
scoresheet-later = Spätere Züge
scoresheet-first = Anfangsstellung
scoresheet-previous = Voriger Zug
scoresheet-next = Nächster Zug
scoresheet-last = Letzter Zug

card-looking-back = Blättern
card-variation = Variante
card-back-to-the-game = Zur Partie
card-annotate = Zug kommentieren
card-next-game = Nächste Partie
card-rematch = Revanche
card-variation-deleted = Variante gelöscht
card-main-line-changed = Neue Hauptvariante
card-move-replaced = Zug ersetzt
card-result-changed = Ergebnis geändert
card-undo = Rückgängig
card-keep = Behalten
card-drawing = Zeichnen
card-brush = { WORD($brush, "title") }
card-done = Fertig

card-your-move =
    Du bist am Zug
    Eine Partie per Link
card-send = Link senden
card-send-answer = Antwort senden
card-send-result = Ergebnis senden
card-send-again = Erneut senden
card-waiting = Warten auf den Link
card-play-both = Für beide ziehen

card-won-by-checkmate =
    { $winner } gewinnt
    durch Schachmatt
card-won-by-resignation =
    { $winner } gewinnt
    durch Aufgabe
card-won-on-time =
    { $winner } gewinnt
    auf Zeit
card-won-as-recorded =
    { $winner } gewinnt
    laut Aufzeichnung
card-drawn-by-stalemate =
    Remis
    durch Patt
card-drawn-by-dead-position =
    Remis
    durch tote Stellung
card-drawn-by-fivefold =
    Remis
    durch fünffache Wiederholung
card-drawn-by-seventy-five-moves =
    Remis
    nach der 75-Züge-Regel
card-drawn-by-threefold =
    Remis
    durch dreifache Wiederholung
card-drawn-by-fifty-moves =
    Remis
    nach der 50-Züge-Regel
card-drawn-by-agreement =
    Remis
    durch Einigung
card-drawn-without-mate =
    Remis
    ohne Chance auf Matt
card-drawn-as-recorded =
    Remis
    laut Aufzeichnung
card-match-score = Stand { $first }:{ $second }
card-offered =
    Remis angeboten
    Nimm an oder lehn ab
card-go-on = Weiter
fair-name = Faires Match
welcome-fair-hint = Wer sie braucht, bekommt Vorgabe
