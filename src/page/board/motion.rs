//! How to get from one board to the next, for animation.

use crate::rules::{Board, Move, Piece, Square, SquareSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    pub slides: Vec<Move>,
    pub vanished: Option<(Square, Piece)>,
}

impl Motion {
    /// Empty unless the boards are about a move apart, in either direction.
    pub fn between(before: &Board, after: &Board) -> Motion {
        let changed = (before.occupied() | after.occupied())
            .filter(|square| before.piece_at(square) != after.piece_at(square));
        let mut motion = Motion::default();
        if changed.len() > 4 {
            return motion;
        }
        let mut left = changed & before.occupied();
        for to in changed {
            let Some(piece) = after.piece_at(to) else { continue };
            // With no piece of its own kind to come from, this is a promotion or its undoing.
            let origins = Some(left & before.pieces(piece)).filter(|origins| !origins.is_empty());
            if let Some(from) = origins.unwrap_or(left & before.side(piece.color)).nearest_to(to) {
                left -= SquareSet::of(from);
                motion.slides.push(Move::new(from, to));
            }
        }
        motion.vanished = left.first().and_then(|square| Some((square, before.piece_at(square)?)));
        motion
    }
}
