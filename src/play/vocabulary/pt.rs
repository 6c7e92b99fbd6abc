//! Portuguese words. "En passant" is among the English ones.

use super::Answer::*;
use super::Spellings;
use super::Word::*;
use crate::rules::Color::*;
use crate::rules::Role::*;
use crate::rules::Wing::*;

pub const WORDS: Spellings = &[
    (Piece(Pawn), "peão"),
    (Piece(Knight), "cavalo"),
    (Piece(Bishop), "bispo"),
    (Piece(Rook), "torre"),
    (Piece(Queen), "dama, rainha"),
    (Piece(King), "rei"),
    (Side(White), "brancas, branco, branca"),
    (Side(Black), "pretas, preto, preta"),
    (With, "com"),
    (From, "de"),
    (To, "para, em, na, vai"),
    (Takes, "captura, por, come, toma"),
    (Castles, "roque, rocar"),
    (Towards(Kingside), "pequeno, curto, menor"),
    (Towards(Queenside), "grande, longo, maior"),
    (
        Filler,
        "o, a, as, um, uma, eu, fazem, lance, por favor, obrigado, obrigada, vira, e vira, \
         virando, promove, xeque, xeque duplo, xeque-mate",
    ),
    (Answer(Yes), "sim"),
    (Answer(No), "não"),
    (
        Answer(Accept),
        "aceitar, aceite, aceita, aceito, permitir, permita, permite, permitem, permito, \
         deixar, deixo",
    ),
    (Answer(Decline), "recusar, recuse, recusa, recuso, não aceito, não permito"),
    (
        Answer(PlayOn),
        "continuar, continuar jogando, continue jogando, continua, continuo, não desisto",
    ),
    (Answer(Resign), "desistir, desista, desisto, abandonar"),
    (Answer(TakeBack), "desfazer, desfaça, desfaz"),
    (Answer(ChooseAgain), "mudar, mude, muda, mudo"),
    (Answer(Keep), "manter, mantenha, mantém, mantenho"),
    (Claim, "reivindicar, reivindique, reivindico, anunciar, anunciando"),
    (Draw, "empate, empatar"),
    (Help, "ajuda"),
];
