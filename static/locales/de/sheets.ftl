sheet-close = Schließen
sheet-menu = Menü
sheet-new-game = Neue Partie
sheet-games = Meine Partien
sheet-import = Importieren
sheet-share = Teilen
sheet-annotate = Zug kommentieren
sheet-book = Lesen oder drucken
sheet-editor = Stellung aufbauen
sheet-settings = Einstellungen
sheet-help = Tasten und Befehle
sheet-pgn = Die Partie als PGN
sheet-position = Die Stellung
sheet-moves = Die Züge
sheet-copy = Kopieren
sheet-qr-code = Auf anderem Gerät fortsetzen
sheet-side = { WORD($side, "player") }

menu-flip = Brett drehen
menu-draw = Aufs Brett zeichnen
menu-hide-future = Nächste Züge verdecken
menu-show-future = Nächste Züge zeigen

share-send-link = Zu zweit per Link spielen
share-copy-link = Link mit Notizen kopieren
share-copy-fen = FEN kopieren
share-copy-pgn = PGN kopieren
share-download-pgn = PGN herunterladen
share-copy-by-hand = Der Browser hat das Kopieren nicht erlaubt. Kopiere diesen Text selbst.
qr-code-picture = Ein QR-Code des Links
qr-code-scan = Richte die Kamera des anderen Geräts auf diesen Code. Die Partie öffnet sich dort so, wie sie hier steht.
qr-code-too-long = Diese Partie ist zu lang für einen QR-Code. Kopiere stattdessen diesen Link.
book-print = Drucken


annotate-comment = Kommentar
annotate-make-main-line = Als Hauptvariante
annotate-delete = Ab hier löschen
annotate-replacement = Gespielt wurde
annotate-replace = Zug ersetzen
annotate-done = Fertig
annotate-glyph =
    { $glyph ->
        [1] Guter Zug
        [2] Fehler
        [3] Glanzzug
        [4] Grober Fehler
        [5] Interessanter Zug
        [6] Fragwürdiger Zug
        [10] Ausgeglichen
        [14] Weiß steht etwas besser
        [15] Schwarz steht etwas besser
        [16] Weiß steht besser
        [17] Schwarz steht besser
        [18] Weiß steht auf Gewinn
        [19] Schwarz steht auf Gewinn
       *[other] Unklar
    }

details-event = Veranstaltung
details-date = Datum, Jahr zuerst
details-result = Ergebnis
details-unfinished = Offen
details-save = Speichern

settings-board = Brett
settings-wood = Holz
settings-club = Vereinsgrün
settings-slate = Schiefer
settings-colour-blind = Farbenblind
settings-seating = Sitzordnung
settings-turn-board = Brett dreht mit
settings-spin = Figuren drehen sich zur Seite, die am Zug ist
settings-sound = Ton

form-opponent = Gegenseite
form-opponent-here = Hier am Gerät
form-opponent-friend = Jemand per Link
form-opponent-computer = Computer
form-strength = Spielstärke
form-match-me = An mich anpassen
form-clock = Uhr
form-no-clock = Ohne Uhr
form-no-clock-by-link = In einer Partie per Link läuft keine Uhr.
form-custom-clock = Eigene
form-white-minutes = Minuten für Weiß
form-black-minutes = Minuten für Schwarz
form-increment = Inkrement, Sek.
form-delay = Verzögerung, Sek.
form-period-moves = Zweite Phase nach Zug
form-period-minutes = Zweite Phase, Minuten
form-more = Mehr Optionen
form-own-side = Du spielst
form-own-name = Dein Name
form-variant = Spielart
form-standard = Normal
form-chess960 = Schach960
form-start-number = Stellung, 0 bis 959 (leer für Zufall)
form-odds = Vorgabe
form-no-odds = Keine
form-odds-piece = { WORD($piece, "title") }
form-odds-giver = Wer ohne diese Figur beginnt
form-help = Hilfe: Tipps und Warnung vor groben Fehlern
form-help-for = Hilfe für
form-help-one = Nur { WORD($side, "player") }
form-help-both = Beide
form-start = Starten

form-more-unchosen = Namen, Schach960, Minispiele, Tipps
form-chosen-side = Du spielst { WORD($side, "player") }
form-chosen-odds = { WORD($side, "player") } gibt { WORD($piece, "a-acc") } vor
form-chosen-help-one = Tipps für { WORD($side, "player") }
form-chosen-help-both = Tipps für beide

form-needs-minutes = „{ $field }“ braucht eine Zeit wie „5“, „2,5“ oder „1:30“.
form-needs-seconds = „{ $field }“ braucht eine Zahl wie 3 oder 0,5 oder bleibt leer.
form-needs-moves = „{ $field }“ braucht eine Zahl von Zügen, etwa 40.

palette-move = Figuren verschieben
palette-remove = Figuren entfernen
palette-place =
    { $color ->
        [white] { WORD($piece, "White-acc") } aufstellen
       *[black] { WORD($piece, "Black-acc") } aufstellen
    }
set-up-reset = Anfang
set-up-clear = Leeren
set-up-cancel = Abbruch
set-up-play = Spielen
set-up-turn = Am Zug
set-up-castling = Darf rochieren
set-up-castling-right = { WORD($side, "player") } { WORD($wing) }

summary-players = { $white } – { $black }
summary-unfinished = offen
summary-length =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
game-list-find = Suchen
game-list-nothing-found = Keine Partie enthält alle diese Wörter.
game-list-more = Mehr zeigen
game-list-open = Gerade geöffnet

games-none = Noch keine Partien. Eine Partie wird hier ab ihrem ersten Zug gespeichert.
games-back-up = Sichern
games-delete = { $players } löschen
games-delete-unreadable = Unlesbare Partie löschen
games-deleted = Partie gelöscht.
games-undo = Rückgängig
games-damaged = Diese gespeicherte Partie ist beschädigt und lässt sich nicht öffnen.
games-newer = Diese Partie wurde mit einer neueren Version von Arbiter gespeichert.
games-download = Herunterladen
games-backup-file = Arbiter-Partien
games-record-file = Arbiter-Aufzeichnung
games-restored =
    { $games ->
        [one] { $games } Partie wiederhergestellt.
       *[other] { $games } Partien wiederhergestellt.
    }
games-kept =
    { $games ->
        [one] { $games } Partie gespeichert.
       *[other] { $games } Partien gespeichert.
    }
games-salvaged =
    { $games ->
        [one] { $games } davon war beschädigt und wurde aus ihrem PGN gerettet, ohne Uhr und ohne die Angabe, wer wo spielt.
       *[other] { $games } davon waren beschädigt und wurden aus ihrem PGN gerettet, ohne Uhr und ohne die Angabe, wer wo spielt.
    }
games-none-in-file = In dieser Datei ist keine Partie.
games-already-here =
    { $games ->
        [one] { $games } war schon hier.
       *[other] { $games } waren schon hier.
    }
games-unreadable =
    { $games ->
        [one] { $games } war unlesbar.
       *[other] { $games } waren unlesbar.
    }
games-without-room = Partien, die auf Speicherplatz warten und beim Schließen dieses Tabs verloren gehen: { $games }.

import-paste = PGN, FEN oder Link einfügen
import-choose-file = Datei wählen
import-last-file = Letzte Datei
import-open = Öffnen
import-drop-file = Du kannst eine Datei auch einfach auf die Seite ziehen.
import-reading = Wird gelesen
import-cancel = Abbrechen
import-cancelled = Der Import wurde abgebrochen.
import-empty = Es gibt nichts zu öffnen: Der Text ist leer.
import-too-large = Das ist größer als 20 MB, die Grenze auf dieser Seite. In der Konsole liest „arbiter check“ jede Größe.
import-unreadable = Der Browser konnte diese Datei nicht lesen.
import-all-refused = Nichts davon ließ sich öffnen.
import-all-read =
    { $games ->
        [one] { COUNT($games, "eine") } Partie. Wähle sie aus.
       *[other] { $games } Partien. Wähle eine aus.
    }
import-some-refused =
    { $games ->
        [one] { COUNT($games, "eine") } Partie gelesen und { COUNT($refused, "eine") } abgelehnt. Wähle eine aus.
       *[other] { $games } Partien gelesen und { COUNT($refused, "eine") } abgelehnt. Wähle eine aus.
    }

keys-commands-heading = Im Eingabefeld
keys-command-both = in einer Partie per Link beide Seiten spielen
keys-command-save = die Partie als PGN herunterladen
keys-command-load = eine Partie importieren; auch „load LINK“, „load FEN“
keys-heading = Tasten
keys-tab = Tabulator
keys-tab-does = zum Brett, zum Eingabefeld oder zu den Knöpfen
keys-arrows = Pfeiltasten
keys-arrows-does = auf dem Brett zum nächsten Feld
keys-enter = Eingabe, Leertaste
keys-enter-does = eine Figur aufnehmen oder absetzen
keys-escape = Esc
keys-escape-does = die Figur zurückstellen oder ein Fenster schließen
keys-left-right = Links, Rechts
keys-left-right-does = außerhalb des Bretts in der Partie blättern
keys-page = Bild auf, Bild ab
keys-page-does = von überall in der Partie blättern
keys-up-down = Hoch, Runter
keys-up-down-does = außerhalb des Bretts zu einem anderen Zug, der möglich war
keys-home-end = Pos1, Ende
keys-home-end-does = zum Anfang oder zum letzten Zug
keys-question-mark-does = diese Liste

settings-language = Sprache (Language)
settings-as-browser = Sprache des Browsers
settings-far-language = Sprache der Gegenseite
settings-same-language = Dieselbe
settings-letters = Figuren in der Notation
settings-own-letters = Buchstaben
settings-english-letters = Englisch
settings-figurines = Symbole
settings-aloud = Meldungen vorlesen
settings-no-voice = Dieses Gerät hat keine eigene Stimme für diese Sprache: { $name }. Du kannst in den Einstellungen des Geräts eine hinzufügen.

summary-shown = dir geschickt
summary-by-link = per Link
copy-has = Nur in dieser Kopie: { $what }
copy-lacks = Nur in der anderen Kopie: { $what }
copy-alike = Die andere Kopie hat dieselben Züge und Kommentare.
difference-move = die Züge ab { $move }
difference-result = das Ergebnis { $result }
difference-comment = der Kommentar „{ $text }“
bin-title = Kürzlich entfernt
bin-kept = Bleibt 30 Tage erhalten, außer der Platz wird gebraucht.
bin-hint = Entferntes findest du noch 30 Tage in „Meine Partien“ unter „Kürzlich entfernt“.
bin-lost = Entfernt: { $what }
bin-exercises = Übungen: { $count }
bin-unreadable = Ein unlesbarer Eintrag
bin-bring-back = Zurückholen
bin-back = Es ist wieder da.
bin-back-beside = Die Partie hat sich seither geändert. Darum ist diese Fassung als separate Partie wieder da.
bin-gone = Das ist nicht mehr da: Der Platz wurde gebraucht.
import-keep-all = Alle unter „Meine Partien“ speichern
