sheet-set = Übungn
set-size =
    { $count ->
        [0] Darin ist keine Übung.
        [one] { $count } Übung
       *[other] { $count } Übungn
    }
set-practise = Üben
set-print = Arbeitsblatt drucken
set-copy-link = Link kopieren
set-show-code = QR-Code zeigen
set-back = Zurück
set-downloaded = Die Übungn wurden als PGN-Datei heruntergeladen.
set-link-copied = Link kopiert. Wer ihn öffnet, bekommt diese Übungn.
set-too-large = Diese Sammlung ist zu groß für einen Link oder QR-Code. Lade sie stattdessen als PGN herunter.
set-code-scan = Richte eine Kamera auf diesen Code, um die Übungn zu öffnen.
set-code-too-long = Diese Sammlung ist zu groß für einen QR-Code. Kopiere stattdessen diesen Link, oder mach kleinere Sammlungen.
set-in-console = Dieser Link enthält eine Übungssammlung. Öffne ihn in einem Browser.

import-as-set =
    { $count ->
        [one] Als { $count } Übung öffnen
       *[other] Als { $count } Übungn öffnen
    }
set-faults =
    { $count ->
        [one] { $count } Eintrag der Datei hat einen Fehler, der unten genannt ist.
       *[other] { $count } Einträge der Datei haben Fehler, die unten genannt sind.
    }
set-no-solution = Partie { $game } hat keine Lösung: Sie enthält keinen Zug, oder jeder ist als schlecht markiert.
set-too-many-moves = Partie { $game } hat mehr als die { $plies } Halbzüge, die für eine Übung erlaubt sind.

sheet-own-set = Meine Übungn
own-set-empty = Sammle hier Stellungen mit ihren Lösungen, um sie zu drucken oder an deine Schachgruppe zu schicken.
own-set-from-board = Stellung vom Brett hinzufügen
own-set-from-file = Übungsdatei öffnen
own-set-add = In „Meine Übungn“ ablegen
own-set-use = Üben, drucken oder senden
own-set-title = Titel
own-set-caption = Beschriftung von Übung { $number }
own-set-earlier = Übung { $number } nach oben
own-set-later = Übung { $number } nach unten
own-set-remove = Übung { $number } entfernen
own-set-remove-all = Alle entfernen
own-set-removed =
    { $count ->
        [one] { $count } Übung wurde entfernt.
       *[other] { $count } Übungn wurden entfernt.
    }
own-set-added =
    { $count ->
        [one] Hinzugefügt. Unter „Lernen“, in „Meine Übungn“, steht jetzt { COUNT($count, "eine") } Übung.
       *[other] Hinzugefügt. Unter „Lernen“, in „Meine Übungn“, stehen jetzt { $count } Übungn.
    }
own-set-restored = Die Übungn aus der Sicherung stehen unter „Meine Übungn“.

compose-play = Spiele die Lösung: zuerst den Zug von { WORD($side, "player") }, dann mögliche Antworten.
compose-line = Die Variante endet mit { $move }. Ändere ihre Länge mit den Pfeilen, oder spiele weiter.
    .aloud = Das ist der letzte Zug: { $move }. Ändere die Länge mit den Pfeilen, oder spiel weiter.
compose-no-move = Hier gibt es keinen erlaubten Zug, also auch nichts zu lösen.
compose-solution = Lösung
compose-shorter = Ein Zug weniger
compose-longer = Ein Zug mehr
compose-caption = Beschriftung, etwa „Matt in zwei“
compose-another = Neue Variante
compose-add = Hinzufügen

worksheet-first = Von Übung
worksheet-last = Bis Übung
worksheet-bad-range = Gib zwei Zahlen von 1 bis { $count } an, die kleinere zuerst.
worksheet-name = Name:
worksheet-answer = Lösung:
worksheet-to-move = { WORD($side, "player") } am Zug
worksheet-answers = Lösungen: { $title }

share-copy-picture = Bild kopieren
share-download-picture = Bild herunterladen
picture-copied = Bild kopiert.
picture-downloaded = Die Stellung wurde als Bild heruntergeladen.
picture-not-copied = Der Browser hat das Kopieren des Bilds nicht erlaubt. Nimm stattdessen „Bild herunterladen“.
picture-not-made = Der Browser konnte das Bild nicht erstellen.
own-set-there-already = Das stand schon unter „Meine Übungn“.
own-set-new-caption = Das stand schon unter „Meine Übungn“ und hat jetzt die neue Beschriftung.
own-set-damaged = „Meine Übungn“ lässt sich nicht ändern: Das Gespeicherte ist beschädigt.
own-set-newer = „Meine Übungn“ lässt sich nicht ändern: Das Gespeicherte stammt aus einer neueren Version von Arbiter.
set-whole-game = Partie { $game } ist eine ganze Partie, in der keine Stellung als Übung markiert ist.
worksheet-checking = Die Übungn werden geprüft. Noch offen: { $count }.
list-no-solution = Zeile { $line }: Die Stellung hat keine Lösung. Ihr folgt kein Zug, oder jeder ist als schlecht markiert.
