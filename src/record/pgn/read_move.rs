//! Finds the move that one word of a record means.

use super::PgnFault;
use super::words::{is_null_move, split_marks};
use crate::game::{Glyph, Plain};
use crate::notation::{Alphabet, MoveError, Named, Written, plain, typed};
use crate::rules::{File, Move, Position, Role};

/// A word that stands where a move should.
pub struct MoveWord<'a> {
    text: &'a str,
    /// Without the marks at its end.
    bare: &'a str,
    pub glyphs: Vec<Glyph>,
    /// `None` is English.
    alphabet: Option<Alphabet>,
}

impl<'a> MoveWord<'a> {
    pub fn new(text: &'a str, alphabet: Option<Alphabet>) -> MoveWord<'a> {
        let (bare, glyphs) = split_marks(text);
        MoveWord { text, bare, glyphs, alphabet }
    }

    pub fn is_legal_in(&self, position: &Position) -> bool {
        self.judge(position).is_ok()
    }

    pub fn judge(&self, position: &Position) -> Result<Move, PgnFault> {
        let MoveWord { text, bare, alphabet, .. } = *self;
        let written =
            alphabet.map_or_else(|| Written::parse(bare).ok(), |alphabet| alphabet.parse(bare));
        // Where the exact case gives a move, no other is tried: a record must not be guessed at.
        let judged = match written {
            Some(written) => written.resolve(position),
            None if is_null_move(text) => {
                let in_check = || PgnFault::NullMoveInCheck { position: Box::new(*position) };
                return position.null_move().ok_or_else(in_check);
            }
            None if let Some(capture) = capture_by_files(position, bare) => capture,
            None if alphabet.is_some() => Err(MoveError::NotAMove),
            None if let Some(letter) = Alphabet::foreign_letter(bare) => {
                Err(MoveError::ForeignLetter(letter))
            }
            None => typed::read_any_case(position, bare),
        };
        judged.map_err(|error| PgnFault::BadMove {
            position: Box::new(*position),
            written: Plain::excerpt(text, 20),
            error,
        })
    }
}

/// A pawn's capture as old books give it: `ed`, `exd`, or with a promotion `edQ`.
fn capture_by_files(position: &Position, word: &str) -> Option<Result<Move, MoveError>> {
    let symbols: Vec<char> =
        word.chars().map(plain).filter(|symbol| !matches!(symbol, 'x' | ':' | '=')).collect();
    let (&[from, to], promotion) =
        symbols.split_first_chunk().filter(|(_, rest)| rest.len() < 2)?;
    let promotion =
        promotion.first().map_or(Some(None), |&letter| Role::from_symbol(letter).map(Some))?;
    let files = (File::from_symbol(from)?, File::from_symbol(to)?);
    let fits = |legal: &Move| {
        (legal.from.file(), legal.to.file(), legal.promotion) == (files.0, files.1, promotion)
            && files.0 != files.1
            && position.facts(*legal).piece.role == Role::Pawn
    };
    match position.legal_moves().into_iter().filter(fits).collect::<Vec<_>>()[..] {
        [] => None,
        [only] => Some(Ok(only)),
        [one, other, ..] => Some(Err(MoveError::Ambiguous {
            candidates: [one.from, other.from].into_iter().collect(),
            to: one.to,
        })),
    }
}
