//! The ways in which a game ends.

use super::Ground;
use crate::rules::{Color, NoMateProof, Victory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Checkmate {
        winner: Color,
    },
    Stalemate,
    MiniGame(Victory),
    Dead(NoMateProof),
    Fivefold,
    SeventyFiveMoves,
    Claimed(Ground),
    Agreed,
    /// A `reprieve` is the proof that the opponent cannot mate, which makes the game a draw.
    Resigned {
        loser: Color,
        reprieve: Option<NoMateProof>,
    },
    FlagFell {
        loser: Color,
        reprieve: Option<NoMateProof>,
    },
    /// A record gives the result, and the moves do not show why.
    Recorded(GameResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Color),
    Draw,
}

impl Outcome {
    /// These leave no room for another result. Players do play past other draws.
    pub fn leaves_no_move(self) -> bool {
        matches!(self, Outcome::Checkmate { .. } | Outcome::Stalemate | Outcome::MiniGame(_))
    }

    pub fn result(self) -> GameResult {
        match self {
            Outcome::Checkmate { winner } | Outcome::MiniGame(Victory { winner, .. }) => {
                GameResult::Win(winner)
            }
            Outcome::Resigned { loser, reprieve: None }
            | Outcome::FlagFell { loser, reprieve: None } => GameResult::Win(!loser),
            Outcome::Recorded(result) => result,
            _ => GameResult::Draw,
        }
    }
}
