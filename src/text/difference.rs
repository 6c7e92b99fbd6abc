//! What one version of a game has that another has not.

use super::{Language, say};
use crate::game::{Contrast, Difference, Plain};
use crate::record::pgn::result_token;

/// So much of a comment is quoted.
const QUOTED_CHARS: usize = 40;

/// It stands after a colon, so it need not agree with the sentence before.
pub fn difference(language: &Language, difference: &Difference) -> String {
    match difference {
        Difference::Move(before, played) => {
            say!(language, "difference-move", move = language.numbered(before, *played))
        }
        Difference::Result(result) => {
            say!(language, "difference-result", result = result_token(Some(*result)).to_owned())
        }
        Difference::Comment(words) => {
            say!(language, "difference-comment", text = &Plain::excerpt(words, QUOTED_CHARS))
        }
    }
}

pub fn contrast(language: &Language, contrast: &Contrast) -> String {
    match contrast {
        Contrast::Has(more) => say!(language, "copy-has", what = difference(language, more)),
        Contrast::Lacks(less) => say!(language, "copy-lacks", what = difference(language, less)),
        Contrast::SameMovesAndComments => say!(language, "copy-alike"),
    }
}
