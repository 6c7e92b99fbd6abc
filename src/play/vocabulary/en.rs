//! English words. They are understood among those of any other language too.

use super::Answer::*;
use super::Spellings;
use super::Word::*;
use crate::rules::Color::*;
use crate::rules::Role::*;
use crate::rules::Wing::*;

pub const WORDS: Spellings = &[
    (Piece(Pawn), "pawn"),
    (Piece(Knight), "knight"),
    (Piece(Bishop), "bishop"),
    (Piece(Rook), "rook"),
    (Piece(Queen), "queen"),
    (Piece(King), "king"),
    (Side(White), "white"),
    (Side(Black), "black"),
    (With, "with"),
    (From, "from"),
    (To, "to, on, at, goes"),
    (Takes, "takes, captures, en passant, e.p, ep"),
    (Castles, "castle, castles, castling"),
    (Towards(Kingside), "kingside, king side, short"),
    (Towards(Queenside), "queenside, queen side, long"),
    (
        Filler,
        "the, and, I, it, move, moves, please, thanks, becomes, becomes a, becoming, \
         becoming a, promotes, promotes to a, promoting, promoting to a, check, double check, \
         checkmate, mate",
    ),
    (Answer(Yes), "yes, y, ok, okay"),
    (Answer(No), "no, n"),
    (Answer(Accept), "accept, agree, agreed, allow"),
    (Answer(Decline), "decline, refuse, reject"),
    (Answer(PlayOn), "play on, continue"),
    (Answer(Resign), "resign"),
    (Answer(TakeBack), "take back, take the move back"),
    (Answer(ChooseAgain), "choose again, change"),
    (Answer(Keep), "keep"),
    (Claim, "claim, claim draw, declare, declaring"),
    (Draw, "a draw, the draw"),
    (Help, "help"),
];
