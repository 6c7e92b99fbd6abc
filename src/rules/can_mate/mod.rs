//! Can a side still give mate, if both players cooperate? (Articles 5.1.2, 5.2.2 and 6.9.)
//!
//! The method is Miguel Ambrona's: "A Practical Algorithm for Chess Unwinnability", FUN 2022.
//! A "no" is always a proof. Effort is counted in positions, never in time, so every device
//! reaches the same answer.

mod alive;
mod heuristic;
mod material;
mod regions;
mod search;
mod walls;

use super::{Color, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanMate {
    /// A series of legal moves that ends in mate was found.
    Yes,
    No(NoMateProof),
    /// The budget ran out first.
    Unknown,
}

/// How it is known that no mate is possible, from the plainest proof to the deepest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoMateProof {
    Material,
    Walls,
    EveryLine,
}

impl CanMate {
    pub fn proof(self) -> Option<NoMateProof> {
        match self {
            CanMate::No(proof) => Some(proof),
            CanMate::Yes | CanMate::Unknown => None,
        }
    }
}

impl Position {
    pub fn can_mate(&self, winner: Color) -> CanMate {
        // First, because a set-up position can show a mate that its material could never reach.
        if self.is_checkmate() {
            return if self.turn() == winner {
                CanMate::No(NoMateProof::EveryLine)
            } else {
                CanMate::Yes
            };
        }
        if !self.has_both_kings() {
            return CanMate::Unknown;
        }
        if material::is_too_little(self.board(), winner) {
            return CanMate::No(NoMateProof::Material);
        }
        if self.walls_prevent_mate(winner) {
            return CanMate::No(NoMateProof::Walls);
        }
        search::for_mate(self, winner)
    }

    /// The proof that neither side can mate, if there is one. Quick enough to follow every move.
    pub fn dead(&self) -> Option<NoMateProof> {
        if !self.has_both_kings() || alive::is_plain(self) {
            return None;
        }
        let white = self.can_mate(Color::White).proof()?;
        let black = self.can_mate(Color::Black).proof()?;
        Some(white.max(black))
    }

    /// Without them the game is not about mate, and nothing here is proved of it.
    fn has_both_kings(&self) -> bool {
        self.board().role(Role::King).has_several()
    }
}
