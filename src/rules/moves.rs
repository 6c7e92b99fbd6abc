//! A move, and what it does in a position.

use super::{Castling, Piece, Position, Role, Square};

/// Castling is the king moving onto its own rook, which names it without doubt in Chess960 too.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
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
    /// The turn passes and nothing moves. Annotators show a threat with it. Neither the generator
    /// nor the judge gives it, so no player can pass.
    pub const NULL: Move =
        Move { from: Square::wrapping(0), to: Square::wrapping(0), promotion: None };

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.from == self.to
    }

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
    /// The null move, unless it would leave the king in check.
    pub fn null_move(&self) -> Option<Move> {
        (!self.is_check()).then_some(Move::NULL)
    }

    /// In a null move, the king stays where it is. Without one, `lands_on` means no more than `to`.
    #[inline]
    pub fn facts(&self, legal: Move) -> MoveFacts {
        if legal.is_null() {
            let piece = Role::King.of(self.turn());
            let lands_on = self.king(self.turn()).unwrap_or(legal.to);
            return MoveFacts { piece, lands_on, captured: None, castling: None };
        }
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
