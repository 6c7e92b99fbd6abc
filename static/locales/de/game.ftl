player-unnamed = { WORD($side, "player") }
player-computer = { WORD($level) }
player-rated = { WORD($step) } { $points }
game-opened =
    { $moves ->
        [one] Partie mit { COUNT($moves, "einem") } Zug geöffnet.
       *[other] Partie mit { $moves } Zügen geöffnet.
    }
game-chess960 = Schach960, Stellung { $number }.
game-goes-on = Die Partie geht weiter.
colours-change = Die Farben werden getauscht.
match-stands = Spielstand: { $white } { $first }, { $black } { $second }.
match-level = Es steht { $points } zu { $points }.
match-led-by-name = { $name } führt { $first } zu { $second }.
match-led-by-side = Wer jetzt { WORD($side, "player") } hat, führt { $first } zu { $second }.

turn-of =
    { $check ->
        [yes] { WORD($side, "player") } ist am Zug und steht im Schach.
       *[no] { WORD($side, "player") } ist am Zug.
    }
turn-yours = Du bist mit { WORD($side, "player") } am Zug.
turn-friends = { WORD($side, "player") } ist am Zug.
turn-computers = Der Computer ist am Zug.
turn-computers-paused = Der Computer ist am Zug. Lass die Uhr weiterlaufen, dann zieht er.
seat-not-here = Das entscheidet { WORD($side, "player") }, und { WORD($side, "player") } spielt nicht hier.
seat-friend = { WORD($side, "player") } ist am Zug und spielt per Link. Schick deinen Link und öffne den, der zurückkommt.
seat-both-here = Beide Seiten spielen jetzt hier.
seat-computer = Der Computer spielt mit { WORD($side, "player") } auf Stufe { $number }, { WORD($level) }.
seat-rated = Der Computer spielt { WORD($side, "player") } mit Spielstärke { $points }, { WORD($step) }.
engine-lost = Der Schachcomputer antwortet nicht: Prüfe die Verbindung. Arbiter versucht es weiter.
engine-computer-delayed = Um beide Seiten zu spielen, gib „computer off“ ein.
engine-blunder-check-delayed = Der letzte Zug ist noch nicht auf grobe Fehler geprüft.
engine-back = Der Schachcomputer läuft wieder.

clock-times =
    { $running ->
        [yes] Weiß { $white }, Schwarz { $black }.
       *[no] Weiß { $white }, Schwarz { $black }, die Uhr steht.
    }
clock-is-paused = Die Uhr ist angehalten.
clock-how-to-resume = Lass sie weiterlaufen, oder mach einen Zug.
clock-is-running = Die Uhr von { WORD($side, "player") } läuft.
clock-awaits-first-move = Die Uhr startet mit dem ersten Zug.
clock-not-by-link = In einer Partie per Link läuft keine Uhr.

nothing-asked = Es ist keine Frage offen.
confirm-resignation = Gibt { WORD($side, "player") } wirklich auf?
how-to-answer = Antworte mit „ja“ oder „nein“.
take-back-asked = { WORD($side, "player") } möchte den Zug zurücknehmen. Erlaubt { WORD($opponent, "player") } das?
take-back-refused = { WORD($side, "player") } erlaubt das Zurücknehmen nicht.
draw-offered = { WORD($side, "player") } bietet Remis an.
how-to-answer-offer = { WORD($side, "player") } kann annehmen, ablehnen oder weiterspielen.
draw-declined = { WORD($side, "player") } lehnt das Remis ab. Die Partie geht weiter.
claim-threefold = { WORD($side, "player") } kann Remis fordern: Diese Stellung gab es nach { $moments }.
    .aloud = { WORD($side, "player") } kann Remis fordern. Diese Stellung gab es dreimal.
claim-threefold-declaring = { WORD($side, "player") } kann { $move } ankündigen und Remis fordern: Die Stellung danach gab es schon nach { $moments }.
    .aloud = { WORD($side, "player") } kann Remis fordern. Dazu ist dieser Zug anzusagen: { $move }. Damit entsteht dieselbe Stellung zum dritten Mal.
claim-moment-start = dem Start
claim-fifty = { WORD($side, "player") } kann Remis fordern: Das sind je fünfzig Züge ohne Schlagen und ohne Bauernzug.
claim-fifty-declaring = { WORD($side, "player") } kann { $move } ankündigen und Remis fordern: Das sind dann je fünfzig Züge ohne Schlagen und ohne Bauernzug.
    .aloud = { WORD($side, "player") } kann Remis fordern. Dazu ist dieser Zug anzusagen: { $move }. Das sind dann je fünfzig Züge ohne Schlagen und ohne Bauernzug.
wrong-claim =
    Das ist kein Remis: Diese Stellung gab es { $times ->
        [one] einmal
        [2] zweimal
       *[other] { $times }-mal
    } statt dreimal, und ohne Schlagen oder Bauernzug { $moves ->
        [one] war es { COUNT($moves, "einen") } Zug
       *[other] waren es { $moves } Züge
    } statt fünfzig.
wrong-claim-declaring =
    Das ist kein Remis: Mit { $move } gab es die Stellung { $times ->
        [one] einmal
        [2] zweimal
       *[other] { $times }-mal
    } statt dreimal, und ohne Schlagen oder Bauernzug { $moves ->
        [one] war es { COUNT($moves, "einen") } Zug
       *[other] waren es { $moves } Züge
    } statt fünfzig.
    .aloud = Dieser Zug wurde angesagt: { $move }. { wrong-claim }

ended-mate = { WORD($piece, "The") } auf { $square } setzt den { WORD($side, "acc") } König matt: Er hat keinen Ausweg.
ended-double-mate = { WORD($piece, "The") } auf { $square } und { WORD($other, "the") } auf { $at } setzen den { WORD($side, "acc") } König matt: Er hat keinen Ausweg.
ended-winner = { WORD($side, "player") } gewinnt.
ended-stalemate = Patt: { WORD($side, "player") } hat keinen erlaubten Zug, steht aber nicht im Schach. Die Partie ist remis.
ended-dead =
    { $proof ->
        [material] Tote Stellung: Keine Seite kann mattsetzen, weil zu wenig Material übrig ist. Die Partie ist remis.
        [walls] Tote Stellung: Keine Seite kann mattsetzen, weil die blockierten Bauern jeden Weg versperren. Die Partie ist remis.
       *[every-line] Tote Stellung: Keine Seite kann mattsetzen, weil keine Folge erlaubter Züge zum Matt führt. Die Partie ist remis.
    }
ended-fivefold = Dieselbe Stellung ist fünfmal vorgekommen. Die Partie ist remis.
ended-seventy-five-moves = Jede Seite hat fünfundsiebzig Züge ohne Schlagen und ohne Bauernzug gemacht. Die Partie ist remis.
ended-threefold = Remis gefordert: Dieselbe Stellung ist dreimal vorgekommen.
ended-fifty-moves = Remis gefordert: Jede Seite hat fünfzig Züge ohne Schlagen und ohne Bauernzug gemacht.
ended-agreed = Beide Seiten haben sich auf Remis geeinigt.
ended-resigned = { WORD($side, "player") } hat aufgegeben. { WORD($opponent, "player") } gewinnt.
ended-resigned-drawn =
    { $proof ->
        [material] { WORD($side, "player") } hat aufgegeben, doch es ist remis: { WORD($opponent, "player") } kann nicht mattsetzen, weil zu wenig Material übrig ist.
        [walls] { WORD($side, "player") } hat aufgegeben, doch es ist remis: { WORD($opponent, "player") } kann nicht mattsetzen, weil die blockierten Bauern jeden Weg versperren.
       *[every-line] { WORD($side, "player") } hat aufgegeben, doch es ist remis: { WORD($opponent, "player") } kann nicht mattsetzen, weil keine Folge erlaubter Züge zum Matt führt.
    }
ended-flag = Die Zeit von { WORD($side, "player") } ist abgelaufen. { WORD($opponent, "player") } gewinnt.
ended-flag-drawn =
    { $proof ->
        [material] Die Zeit von { WORD($side, "player") } ist um, doch es ist remis: { WORD($opponent, "player") } kann nicht mattsetzen, weil zu wenig Material übrig ist.
        [walls] Die Zeit von { WORD($side, "player") } ist um, doch es ist remis: { WORD($opponent, "player") } kann nicht mattsetzen, weil die blockierten Bauern jeden Weg versperren.
       *[every-line] Die Zeit von { WORD($side, "player") } ist um, doch es ist remis: { WORD($opponent, "player") } kann nicht mattsetzen, weil keine Folge erlaubter Züge zum Matt führt.
    }
ended-recorded-win = Laut Aufzeichnung hat { WORD($side, "player") } gewonnen.
ended-recorded-draw = Laut Aufzeichnung endete die Partie remis.

objection-over = Die Partie ist zu Ende.
objection-nothing-to-take-back = Es gibt keinen Zug zum Zurücknehmen.
objection-already-sent = Was per Link verschickt ist, lässt sich nicht zurücknehmen.
objection-past-is-closed = Du siehst eine frühere Stellung. Sie lässt sich nicht ändern, solange die Uhr läuft. Geh zurück zur Partie, oder halte die Uhr an.
objection-not-ours = Diese Partie ändert sich nur durch die Züge der beiden, die sie spielen. Varianten kannst du trotzdem ausprobieren.
objection-no-move-here = Dafür braucht es einen Zug, und hier wurde noch keiner gespielt.
objection-no-variation = Das ist die Hauptvariante, keine Nebenvariante.
objection-tree-full = Eine Partie fasst höchstens { $plies } Halbzüge, mit Varianten in bis zu { $depth } Ebenen.
objection-nothing-to-redo = Es gibt keinen Zug, der sich erneut spielen lässt.
objection-too-early = Remis darf man erst anbieten, wenn beide Seiten gezogen haben.
objection-already-offered = { WORD($side, "player") } hat schon Remis angeboten, und das Angebot gilt noch.
objection-no-offer = Niemand hat Remis angeboten.
objection-no-clock = Diese Partie hat keine Uhr.
objection-clock-not-running = Die Uhr läuft nicht.
objection-clock-running = Die Uhr läuft schon.
