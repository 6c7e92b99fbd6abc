use super::{Bishop, Movement, Rook};
use crate::rules::{Color, Role, Square, SquareSet};

/// Slides as a rook or as a bishop (Article 3.4).
pub struct Queen;

impl Movement for Queen {
    const ROLE: Role = Role::Queen;

    #[inline(always)]
    fn reach(from: Square, color: Color, occupied: SquareSet) -> SquareSet {
        Rook::reach(from, color, occupied) | Bishop::reach(from, color, occupied)
    }
}
