//! How each kind of piece moves: one type each, answering one question.

mod bishop;
mod king;
mod knight;
mod pawn;
mod queen;
mod rook;

pub use bishop::Bishop;
pub use king::King;
pub use knight::Knight;
pub use pawn::Pawn;
pub use queen::Queen;
pub use rook::Rook;

use super::{Color, Piece, Role, Square, SquareSet};

/// A piece's way of moving. It does not know where it stands, and it changes nothing.
pub trait Movement {
    const ROLE: Role;

    /// Where can I go from here, with men on the `occupied` squares?
    ///
    /// The answer includes the men that the piece runs into, whoever owns them. Castling,
    /// en passant and the safety of the king are the position's business.
    fn reach(from: Square, color: Color, occupied: SquareSet) -> SquareSet;
}

impl Piece {
    /// [`Movement::reach`] for a piece whose kind is only known while the program runs.
    #[inline(always)]
    pub fn reach(self, from: Square, occupied: SquareSet) -> SquareSet {
        match self.role {
            Role::Pawn => Pawn::reach(from, self.color, occupied),
            Role::Knight => Knight::reach(from, self.color, occupied),
            Role::Bishop => Bishop::reach(from, self.color, occupied),
            Role::Rook => Rook::reach(from, self.color, occupied),
            Role::Queen => Queen::reach(from, self.color, occupied),
            Role::King => King::reach(from, self.color, occupied),
        }
    }
}

/// For each square, where the given leaps land. Built while compiling.
const fn leap_table(leaps: [(i8, i8); 8]) -> [SquareSet; 64] {
    let mut table = [SquareSet::EMPTY; 64];
    let mut index = 0;
    while index < 64 * leaps.len() {
        let from = Square::wrapping(index as u32);
        let (files, ranks) = leaps[index / 64];
        if let Some(to) = from.offset(files, ranks) {
            table[from.index()].0 |= SquareSet::of(to).0;
        }
        index += 1;
    }
    table
}
