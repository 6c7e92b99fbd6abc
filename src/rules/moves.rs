//! A move, and what it does in a position.

use super::{Castling, Piece, Position, Role, Square};

/// Castling is the king moving onto its own rook, which names it without doubt in Chess960 too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// What an onlooker would say of a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveFacts {
    pub piece: Piece,
    /// Where the piece comes to rest.
    pub lands_on: Square,
    /// The man taken, and where it stood: beside the pawn, if it was taken en passant.
    pub captured: Option<(Role, Square)>,
    pub castling: Option<Castling>,
}

impl Move {
    #[inline(always)]
    pub fn new(from: Square, to: Square) -> Move {
        Move { from, to, promotion: None }
    }

    /// Where the pawn stands that this move would take en passant.
    #[inline(always)]
    pub fn passed_pawn(self) -> Square {
        Square::new(self.to.file(), self.from.rank())
    }
}

impl Position {
    pub fn facts(&self, legal: Move) -> MoveFacts {
        let board = self.board();
        let role = board.role_at(legal.from).unwrap_or(Role::Pawn);
        let castles = board.side(self.turn()).contains(legal.to);
        let castling = castles.then(|| Castling::new(legal.from, legal.to));
        let victim = if self.is_en_passant(role, legal) { legal.passed_pawn() } else { legal.to };
        MoveFacts {
            piece: role.of(self.turn()),
            lands_on: castling.map_or(legal.to, |castling| castling.king_to),
            captured: board.role_at(victim).filter(|_| !castles).map(|role| (role, victim)),
            castling,
        }
    }
}
