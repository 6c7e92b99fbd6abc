//! Castling (Article 3.8.2). King and rook may start anywhere, so Chess960 is no special case.

use super::lines::between;
use super::{Board, Color, File, Move, Position, Role, Square, SquareSet, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    Kingside,
    Queenside,
}

/// Where king and rook go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    pub wing: Wing,
    pub rook_from: Square,
    pub rook_to: Square,
    pub king_to: Square,
}

/// What stands in the way of castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingFault {
    NoRight(RightLost),
    Blocked { blocker: Square },
    OutOfCheck { attacker: Square },
    ThroughCheck { crossed: Square, attacker: Square },
    IntoCheck { landing: Square, attacker: Square },
}

/// How a castling right went. A position cannot tell; a game, which has history, can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RightLost {
    Unknown,
    /// The game began without it.
    NeverHeld,
    AlreadyCastled,
    KingMoved {
        move_number: u32,
    },
    RookMoved {
        rook: Square,
        move_number: u32,
    },
    RookCaptured {
        rook: Square,
    },
}

impl Wing {
    pub const ALL: [Wing; 2] = [Wing::Kingside, Wing::Queenside];

    #[inline(always)]
    pub fn towards(king: Square, other: Square) -> Wing {
        if other.file() > king.file() { Wing::Kingside } else { Wing::Queenside }
    }

    #[inline(always)]
    pub fn pick<T>(self, kingside: T, queenside: T) -> T {
        match self {
            Wing::Kingside => kingside,
            Wing::Queenside => queenside,
        }
    }

    pub fn corner(self) -> File {
        self.pick(File::H, File::A)
    }

    pub(super) fn outermost(self, on_one_rank: SquareSet) -> Option<Square> {
        self.pick(on_one_rank.last(), on_one_rank.first())
    }

    #[inline(always)]
    fn king_file(self) -> File {
        self.pick(File::G, File::C)
    }
}

impl Castling {
    #[inline(always)]
    pub fn new(king: Square, rook: Square) -> Castling {
        let wing = Wing::towards(king, rook);
        Castling {
            wing,
            rook_from: rook,
            rook_to: Square::new(wing.pick(File::F, File::D), king.rank()),
            king_to: Square::new(wing.king_file(), king.rank()),
        }
    }

    /// Finishes castling on a board from which the king has been lifted.
    pub(super) fn complete(self, board: &mut Board, color: Color) {
        board.clear(self.rook_from);
        board.put(self.rook_to, Role::Rook.of(color));
        board.put(self.king_to, Role::King.of(color));
    }
}

impl Position {
    /// The rook with which `color` may still castle on a wing.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let rook = wing.outermost(self.castling_rooks(color))?;
        (Wing::towards(self.king(color)?, rook) == wing).then_some(rook)
    }

    /// The wing that a player means by taking the king to `to`, if castling is meant at all:
    /// the king goes onto its rook, or further than a step to where castling would put it.
    pub fn castling_meant(&self, to: Square) -> Option<Wing> {
        let (us, king) = (self.turn(), self.king(self.turn())?);
        if king.rank() != us.back_rank() || to.rank() != king.rank() || to == king {
            return None;
        }
        let wing = Wing::towards(king, to);
        let is_chess960 = self.variant() == Variant::Chess960;
        let onto_rook = self.board().pieces(Role::Rook.of(us)).contains(to)
            && self
                .castling_rook(us, wing)
                .map_or(is_chess960 || to.file() == wing.corner(), |rook| rook == to);
        let onto_landing = to.file() == wing.king_file() && king.distance(to) > 1;
        ((is_chess960 || king.file() == File::E) && (onto_rook || onto_landing)).then_some(wing)
    }

    /// What prevents castling with a rook that still has the right.
    #[inline]
    pub(super) fn castling_fault(&self, king: Square, rook: Square) -> Option<CastlingFault> {
        let (board, them) = (self.board(), !self.turn());
        let Castling { king_to, rook_to, .. } = Castling::new(king, rook);
        let crossed = between(king, king_to);
        let needed =
            crossed | between(rook, rook_to) | SquareSet::of(king_to) | SquareSet::of(rook_to);
        let others = board.occupied() - SquareSet::of(king) - SquareSet::of(rook);
        if let Some(blocker) = (needed & others).first() {
            return Some(CastlingFault::Blocked { blocker });
        }
        if let Some(attacker) = self.checkers().first() {
            return Some(CastlingFault::OutOfCheck { attacker });
        }
        for crossed in crossed {
            if let Some(attacker) = board.attackers(crossed, them).first() {
                return Some(CastlingFault::ThroughCheck { crossed, attacker });
            }
        }
        let attacker = self.king_attackers_after(Role::King, Move::new(king, rook)).first()?;
        Some(CastlingFault::IntoCheck { landing: king_to, attacker })
    }
}
