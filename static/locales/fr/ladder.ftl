fair-step-none = sans coup de pouce
fair-step-help = de l’aide
fair-step-time = du temps en plus
fair-step-pawn = un pion
fair-step-knight = un cavalier
fair-step-rook = une tour
fair-step-queen = la dame
fair-step-queen-rook = la dame et une tour
fair-step-queen-rooks = la dame et les deux tours
fair-odds-down = Le coup de pouce diminue : seulement { $step }.
fair-odds-stay = Le coup de pouce ne change pas : { $step }.
fair-odds-level = Pas de coup de pouce : on joue à armes égales.
fair-start-level = Un match équilibré : pas de coup de pouce cette fois. Qui perd aura de l’aide à la prochaine partie.
fair-start =
    { $named ->
        [yes] Pour équilibrer la partie, un coup de pouce pour { $name } : { $aids }.
       *[no] Pour équilibrer la partie, un coup de pouce pour { WORD($side, "the") } : { $aids }.
    }
fair-help-explained = C’est-à-dire des indices et une alerte en cas de gaffe.
fair-one-clock = { WORD($side, "The") } sont seuls à avoir une pendule : { $time }, plus { $seconds } secondes par coup.
fair-half-time = { WORD($side, "The") } commencent avec la moitié de leur temps.
fair-no-clock = sans pendule
command-new-fair = un match où chaque revanche déplace le coup de pouce d’un échelon en faveur de qui a perdu
command-fair = choisir le coup de pouce et qui le reçoit : { $steps }
fair-usage = Tape « fair none », ou un échelon et qui le reçoit : « fair knight for black ». Tu peux choisir { $steps }.
fair-not-both-here = On ne peut choisir un coup de pouce que si les deux camps jouent sur cet écran.
fair-no-computer = Un match équilibré se joue entre deux personnes ; pour l’ordinateur, on choisit sa force. Tape « computer off » pour le retirer, ou « new » pour finir un match.
fair-no-array = Un match équilibré commence avec toutes les pièces, dans la position habituelle ou en Chess960. Tape « new fair » pour en lancer un.
fair-under-way = Cette partie a commencé. Choisis le coup de pouce avant de jouer, ou une fois la partie finie.
fair-accuracy = Avec un tel handicap, la précision est surestimée.
fair-stood =
    { $named ->
        [yes] Coup de pouce pour { $name } jusqu’ici : { $step }.
       *[no] Coup de pouce pour { WORD($side, "the") } jusqu’ici : { $step }.
    }
fair-go-on = Pour reprendre là, tape « { $command } » avant de jouer.
fair-down-to-help = Maintenant, un peu d’aide suffit.
fair-down-to-time = Maintenant, du temps en plus et de l’aide suffisent.
fair-same-help = La même aide pour la prochaine partie.
fair-same-time = Le même temps en plus pour la prochaine partie.
