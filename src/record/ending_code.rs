//! The endings that cannot be worked out from the moves, as words.

use crate::game::{GameResult, Ground, Outcome};
use crate::notation::Named;
use crate::rules::{Color, NoMateProof};

/// `None` for an ending that follows from the moves, and so is never written down.
pub fn write(outcome: Outcome) -> Option<String> {
    let lost = |how, loser: Color, reprieve| {
        let proof = match reprieve {
            None => "",
            Some(NoMateProof::Material) => ".material",
            Some(NoMateProof::Walls) => ".walls",
            Some(NoMateProof::EveryLine) => ".lines",
        };
        format!("{how}.{}{proof}", loser.symbol())
    };
    Some(match outcome {
        Outcome::Agreed => "agreed".to_owned(),
        Outcome::Claimed(Ground::Threefold) => "threefold".to_owned(),
        Outcome::Claimed(Ground::FiftyMoves) => "fifty".to_owned(),
        Outcome::Resigned { loser, reprieve } => lost("resigned", loser, reprieve),
        Outcome::FlagFell { loser, reprieve } => lost("flag", loser, reprieve),
        Outcome::Recorded(GameResult::Win(winner)) => lost("lost", !winner, None),
        Outcome::Recorded(GameResult::Draw) => "drawn".to_owned(),
        Outcome::Checkmate { .. }
        | Outcome::Stalemate
        | Outcome::MiniGame(_)
        | Outcome::Dead(_)
        | Outcome::Fivefold
        | Outcome::SeventyFiveMoves => return None,
    })
}

/// There are few endings, so reading is a search among them. It cannot disagree with [`write`].
pub fn read(code: &str) -> Option<Outcome> {
    let mut endings = vec![
        Outcome::Agreed,
        Outcome::Claimed(Ground::Threefold),
        Outcome::Claimed(Ground::FiftyMoves),
        Outcome::Recorded(GameResult::Draw),
    ];
    for loser in Color::ALL {
        endings.push(Outcome::Recorded(GameResult::Win(!loser)));
        for reprieve in [
            None,
            Some(NoMateProof::Material),
            Some(NoMateProof::Walls),
            Some(NoMateProof::EveryLine),
        ] {
            endings.push(Outcome::Resigned { loser, reprieve });
            endings.push(Outcome::FlagFell { loser, reprieve });
        }
    }
    endings.into_iter().find(|&ending| write(ending).as_deref() == Some(code))
}
