//! What one version of a game has that another has not.

use super::{Language, say};
use crate::game::{Difference, Plain};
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
