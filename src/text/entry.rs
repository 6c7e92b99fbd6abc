//! Why written text gives no move.

use super::refusal::{how_it_moves, refusal};
use super::words::{list, man, role, role_on, squares};
use crate::game::Plain;
use crate::notation::{MoveError, Named};
use crate::rules::Position;

pub fn move_error(position: &Position, written: &str, error: MoveError) -> String {
    match error {
        MoveError::NotAMove => {
            format!(
                "\"{}\" is not a move. Moves look like e2e4, Nf3 or O-O.",
                Plain::excerpt(written, 20)
            )
        }
        MoveError::OffBoard { letter, number } => {
            format!(
                "There is no square {letter}{number}: files run from a to h, and ranks from 1 to 8."
            )
        }
        MoveError::NoSuchPiece { role: missing, file, rank } => {
            let place = match (file, rank) {
                (Some(file), _) => format!("on the {}-file", file.symbol()),
                (_, Some(rank)) => format!("on rank {}", rank.symbol()),
                _ => "to make that move".to_owned(),
            };
            format!("You have no {} {place}.", role(missing))
        }
        MoveError::OtherPiece { named, square } => {
            format!(
                "Your piece on {square} is a {}, not a {}.",
                role_on(position, square),
                role(named)
            )
        }
        MoveError::NoneReaches { candidates, to } => {
            let one = candidates.first().unwrap_or(to);
            let (kind, places) = (role_on(position, one), squares(candidates, "and"));
            format!("Your {kind}s on {places} cannot reach {to}: {}.", how_it_moves(position, one))
        }
        MoveError::Ambiguous { candidates, to } => {
            let pieces = list(
                candidates.into_iter().map(|from| format!("your {}", man(position, from))),
                "or",
            );
            let moves = list(candidates.into_iter().map(|from| format!("{from}{to}")), "or");
            format!("That could be {pieces}. Say which: {moves}.")
        }
        MoveError::ForeignLetter(letter) => format!(
            "{letter} is no piece here. The letters are English: K king, Q queen, R rook, B bishop, N knight. A pawn's file is in lower case."
        ),
        MoveError::NothingToTake(square) => format!("There is nothing to take on {square}."),
        MoveError::Illegal(illegal) => refusal(position, illegal),
    }
}
