//! Why written text gives no move.

use super::refusal::illegal;
use super::{Language, Letters, say};
use crate::game::Plain;
use crate::notation::{MoveError, Named, san};
use crate::rules::{Position, Role};

pub fn move_error(
    language: &Language,
    position: &Position,
    written: &str,
    error: MoveError,
) -> String {
    let on = |square| position.board().role_at(square);
    match error {
        MoveError::NotAMove => {
            say!(
                language,
                "entry-not-a-move",
                text = Plain::excerpt(written, 20),
                example = language.example()
            )
        }
        MoveError::OffBoard { letter, number } => {
            say!(language, "entry-off-board", square = format!("{letter}{number}"))
        }
        MoveError::NoSuchPiece { role, file: Some(file), .. } => {
            say!(language, "entry-none-on-file", piece = role, file = file.symbol())
        }
        MoveError::NoSuchPiece { role, rank: Some(rank), .. } => {
            say!(language, "entry-none-on-rank", piece = role, rank = rank.symbol())
        }
        MoveError::NoSuchPiece { role, .. } => say!(language, "entry-no-such-piece", piece = role),
        MoveError::OtherPiece { named, square } => {
            say!(language, "entry-other-piece", square = square, piece = on(square), named = named)
        }
        MoveError::NoneReaches { candidates, to } => {
            let (piece, squares) = (candidates.first().and_then(on), language.and(candidates));
            say!(language, "entry-none-reaches", piece = piece, squares = squares, to = to)
        }
        MoveError::Ambiguous { candidates, to } => {
            let candidate =
                |from| say!(language, "entry-ambiguous-item", piece = on(from), from = from);
            let pieces = language.or(candidates.into_iter().map(candidate));
            let moves = language.or(candidates.into_iter().map(|from| format!("{from}{to}")));
            say!(language, "entry-ambiguous", pieces = pieces, moves = moves)
        }
        MoveError::ForeignLetter(letter) => {
            let [king, queen, rook, bishop, knight, _] =
                Role::ALL.map(|role| language.letter(role));
            say!(
                language,
                "entry-foreign-letter",
                letter = letter,
                king = king,
                queen = queen,
                rook = rook,
                bishop = bishop,
                knight = knight
            )
        }
        MoveError::NothingToTake(square) => {
            say!(language, "entry-nothing-to-take", square = square)
        }
        MoveError::OutOfTurn => say!(language, "entry-out-of-turn", side = position.turn()),
        MoveError::Illegal(refusal) => illegal(language, position, refusal),
    }
}

pub fn wrong_number(language: &Language, position: &Position) -> String {
    say!(language, "entry-wrong-number", number = san::number(position), side = position.turn())
}

pub fn nothing_played(language: &Language, position: &Position, word: &Plain) -> String {
    say!(language, "entry-nothing-played", number = san::number(position), text = word)
}

pub fn unplayed(
    language: &Language,
    position: &Position,
    word: &Plain,
    error: Option<MoveError>,
) -> String {
    // The move is kept in the standard's letters, whichever are on show.
    let english = &language.with_letters(Letters::English);
    let stop = say!(language, "unplayed-stop", move = format!("{} {word}", san::number(position)));
    let reason = error.map(|error| move_error(english, position, word, error));
    language.sentences([stop].into_iter().chain(reason).chain([say!(language, "unplayed-how")]))
}
