//! What the coach thinks of a move, or of a position.

use serde::{Deserialize, Serialize};

use super::{Danger, Finding, Tactic};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Soundness {
    Sound,
    /// The engine likes another move much more, but no line shows why.
    Doubtful,
    Fault(Finding),
}

/// What a hint is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Idea {
    Win(Tactic),
    /// What can be won in a mini-game.
    Seize(Danger),
    Defend,
    Improve,
    /// Mate cannot be stopped, only put off.
    Resist,
    /// Mate follows in the likeliest line, which is no proof.
    Shelter,
}

impl Soundness {
    pub fn fault(self) -> Option<Finding> {
        if let Soundness::Fault(finding) = self { Some(finding) } else { None }
    }
}
