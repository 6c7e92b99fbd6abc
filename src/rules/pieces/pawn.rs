use super::Movement;
use crate::rules::{Color, Role, Square, SquareSet};

/// Steps forward onto empty squares and captures diagonally (Article 3.7).
pub struct Pawn;

impl Pawn {
    /// A pawn is the one piece that attacks other squares than it moves to.
    #[inline(always)]
    pub fn attacks(pawns: SquareSet, color: Color) -> SquareSet {
        pawns.forward(color).sideways()
    }
}

impl Movement for Pawn {
    const ROLE: Role = Role::Pawn;

    #[inline(always)]
    fn reach(from: Square, color: Color, occupied: SquareSet) -> SquareSet {
        let pawn = SquareSet::of(from);
        let step = pawn.forward(color) - occupied;
        let double_step = (step & SquareSet::rank(color.skipped_rank())).forward(color) - occupied;
        step | double_step | (Pawn::attacks(pawn, color) & occupied)
    }
}
