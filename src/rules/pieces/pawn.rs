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

    /// How many moves these pawns have onto the `allowed` squares, which hold no friend.
    #[inline(always)]
    pub fn count_moves(
        pawns: SquareSet,
        color: Color,
        occupied: SquareSet,
        allowed: SquareSet,
    ) -> u32 {
        let (ahead, prey) = (pawns.forward(color), allowed & occupied);
        // Two pawns may take on one square, so each direction is counted apart.
        ((Pawn::steps(pawns, color, occupied) & allowed) | (ahead.leftward() & prey)).len()
            + (ahead.rightward() & prey).len()
    }

    /// At least every square from which a pawn could reach one of the `targets`.
    #[inline(always)]
    pub fn origins(targets: SquareSet, color: Color, occupied: SquareSet) -> SquareSet {
        let behind = (targets - occupied).forward(!color);
        behind | behind.forward(!color) | Pawn::attacks(targets & occupied, !color)
    }

    #[inline(always)]
    fn steps(pawns: SquareSet, color: Color, occupied: SquareSet) -> SquareSet {
        let step = pawns.forward(color) - occupied;
        step | ((step & SquareSet::rank(color.skipped_rank())).forward(color) - occupied)
    }
}

impl Movement for Pawn {
    const ROLE: Role = Role::Pawn;

    #[inline(always)]
    fn reach(from: Square, color: Color, occupied: SquareSet) -> SquareSet {
        let pawn = SquareSet::of(from);
        Pawn::steps(pawn, color, occupied) | (Pawn::attacks(pawn, color) & occupied)
    }
}
