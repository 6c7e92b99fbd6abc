illegal-no-piece = Auf { $from } steht keine Figur.
illegal-opponents-piece = { WORD($side, "player") } ist am Zug, und { WORD($piece, "the") } auf { $from } gehört { WORD($opponent, "player") }.
illegal-same-square = { WORD($piece, "Your") } auf { $from } muss auf ein anderes Feld ziehen: Aussetzen ist nicht erlaubt.
illegal-wrong-shape =
    { $piece ->
        [knight] Dein Springer auf { $from } kommt nicht nach { $to }: Ein Springer zieht in L-Form, zwei Felder in eine Richtung und eins zur Seite.
        [bishop] Dein Läufer auf { $from } kommt nicht nach { $to }: Ein Läufer zieht nur diagonal.
        [rook] Dein Turm auf { $from } kommt nicht nach { $to }: Ein Turm zieht nur gerade, auf seiner Reihe oder Linie.
        [queen] Deine Dame auf { $from } kommt nicht nach { $to }: Eine Dame zieht nur entlang einer Reihe, Linie oder Diagonale.
        [king] Dein König auf { $from } kommt nicht nach { $to }: Ein König zieht nur ein Feld weit, egal in welche Richtung.
       *[pawn] Dein Bauer auf { $from } kommt nicht nach { $to }: Ein Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn.
    }
illegal-blocked =
    { $yours ->
        [yes] { WORD($piece, "Your") } auf { $from } kommt nicht nach { $to }: { WORD($other, "Your") } auf { $at } steht im Weg, und nur ein Springer darf springen.
       *[no] { WORD($piece, "Your") } auf { $from } kommt nicht nach { $to }: { WORD($other, "The") } auf { $at } steht im Weg, und nur ein Springer darf springen.
    }
illegal-own-piece = { WORD($piece, "Your") } auf { $from } kann nicht nach { $to } ziehen: Dort steht { WORD($other, "own") }.
illegal-pawn-backwards = Dein Bauer auf { $from } kann nicht zurück nach { $to }: Bauern ziehen nur vorwärts.
illegal-pawn-sideways = Dein Bauer auf { $from } kann nicht seitwärts nach { $to }: Bauern ziehen nur vorwärts.
illegal-pawn-too-far = Dein Bauer auf { $from } kommt nicht nach { $to }: Ein Bauer zieht ein Feld vor, in seinem ersten Zug auch zwei.
illegal-pawn-late-double-step = Dein Bauer auf { $from } darf nur ein Feld vorziehen: Zwei sind nur von seinem Startfeld aus erlaubt.
illegal-pawn-blocked =
    { $yours ->
        [yes] { WORD($other, "Your") } auf { $at } blockiert deinen Bauern auf { $from }: Ein Bauer kann nicht springen und schlägt nur schräg.
       *[no] { WORD($other, "The") } auf { $at } blockiert deinen Bauern auf { $from }: Ein Bauer kann nicht springen und schlägt nur schräg.
    }
illegal-pawn-takes-nothing = Dein Bauer auf { $from } zieht nur zum Schlagen schräg, und auf { $to } gibt es nichts zu schlagen.
illegal-en-passant-too-late = Es ist zu spät, den Bauern auf { $at } en passant zu schlagen: Das geht nur gleich nach seinem Doppelschritt.
illegal-en-passant-single-step = Du kannst den Bauern auf { $at } nicht en passant schlagen: Er ist zuletzt nur ein Feld vorgerückt, nicht zwei.
illegal-en-passant-exposes = Dein Bauer auf { $from } darf nicht en passant schlagen: Ohne die beiden Bauern würde { WORD($other, "the") } auf { $at } deinen König angreifen.
illegal-pinned = { WORD($piece, "Your") } auf { $from } ist gefesselt: { WORD($other, "The") } auf { $at } würde deinen König angreifen.
illegal-check-ignored = { WORD($other, "The") } auf { $at } gibt deinem König Schach. Das wehrst du nicht ab, wenn { WORD($piece, "your") } von { $from } nach { $to } zieht.
illegal-double-check = Das ist Doppelschach, denn { $pieces } greifen deinen König an. Nur der König darf ziehen.
illegal-double-check-item = { WORD($other, "the") } auf { $at }
illegal-into-check = Dein König darf nicht nach { $to }: { WORD($other, "The") } auf { $at } greift dieses Feld an.
illegal-still-in-check = Auf { $to } stünde dein König immer noch im Schach: { WORD($other, "The") } auf { $at } greift ihn auch dort an.
illegal-defended = Dein König darf { WORD($victim, "the-acc") } auf { $to } nicht schlagen: { WORD($other, "The") } auf { $at } deckt { WORD($victim, "it-acc") }.
illegal-kings-touch = Dein König darf nicht nach { $to }, neben den König auf { $at }: Könige stehen nie direkt nebeneinander.
illegal-promotion =
    { $new ->
        [king] Dein Bauer kann auf { $to } kein König werden: Wähle Dame, Turm, Läufer oder Springer.
       *[pawn] Dein Bauer kann auf { $to } kein Bauer bleiben: Wähle Dame, Turm, Läufer oder Springer.
    }
illegal-not-a-promotion = { WORD($piece, "Your") } auf { $from } kann sich auf { $to } nicht umwandeln: Das darf nur ein Bauer, der die letzte Reihe erreicht.

castling-no-right = Du darfst nicht { WORD($wing) } rochieren: In dieser Stellung fehlt dir das Recht dazu.
castling-never-held = Du darfst nicht { WORD($wing) } rochieren: Diese Partie hat ohne das Recht dazu begonnen.
castling-twice = Du darfst nicht { WORD($wing) } rochieren: Du hast schon einmal rochiert.
castling-king-moved = Du darfst nicht { WORD($wing) } rochieren: Dein König hat im { $number }. Zug gezogen. Da hilft auch kein Zurückziehen.
castling-rook-moved = Du darfst nicht { WORD($wing) } rochieren: Dein Turm hat { $at } im { $number }. Zug verlassen. Da hilft auch kein Zurückziehen.
castling-rook-captured = Du kannst nicht { WORD($wing) } rochieren: Dein Turm auf { $at } wurde geschlagen.
castling-blocked =
    { $yours ->
        [yes] Du kannst nicht { WORD($wing) } rochieren: { WORD($other, "Your") } auf { $at } steht im Weg.
       *[no] Du kannst nicht { WORD($wing) } rochieren: { WORD($other, "The") } auf { $at } steht im Weg.
    }
castling-out-of-check = Du darfst nicht { WORD($wing) } rochieren: { WORD($other, "The") } auf { $at } gibt deinem König Schach.
castling-through-check = Du darfst nicht { WORD($wing) } rochieren: Dein König müsste über { $to } ziehen, und dort greift ihn { WORD($other, "the") } auf { $at } an.
castling-into-check = Du darfst nicht { WORD($wing) } rochieren: Dein König stünde auf { $to } im Schach, denn dort greift ihn { WORD($other, "the") } auf { $at } an.

stuck-hemmed-in = { WORD($piece, "Your") } auf { $from } kann nicht ziehen: Deine eigenen Figuren stehen im Weg.
stuck-in-check = { WORD($piece, "Your") } auf { $from } darf nicht ziehen, denn { WORD($piece, "it") } kann das Schach { WORD($other, "by-the") } auf { $at } nicht abwehren.
stuck-king = Dein König auf { $from } hat kein sicheres Feld.
stuck-covered = { WORD($other, "The") } auf { $at } bewacht { $squares }.

entry-not-a-move = „{ $text }“ ist kein Zug. Züge sehen so aus: e2e4, { $example } oder O-O.
entry-off-board = Das Feld { $square } gibt es nicht: Die Linien gehen von a bis h, die Reihen von 1 bis 8.
entry-none-on-file = Du hast { WORD($piece, "no-acc") } auf der { $file }-Linie.
entry-none-on-rank = Du hast { WORD($piece, "no-acc") } auf der { $rank }. Reihe.
entry-no-such-piece = Du hast { WORD($piece, "no-acc") } für diesen Zug.
entry-other-piece = Deine Figur auf { $square } ist { WORD($piece, "a") } und { WORD($named, "no") }.
entry-none-reaches =
    { $piece ->
        [knight] Deine Springer auf { $squares } kommen nicht nach { $to }: Ein Springer zieht in L-Form, zwei Felder in eine Richtung und eins zur Seite.
        [bishop] Deine Läufer auf { $squares } kommen nicht nach { $to }: Ein Läufer zieht nur diagonal.
        [rook] Deine Türme auf { $squares } kommen nicht nach { $to }: Ein Turm zieht nur gerade, auf seiner Reihe oder Linie.
        [queen] Deine Damen auf { $squares } kommen nicht nach { $to }: Eine Dame zieht nur entlang einer Reihe, Linie oder Diagonale.
       *[pawn] Deine Bauern auf { $squares } kommen nicht nach { $to }: Ein Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn.
    }
entry-ambiguous = Das kann { $pieces } sein. Sag es genauer: { $moves }.
entry-ambiguous-item = { WORD($piece, "your") } auf { $from }
entry-foreign-letter = { $letter } ist hier keine Figur. { $king } heißt König, { $queen } Dame, { $rook } Turm, { $bishop } Läufer, { $knight } Springer. Die Linie eines Bauern schreibst du klein.
entry-nothing-to-take = Auf { $square } gibt es nichts zu schlagen.
entry-wrong-number = Die Zugnummer passt nicht: Als Nächstes kommt { $number } für { WORD($side, "player") }.
entry-nothing-played = Es wurde nichts gezogen. Bei { $number } { $text }:
entry-out-of-turn = Das ist ein Zug der anderen Seite: { WORD($side, "player") } ist am Zug.
