//! Finds the legal move that written text means in a position, or the reason there is none.

use super::written::{PieceMove, Written};
use crate::rules::{File, Move, Position, Rank, Reason, Refusal, Role, Square, SquareSet};

/// Why text gives no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NotAMove,
    OffBoard {
        letter: char,
        number: u32,
    },
    /// The side to move has no such piece, or none on the file or rank named.
    NoSuchPiece {
        role: Role,
        file: Option<File>,
        rank: Option<Rank>,
    },
    /// The text names one kind of piece and the square of another.
    OtherPiece {
        named: Role,
        square: Square,
    },
    /// Of several pieces that could be meant, none moves that way.
    NoneReaches {
        candidates: SquareSet,
        to: Square,
    },
    Ambiguous {
        candidates: SquareSet,
        to: Square,
    },
    /// The text starts with another language's letter for a piece.
    ForeignLetter(char),
    /// The text says that it captures, and the square is empty.
    NothingToTake(Square),
    /// The text names the side that is not to move.
    OutOfTurn,
    Illegal(Refusal),
}

impl Written {
    pub fn resolve(self, position: &Position) -> Result<Move, MoveError> {
        match self {
            Written::Castling(wing) => match position.king(position.turn()) {
                Some(king) => position.judge_castling(king, wing).map_err(MoveError::Illegal),
                None => Err(MoveError::NoSuchPiece { role: Role::King, file: None, rank: None }),
            },
            Written::PieceMove(written) => {
                choose(position, written, candidates(position, written)?)
            }
        }
    }
}

/// The squares from which the move might start.
fn candidates(position: &Position, written: PieceMove) -> Result<SquareSet, MoveError> {
    if let Some(square) = written.from() {
        return match (written.role, position.own_role(square)) {
            (Some(named), Ok(role)) if named != role => {
                Err(MoveError::OtherPiece { named, square })
            }
            _ => Ok(SquareSet::of(square)),
        };
    }
    let role = written.role.unwrap_or(Role::Pawn);
    let is_push = role == Role::Pawn && !written.captures;
    let (file, rank) =
        (written.from_file.or(is_push.then_some(written.to.file())), written.from_rank);
    let mut squares = position.board().pieces(role.of(position.turn()))
        & file.map_or(SquareSet::ALL, SquareSet::file)
        & rank.map_or(SquareSet::ALL, SquareSet::rank);
    if role == Role::Pawn && file.is_none() {
        squares -= SquareSet::file(written.to.file());
    }
    if squares.is_empty() { Err(MoveError::NoSuchPiece { role, file, rank }) } else { Ok(squares) }
}

fn choose(
    position: &Position,
    written: PieceMove,
    candidates: SquareSet,
) -> Result<Move, MoveError> {
    let PieceMove { to, promotion, .. } = written;
    let mut able = SquareSet::EMPTY;
    let mut best: Option<Result<Move, Refusal>> = None;
    let merit = |judged: &Result<Move, Refusal>| match judged {
        Ok(_) => (u8::MAX, 0),
        Err(refusal) if refusal.reason == Reason::PromotionNeeded => (u8::MAX, 0),
        Err(refusal) => (refusal.reason.closeness(), 8 - refusal.from.distance(to)),
    };
    for from in candidates {
        let judged = position.judge(Move { from, to, promotion });
        if merit(&judged).0 == u8::MAX {
            able |= SquareSet::of(from);
        }
        if best.is_none_or(|best| merit(&judged) > merit(&best)) {
            best = Some(judged);
        }
    }
    match best {
        _ if able.has_several() => Err(MoveError::Ambiguous { candidates: able, to }),
        Some(Ok(legal)) => Ok(legal),
        Some(Err(refusal)) if refusal.reason != Reason::WrongShape || !candidates.has_several() => {
            Err(MoveError::Illegal(refusal))
        }
        _ => Err(MoveError::NoneReaches { candidates, to }),
    }
}
