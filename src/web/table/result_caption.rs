//! What the card of a finished game says.

use crate::game::{Details, GameResult, Ground, HalfPoints, Outcome};
use crate::rules::{ByColor, Color, Victory, WonBy};
use crate::text::{self, Language, say};

/// The card has no room for a name of more characters. It names the side, and the bar the player.
const LONGEST_NAME: usize = 20;

/// "White wins by checkmate", with a line break after the headline.
pub fn result_in_words(language: &Language, details: &Details, outcome: Outcome) -> String {
    let name = |color: Color| match details.names[color].chars().count() {
        ..=LONGEST_NAME => text::player(language, details, color),
        _ => say!(language, "player-unnamed", side = color),
    };
    match outcome {
        Outcome::Checkmate { winner } => {
            say!(language, "card-won-by-checkmate", winner = name(winner))
        }
        Outcome::MiniGame(Victory { winner, by }) => {
            let how = match by {
                WonBy::SafePawn(_) | WonBy::SparedPawn(_) => "pawn",
                WonBy::TakingAll => "all",
                WonBy::LeavingNoMove => "blocked",
            };
            say!(language, "card-won-mini-game", winner = name(winner), how = how)
        }
        Outcome::Resigned { loser, reprieve: None } => {
            say!(language, "card-won-by-resignation", winner = name(!loser))
        }
        Outcome::FlagFell { loser, reprieve: None } => {
            say!(language, "card-won-on-time", winner = name(!loser))
        }
        Outcome::Recorded(GameResult::Win(winner)) => {
            say!(language, "card-won-as-recorded", winner = name(winner))
        }
        Outcome::Stalemate => say!(language, "card-drawn-by-stalemate"),
        Outcome::Dead(_) => say!(language, "card-drawn-by-dead-position"),
        Outcome::Fivefold => say!(language, "card-drawn-by-fivefold"),
        Outcome::SeventyFiveMoves => say!(language, "card-drawn-by-seventy-five-moves"),
        Outcome::Claimed(Ground::Threefold) => say!(language, "card-drawn-by-threefold"),
        Outcome::Claimed(Ground::FiftyMoves) => say!(language, "card-drawn-by-fifty-moves"),
        Outcome::Agreed => say!(language, "card-drawn-by-agreement"),
        Outcome::Resigned { .. } | Outcome::FlagFell { .. } => {
            say!(language, "card-drawn-without-mate")
        }
        Outcome::Recorded(GameResult::Draw) => say!(language, "card-drawn-as-recorded"),
    }
}

/// "match 2½–1½". The winner has just been named, so their points come first.
pub fn match_score(language: &Language, score: ByColor<HalfPoints>, outcome: Outcome) -> String {
    let first = match outcome.result() {
        GameResult::Win(winner) => winner,
        GameResult::Draw => Color::White,
    };
    let [first, second] = [first, !first].map(|color| text::points(score[color]));
    say!(language, "card-match-score", first = first, second = second)
}
