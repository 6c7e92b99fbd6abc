//! Why a position, a link or a recorded game cannot be read.

use super::entry::move_error;
use super::words::{self, side};
use crate::game::{MAX_DEPTH, MAX_PLIES, Plain};
use crate::notation::fen::FenError;
use crate::notation::{Alphabet, Named, san};
use crate::record::RecordError;
use crate::record::link::LinkError;
use crate::record::pgn::{Fault, MAX_GAME_BYTES, PgnError, Warning, result_token};
use crate::rules::{Unplayable, Unreachable};

pub fn unplayable(cause: Unplayable) -> String {
    match cause {
        Unplayable::NoKing(color) => format!("{} has no king.", side(color)),
        Unplayable::SeveralKings(color, kings) => {
            let number = if kings.len() == 2 { "two" } else { "several" };
            format!("{} has {number} kings, on {}.", side(color), words::squares(kings, "and"))
        }
        Unplayable::KingsTouch => "The kings touch: they can never stand side by side.".to_owned(),
        Unplayable::PawnOnEndRank(square) => {
            format!(
                "The pawn on {square} cannot be there: no pawn stands on the first or last rank."
            )
        }
        Unplayable::WaitingSideInCheck { waiting, attacker } => {
            format!(
                "{} is in check from {attacker}, but it is {}'s turn.",
                side(waiting),
                side(!waiting)
            )
        }
    }
}

pub fn unreachable(sign: Unreachable) -> String {
    let cause = match sign {
        Unreachable::TooManyPawns(color) => format!("{} has more than eight pawns", side(color)),
        Unreachable::TooManyPieces(color) => {
            format!("{} has more pieces than promoted pawns could give", side(color))
        }
        Unreachable::CrowdedPawns(color) => {
            format!("{}'s pawns cannot each have come from a file of its own", side(color))
        }
        Unreachable::TooFewCaptures(color) => {
            format!(
                "{}'s pawns would need more captures than {} has lost men",
                side(color),
                side(!color)
            )
        }
        Unreachable::ImpossibleCheck(checkers) => {
            format!("no move gives check from {} at once", words::squares(checkers, "and"))
        }
    };
    format!("You can play this, but no game could reach it: {cause}.")
}

pub fn fen_error(error: FenError) -> String {
    let cause = match error {
        FenError::Unplayable(cause) => {
            return format!("That position cannot be played. {}", unplayable(cause));
        }
        FenError::NotEightRanks => "it needs eight ranks, with a slash between each two".to_owned(),
        FenError::NotEightSquares(rank) => {
            format!("rank {} does not have eight squares", rank.symbol())
        }
        FenError::UnknownPiece(symbol) => {
            format!("\"{}\" is no piece", Plain::new(&symbol.to_string()))
        }
        FenError::Turn => "the side to move must be w or b".to_owned(),
        FenError::Castling => {
            "the castling rights must be letters such as KQkq, or a dash".to_owned()
        }
        FenError::EnPassant => "the en passant field must be a square or a dash".to_owned(),
        FenError::Counter => "the move counters must be whole numbers".to_owned(),
        FenError::TooManyFields => "it has more than six fields".to_owned(),
    };
    format!("That is not a valid FEN: {cause}.")
}

pub fn link_error(error: LinkError) -> String {
    match error {
        LinkError::Position(error) => fen_error(error),
        LinkError::Game(RecordError::Damaged) => {
            "This link was cut short or altered, so it was not opened. Ask for it again.".to_owned()
        }
        LinkError::Game(RecordError::TooLarge) => {
            format!(
                "This link holds more than a game may: {MAX_PLIES} plies, or {} MB.",
                MAX_GAME_BYTES / 1_000_000
            )
        }
        LinkError::Game(RecordError::NewerVersion) => {
            "This link comes from a newer version of Arbiter. Reload the page, or update, and open it again.".to_owned()
        }
    }
}

pub fn pgn_warning(game: usize, warning: &Warning) -> String {
    match warning {
        Warning::CutVariation(error) => {
            format!("{} The variation is cut there.", pgn_error(game, error))
        }
        Warning::NumberJump { line, expected, found } => {
            format!(
                "Game {game}, line {line}: move {found} stands where move {expected} should. Some moves may be missing."
            )
        }
        Warning::Alphabet(alphabet) => {
            format!("Game {game} was read with {} piece letters.", language(Some(*alphabet)))
        }
        Warning::OtherResult(tagged) => {
            format!(
                "Game {game}: the record says {}, but its moves end otherwise.",
                result_token(Some(*tagged))
            )
        }
    }
}

fn language(alphabet: Option<Alphabet>) -> &'static str {
    match alphabet {
        None => "English",
        Some(Alphabet::German) => "German or Scandinavian",
        Some(Alphabet::French) => "French",
        Some(Alphabet::Spanish) => "Spanish or Italian",
        Some(Alphabet::Dutch) => "Dutch",
        Some(Alphabet::Portuguese) => "Portuguese",
        Some(Alphabet::Polish) => "Polish",
        Some(Alphabet::Czech) => "Czech",
        Some(Alphabet::Hungarian) => "Hungarian",
        Some(Alphabet::Romanian) => "Romanian",
        Some(Alphabet::Finnish) => "Finnish",
        Some(Alphabet::Estonian) => "Estonian",
        Some(Alphabet::Icelandic) => "Icelandic",
        Some(Alphabet::Russian) => "Russian",
    }
}

pub fn pgn_error(game: usize, error: &PgnError) -> String {
    let place = format!("Game {game}, line {}", error.line);
    let cause = match &error.fault {
        Fault::NotText => {
            return "No game was found: the file holds zero bytes (NUL) in place of text, so it is damaged or is not PGN.".to_owned();
        }
        Fault::NoGame => {
            return "No game was found: the text has no PGN tags and no moves.".to_owned();
        }
        Fault::BadMove { position, written, error } => {
            return format!(
                "{place}, move {} {written}: {}",
                san::number(position),
                move_error(position, written, *error)
            );
        }
        Fault::NullMove { position } => {
            return format!(
                "{place}, move {} is a null move: a player cannot pass.",
                san::number(position)
            );
        }
        Fault::BadTag => "A tag is not closed. Tags look like [Event \"Club night\"].".to_owned(),
        Fault::BadFen(error) => fen_error(*error),
        Fault::OtherVariant(name) => {
            format!("This is {name}. Arbiter knows standard chess and Chess960.")
        }
        Fault::UnclosedComment => "A comment opens with { and is never closed.".to_owned(),
        Fault::UnopenedComment => "A } closes a comment that was never opened.".to_owned(),
        Fault::MixedAlphabets { written, before } => format!(
            "The piece letters are mixed: the moves before {written} are in {}, and it is not. Write the game in one language.",
            language(*before)
        ),
        Fault::TwoAlphabets(one, other) => format!(
            "The piece letters give one game in {} and another in {}. Write the moves with English letters.",
            language(*one),
            language(Some(*other))
        ),
        Fault::UnclosedVariation => "A variation opens with ( and is never closed.".to_owned(),
        Fault::UnopenedVariation => "A ) closes a variation that was never opened.".to_owned(),
        Fault::TooDeep => {
            format!("Variations are nested more than {MAX_DEPTH} deep, which is the limit.")
        }
        Fault::TooLarge => format!(
            "The game is larger than {} MB, which is the limit.",
            MAX_GAME_BYTES / 1_000_000
        ),
        Fault::TooManyPlies => {
            format!("The game has more than {MAX_PLIES} plies, which is the limit.")
        }
    };
    format!("{place}: {cause}")
}
