sheet-set = Übungen
set-size =
    { $count ->
        [0] Darin ist keine Übung.
        [one] { $count } Übung
       *[other] { $count } Übungen
    }
set-practise = Üben
set-print = Arbeitsblatt drucken
set-copy-link = Link kopieren
set-show-code = QR-Code zeigen
set-back = Zurück
set-downloaded = Die Übungen wurden als PGN-Datei heruntergeladen.
set-link-copied = Link kopiert. Wer ihn öffnet, bekommt diese Übungen.
set-too-large = Diese Sammlung ist zu groß für einen Link oder QR-Code. Lade sie stattdessen als PGN herunter.
set-code-scan = Richte eine Kamera auf diesen Code, um die Übungen zu öffnen.
set-code-too-long = Diese Sammlung ist zu groß für einen QR-Code. Kopiere stattdessen diesen Link, oder mach kleinere Sammlungen.
set-in-console = Dieser Link enthält eine Übungssammlung. Öffne ihn in einem Browser.

import-as-set =
    { $count ->
        [one] Als { $count } Übung öffnen
       *[other] Als { $count } Übungen öffnen
    }
set-faults =
    { $count ->
        [one] { $count } Eintrag der Datei hat einen Fehler, der unten genannt ist.
       *[other] { $count } Einträge der Datei haben Fehler, die unten genannt sind.
    }
set-no-solution = Partie { $game } hat keine Lösung: Sie enthält keinen Zug, oder jeder ist als schlecht markiert.
set-too-many-moves = Partie { $game } hat mehr als die { $plies } Halbzüge, die für eine Übung erlaubt sind.

sheet-own-set = Meine Übungen
own-set-from-board = Stellung vom Brett hinzufügen
own-set-from-file = Übungsdatei öffnen
own-set-add = In „Meine Übungen“ ablegen
own-set-title = Titel
own-set-caption = Beschriftung von Übung { $number }
own-set-earlier = Übung { $number } nach oben
own-set-later = Übung { $number } nach unten
own-set-remove = Übung { $number } entfernen
own-set-restored = Die Übungen aus der Sicherung stehen unter „Meine Übungen“.

compose-play = Spiele die Lösung: zuerst den Zug von { WORD($side, "player") }, dann mögliche Antworten.
compose-line = Die Variante endet mit { $move }. Ändere ihre Länge mit den Pfeilen, oder spiele weiter.
    .aloud = Das ist der letzte Zug: { $move }. Ändere die Länge mit den Pfeilen, oder spiel weiter.
compose-no-move = Hier gibt es keinen erlaubten Zug, also auch nichts zu lösen.
compose-solution = Lösung
compose-shorter = Ein Zug weniger
compose-longer = Ein Zug mehr
compose-caption = Beschriftung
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
own-set-there-already = Das stand schon unter „Meine Übungen“.
own-set-new-caption = Das stand schon unter „Meine Übungen“ und hat jetzt die neue Beschriftung.
set-whole-game = Partie { $game } ist eine ganze Partie, in der keine Stellung als Übung markiert ist.
worksheet-checking = Die Übungen werden geprüft. Noch offen: { $count }.
list-no-solution = Zeile { $line }: Die Stellung hat keine Lösung. Ihr folgt kein Zug, oder jeder ist als schlecht markiert.
