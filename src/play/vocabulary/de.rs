//! German words. "En passant" is among the English ones.

use super::Answer::*;
use super::Spellings;
use super::Word::*;
use crate::rules::Color::*;
use crate::rules::Role::*;
use crate::rules::Wing::*;

pub const WORDS: Spellings = &[
    (Piece(Pawn), "Bauer, Bauern"),
    (Piece(Knight), "Springer"),
    (Piece(Bishop), "Läufer, Laeufer"),
    (Piece(Rook), "Turm"),
    (Piece(Queen), "Dame"),
    (Piece(King), "König, Koenig"),
    (Side(White), "Weiß, Weiss, weißer, weisser, weiße, weisse, weißen"),
    (Side(Black), "Schwarz, schwarzer, schwarze, schwarzen"),
    (With, "mit"),
    (From, "von"),
    (To, "nach, auf, zieht"),
    (Takes, "schlägt, schlaegt, nimmt"),
    (Castles, "Rochade, rochiert, rochieren, rochiere"),
    (Towards(Kingside), "kurz, kurze, kleine"),
    (Towards(Queenside), "lang, lange, große, grosse"),
    (
        Filler,
        "der, die, das, den, dem, ein, eine, einen, und, ich, ihn, in, um, aus, zur, zum, Zug, \
         bitte, danke, wird, wandelt, Umwandlung, mit Umwandlung, Schach, Doppelschach, \
         Schachmatt, matt",
    ),
    (Answer(Yes), "ja"),
    (Answer(No), "nein"),
    (
        Answer(Accept),
        "annehmen, nimm an, nehme an, angenommen, akzeptieren, akzeptiere, einverstanden, \
         erlauben, erlaube, erlaub, erlaubt, zulassen",
    ),
    (Answer(Decline), "ablehnen, lehn ab, lehne ab, abgelehnt, nicht annehmen, nicht erlauben"),
    (Answer(PlayOn), "weiterspielen, weiter spielen, spiel weiter, spiele weiter, weiter"),
    (Answer(Resign), "aufgeben, gib auf, gibt auf, gebe auf"),
    (
        Answer(TakeBack),
        "Rücknahme, Ruecknahme, zurücknehmen, zuruecknehmen, zurückzunehmen, nimm zurück",
    ),
    (Answer(ChooseAgain), "ändern, aendern, ändere"),
    (Answer(Keep), "so lassen, lassen, lass, behalten"),
    (Claim, "fordern, fordere, reklamieren, ankündigen, ansagen"),
    (Draw, "Remis"),
    (Help, "Hilfe"),
];
