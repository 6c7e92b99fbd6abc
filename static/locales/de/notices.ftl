notice-welcome-click = Weiß ist am Zug. Klicke eine Figur an, zieh sie mit der Maus oder gib einen Zug wie e2e4 ein.
notice-welcome-tap = Weiß ist am Zug. Tippe auf eine Figur und dann auf ihr Zielfeld.
notice-editor-click = Verschiebe Figuren oder zieh sie vom Brett. Oder wähle unten eine Figur und klicke Felder an.
notice-editor-tap = Verschiebe Figuren oder zieh sie vom Brett. Oder wähle unten eine Figur und tippe Felder an.
notice-pen = Zieh einen Pfeil über das Brett, oder wähle seine zwei Felder. Für einen Kreis wähle ein Feld zweimal.
notice-pen-down = Von { $square }: Wähle jetzt, wo der Pfeil endet, oder noch einmal { $square } für einen Kreis.
notice-quit = Du kannst den Tab einfach schließen. Die Partie bleibt in diesem Browser gespeichert.

notice-link-sent = Der Link ist unterwegs. Öffne den, der zurückkommt.
notice-link-copied = Link kopiert. Füge ihn in eine Nachricht an dein Gegenüber ein.
notice-link-shared = Link kopiert. Wer ihn öffnet, sieht die Partie mit allen Notizen und Varianten.
notice-pgn-copied = PGN kopiert.
notice-fen-copied = FEN kopiert.
notice-pgn-downloaded = Die Partie wurde als PGN-Datei heruntergeladen.
notice-not-copied = Das Kopieren hat nicht geklappt, darum wird der Text angezeigt.
notice-paused-for-link = Die Uhr ist angehalten: In einer Partie per Link läuft keine Uhr.

notice-followed = Diese Partie ist auch in einem anderen Tab geöffnet.
notice-forked = Ein anderer Tab hat diese Partie zur selben Zeit geändert. Darum geht sie hier als eigene Partie weiter.
notice-opened-as-left = Diese Partie hast du schon. Sie öffnet sich so, wie du sie verlassen hast.
notice-updated-by-backup = Die Sicherung hat diese Partie auf den neuesten Stand gebracht.
notice-link-behind = Dieser Link zeigt einen früheren Stand einer Partie, die du hier hast.
notice-link-diverges = Diese Kopie der Partie ist anders verlaufen als deine. Darum bleiben beide unter „Meine Partien“.
notice-link-declines = Das Remis ist abgelehnt.
notice-record-damaged = Eine gespeicherte Partie ist beschädigt und lässt sich nicht öffnen. Sie bleibt unter „Meine Partien“.
notice-record-newer = Eine Partie wurde mit einer neueren Version von Arbiter gespeichert. Sie bleibt unter „Meine Partien“.
notice-more-doubts =
    { $count ->
        [one] Es gibt noch { $count } weitere Warnung.
       *[other] Es gibt noch { $count } weitere Warnungen.
    }
notice-branched-off-shown = Das ist jetzt deine eigene Partie. Die geschickte bleibt unverändert unter „Meine Partien“.
notice-branched-off-by-link = Das ist eine separate Partie: Die Partie per Link wartet unverändert unter „Meine Partien“.
notice-link-contradicts = Dieser Link ändert schon geschickte Züge oder handelt für deine Seite. Er öffnet sich als separate Partie, und deine bleibt unverändert unter „Meine Partien“.
language-not-fetched = Diese Sprache ließ sich nicht laden. Prüfe die Verbindung und versuch es noch einmal.
notice-features-not-fetched = Dieser Teil von Arbiter konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.
notice-unknown-lesson = Diese Lektion stammt aus einer neueren Version von Arbiter. Ein Tipp zeigt den Weg.
