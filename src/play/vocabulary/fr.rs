//! French words. "En passant", "refuse", "continue" and "change" are among the English ones.

use super::Answer::*;
use super::Spellings;
use super::Word::*;
use crate::rules::Color::*;
use crate::rules::Role::*;
use crate::rules::Wing::*;

pub const WORDS: Spellings = &[
    (Piece(Pawn), "pion"),
    (Piece(Knight), "cavalier"),
    (Piece(Bishop), "fou"),
    (Piece(Rook), "tour"),
    (Piece(Queen), "dame, reine"),
    (Piece(King), "roi"),
    (Side(White), "Blancs, blanc, blanche"),
    (Side(Black), "Noirs, noir, noire"),
    (With, "avec, par"),
    (From, "de, depuis"),
    (To, "en, à, vers, sur, va, joue, jouent"),
    (Takes, "prend, prennent"),
    (Castles, "roque, roquer"),
    (Towards(Kingside), "petit, côté roi"),
    (Towards(Queenside), "grand, côté dame"),
    (
        Filler,
        "le, la, les, un, une, et, je, font, coup, de coup, merci, promu, promotion, devient, \
         échec, échec double, mat",
    ),
    (Answer(Yes), "oui"),
    (Answer(No), "non"),
    (
        Answer(Accept),
        "accepter, accepte, acceptez, acceptent, j'accepte, d'accord, autoriser, autorise, \
         permettre",
    ),
    (Answer(Decline), "refuser, refusez, n'accepte pas"),
    (Answer(PlayOn), "continuer, continuer à jouer, continue à jouer, continuez"),
    (Answer(Resign), "abandon, abandonner, abandonne, abandonnent, j'abandonne"),
    (Answer(TakeBack), "reprise, reprendre, reprends"),
    (Answer(ChooseAgain), "changer"),
    (Answer(Keep), "garder, garde"),
    (Claim, "réclamer, réclame, annoncer, annonçant"),
    (Draw, "nulle"),
    (Help, "aide"),
];
