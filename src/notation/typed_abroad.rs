//! A move typed by somebody who sees another language's letters.
//!
//! Those letters come first. An English one is understood only if the alphabet has no other use
//! for it, so a French `R` never moves a rook.

use super::typed::{self, as_typed, is_coordinates, is_near_miss, split_number};
use super::{Alphabet, MoveError, Named, Written, is_remark, plain, san};
use crate::rules::{Move, Position, Role};

impl Alphabet {
    pub fn read_typed(self, position: &Position, text: &str) -> Result<Move, MoveError> {
        let text = self.with_english_promotion(split_number(text.trim()).1);
        let Some((role, rest)) = self.split_piece(&text) else {
            return typed::read(position, &text);
        };
        let lower = |text: &str| String::from_iter(text.chars().map(plain)).to_lowercase();
        let piece = Written::parse(&format!("{}{}", role.symbol(), lower(rest)));
        // Most alphabets have letters that are also files.
        let by_file = Written::parse(&String::from_iter(text.to_lowercase().chars().map(plain)));
        let is_capital = text.starts_with(char::is_uppercase);
        match (piece, by_file) {
            (Ok(piece), Ok(squares)) if is_coordinates(squares) => {
                let names_rank = |&legal: &Move| san::write(position, legal).contains(rest);
                let as_piece =
                    piece.resolve(position).ok().filter(|legal| is_capital && names_rank(legal));
                as_piece.map_or_else(|| squares.resolve(position), Ok)
            }
            (Ok(piece), Ok(_)) if is_capital => piece.resolve(position),
            (Ok(piece), Ok(pawn)) => pawn_first(position, pawn, piece),
            (Ok(only), Err(_)) | (Err(_), Ok(only)) => only.resolve(position),
            (Err(error), Err(_)) => Err(error),
        }
    }

    /// The piece that the text begins with, in either case, and the rest.
    fn split_piece(self, text: &str) -> Option<(Role, &str)> {
        Role::ALL.into_iter().find_map(|role| {
            let letter = self.letter(role)?;
            let (head, rest) = text.split_at(text.char_indices().nth(letter.chars().count())?.0);
            is_same_letter(head, letter).then_some((role, rest))
        })
    }

    /// What a pawn is to become, by a letter on show or an English one. No pawn becomes a king, so
    /// the `r` of `e7e8r` is a rook in every language. The `k` of `e7e8k` is no Russian knight.
    pub fn promotion(alphabet: Option<Alphabet>, typed: &str) -> Option<Role> {
        let own = |is_match: fn(&str, &str) -> bool| {
            let letter = |role| alphabet?.letter(role).filter(|letter| is_match(typed, letter));
            Role::PROMOTIONS.into_iter().find(|&role| letter(role).is_some())
        };
        let english = || Role::from_symbol(plain(typed.parse().ok()?).to_ascii_uppercase());
        own(|typed, letter| typed.to_uppercase() == letter)
            .or_else(english)
            .or_else(|| own(is_same_letter))
    }

    fn with_english_promotion(self, text: &str) -> String {
        let bare = text.trim_end_matches(is_remark).trim_end_matches(')');
        let squares = bare.trim_end_matches(char::is_alphabetic);
        match Alphabet::promotion(Some(self), &bare[squares.len()..]) {
            Some(role) => format!("{squares}{}", role.symbol()),
            None => text.to_owned(),
        }
    }
}

/// A Latin `K` or `c` passes for the Cyrillic letter that it looks like. A figurine is no letter.
fn is_same_letter(typed: &str, letter: &str) -> bool {
    let shape = |text: &str| String::from_iter(text.to_uppercase().chars().map(plain));
    typed.chars().all(char::is_alphabetic) && shape(typed) == shape(letter)
}

/// As with `bxc3` in English, a small letter is a file unless that is nowhere near legal.
fn pawn_first(position: &Position, pawn: Written, piece: Written) -> Result<Move, MoveError> {
    let error = match pawn.resolve(position) {
        Err(error) if !is_near_miss(error) => error,
        judged => return judged,
    };
    as_typed(position, piece).map_err(|second| if is_near_miss(second) { second } else { error })
}
