fair-step-none = keine Vorgabe
fair-step-help = Hilfe
fair-step-time = Extrazeit
fair-step-pawn = ein Bauer
fair-step-knight = ein Springer
fair-step-rook = ein Turm
fair-step-queen = die Dame
fair-step-queen-rook = Dame und Turm
fair-step-queen-rooks = Dame und beide Türme
fair-odds-down = Die Vorgabe wird kleiner: nur noch { $step }.
fair-odds-stay = Die Vorgabe bleibt: { $step }.
fair-odds-level = Keine Vorgabe: Ihr spielt auf Augenhöhe.
fair-start-level = Ein faires Match: diesmal ohne Vorgabe. Wer verliert, bekommt in der nächsten Partie Hilfe.
fair-start =
    { $named ->
        [yes] Damit es fair wird, bekommt { $name } eine Vorgabe: { $aids }.
       *[no] Damit es fair wird, bekommt { WORD($side, "player") } eine Vorgabe: { $aids }.
    }
fair-help-explained = Das heißt: Tipps und eine Warnung bei groben Fehlern.
fair-one-clock = Nur { WORD($side, "player") } hat eine Uhr: { $time }, plus { $seconds } Sekunden pro Zug.
fair-half-time = { WORD($side, "player") } beginnt mit der halben Zeit.
fair-no-clock = ohne Uhr
command-new-fair = ein Match, in dem jede Revanche die Vorgabe um eine Stufe zugunsten der unterlegenen Seite ändert
command-fair = die Vorgabe festlegen, und wer sie bekommt: { $steps }
fair-usage = Schreib „fair none“, oder eine Stufe und wer sie bekommt: „fair knight for black“. Zur Wahl stehen { $steps }.
fair-not-both-here = Eine Vorgabe lässt sich nur festlegen, wenn beide an diesem Bildschirm spielen.
fair-no-computer = Ein faires Match ist für zwei Menschen; beim Computer wählst du die Spielstärke. Mit „computer off“ schickst du ihn weg, mit „new“ beendest du ein Match.
fair-no-array = Ein faires Match beginnt mit allen Figuren, in der Grundstellung oder als Schach960. Starte eines mit „new fair“.
fair-under-way = Diese Partie hat schon begonnen. Leg die Vorgabe vor dem ersten Zug fest oder nach der Partie.
fair-accuracy = Bei so viel Vorgabe fällt die Genauigkeit zu hoch aus.
fair-stood =
    { $named ->
        [yes] Bisherige Vorgabe für { $name }: { $step }.
       *[no] Bisherige Vorgabe für { WORD($side, "player") }: { $step }.
    }
fair-go-on = Um dort weiterzumachen, schreib vor dem ersten Zug „{ $command }“.
fair-down-to-help = Jetzt reicht schon etwas Hilfe.
fair-down-to-time = Jetzt reichen schon Extrazeit und Hilfe.
fair-same-help = Die nächste Partie hat dieselbe Hilfe.
fair-same-time = Die nächste Partie hat dieselbe Extrazeit.
