//! A move as people type it: in any case, with or without a number, dashes and spaces.

use super::written::{Written, plain};
use super::{Alphabet, MoveError};
use crate::rules::{Color, Move, Position, Reason, SquareSet};

/// Reads a move. The exact case is tried first, so `bxc3` is the pawn and `Bxc3` the bishop.
pub fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    let text: String = text.chars().map(plain).collect();
    let (_, text) = split_number(text.trim());
    let Ok(exact) = Written::parse(text) else { return read_loosely(position, text) };
    let error = match exact.resolve(position) {
        Ok(legal) => return Ok(legal),
        Err(error) if is_what_was_meant(exact, error) || capital_bishop(text).is_some() => {
            return Err(error);
        }
        Err(error) => error,
    };
    match read_any_case(position, text) {
        Err(other) if !is_near_miss(other) => Err(error),
        judged => judged,
    }
}

/// `Dxe5` may be a pawn's move that a phone has capitalised, or a German queen's. It is the pawn's
/// only if no piece could be meant.
fn read_loosely(position: &Position, text: &str) -> Result<Move, MoveError> {
    let judged = read_any_case(position, text);
    let is_ambiguous = matches!(judged, Err(MoveError::Ambiguous { .. }));
    if let Some(bishop) = capital_bishop(text).filter(|_| !is_ambiguous) {
        return as_typed(position, bishop);
    }
    let Some(letter) = Alphabet::foreign_letter(text) else { return judged };
    let is_legal_in = |alphabet: Alphabet| {
        alphabet.parse(text).is_some_and(|written| written.resolve(position).is_ok())
    };
    match judged {
        Ok(legal) if !Alphabet::FOREIGN.into_iter().any(is_legal_in) => Ok(legal),
        _ => Err(MoveError::ForeignLetter(letter)),
    }
}

/// A capital `B` never moves a pawn, unless it begins a square, as in `B4` or `B2B4`.
fn capital_bishop(text: &str) -> Option<Written> {
    let rest = text.strip_prefix('B')?.to_ascii_lowercase();
    let is_square = Written::parse(&format!("b{rest}")).is_ok_and(is_coordinates);
    Written::parse(&format!("B{rest}")).ok().filter(|_| !is_square)
}

/// Reads a move whose case says nothing. Only a leading `b` can then mean two things.
pub fn read_any_case(position: &Position, text: &str) -> Result<Move, MoveError> {
    let mut text: String = text.chars().map(|symbol| plain(symbol).to_ascii_lowercase()).collect();
    let as_file = Written::parse(&text);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    match (as_file, Written::parse(&text)) {
        (Ok(pawn), Ok(bishop)) if !is_coordinates(pawn) => {
            either(as_typed(position, pawn), as_typed(position, bishop))
        }
        (Err(_), Ok(bishop)) if text.starts_with('B') => as_typed(position, bishop),
        (Ok(only), _) | (_, Ok(only)) => only.resolve(position),
        (Err(error), _) => Err(error),
    }
}

/// A guess at the case must agree with the rest of the text: an `x` takes something, and a pawn
/// leaves its file only with one.
pub(super) fn as_typed(position: &Position, guess: Written) -> Result<Move, MoveError> {
    let legal = guess.resolve(position)?;
    let Written::PieceMove(tried) = guess else { return Ok(legal) };
    match (tried.captures, position.facts(legal).captured) {
        (true, None) => Err(MoveError::NothingToTake(legal.to)),
        (false, Some(_)) if tried.role.is_none() => Err(MoveError::NotAMove),
        _ => Ok(legal),
    }
}

fn either(
    pawn: Result<Move, MoveError>,
    bishop: Result<Move, MoveError>,
) -> Result<Move, MoveError> {
    match (pawn, bishop) {
        (Ok(pawn), Ok(bishop)) if pawn != bishop => {
            let candidates = SquareSet::of(pawn.from) | SquareSet::of(bishop.from);
            Err(MoveError::Ambiguous { candidates, to: pawn.to })
        }
        (Ok(legal), _) | (_, Ok(legal)) => Ok(legal),
        (Err(pawn), Err(bishop)) => Err(if is_near_miss(pawn) { pawn } else { bishop }),
    }
}

/// A refusal that must stand: playing another reading instead would surprise the player.
fn is_what_was_meant(exact: Written, error: MoveError) -> bool {
    is_coordinates(exact) || is_near_miss(error)
}

pub(super) fn is_near_miss(error: MoveError) -> bool {
    match error {
        MoveError::Illegal(refusal) => {
            refusal.reason.closeness() >= 2 && refusal.reason != Reason::PawnTakesNothing
        }
        MoveError::Ambiguous { .. } => true,
        _ => false,
    }
}

pub(super) fn is_coordinates(written: Written) -> bool {
    matches!(written, Written::PieceMove(tried) if tried.from().is_some())
}

/// Whether the number before a move, if it has one, is that of the position. Several dots mean
/// Black. One means either side, as a scoresheet has one number for both.
pub fn number_fits(position: &Position, text: &str) -> bool {
    let text: String = text.replace('…', "...").chars().map(plain).collect();
    let (number, _) = split_number(text.trim());
    let digits = number.trim_end_matches(['.', ' ']);
    (digits.is_empty() || digits.parse() == Ok(position.move_number()))
        && (number.matches('.').count() < 2 || position.turn() == Color::Black)
}

/// Whether the text of a move says that it takes something.
pub fn says_capture(text: &str) -> bool {
    text.chars().map(plain).any(|symbol| matches!(symbol, 'x' | 'X' | ':'))
}

/// Parts the `1.` of `1. e4`, or the `...` of `...e5`, from the move.
pub fn split_number(text: &str) -> (&str, &str) {
    let after_digits = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    if !after_digits.starts_with('.') {
        return ("", text);
    }
    text.split_at(text.len() - after_digits.trim_start_matches(['.', ' ']).len())
}
