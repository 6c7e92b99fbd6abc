//! The typed words for a handicap, and why one may be refused.

use super::{Feedback, Notice};
use crate::game::{Handicap, Step};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FairRefusal {
    /// The words after `fair` name no handicap.
    Unreadable,
    /// The computer or a friend by link has a seat.
    NotBothHere,
    /// The computer is asked into a fair match.
    NoComputer,
    /// A mini-game, or a position that was set up.
    NoArray,
    UnderWay,
}

impl From<FairRefusal> for Feedback {
    fn from(refusal: FairRefusal) -> Feedback {
        Notice::NotFair(refusal).into()
    }
}

/// Reads `none`, or a step and who gets it, as in `knight for black`. Gives the words after it too.
pub(super) fn read_handicap<'a>(words: &'a [&'a str]) -> Option<(Handicap, &'a [&'a str])> {
    let (step, receiver, rest) = match words {
        ["none", rest @ ..] => return Some((Handicap::NONE, rest)),
        [step, "for", "white", rest @ ..] => (step, Color::White, rest),
        [step, "for", "black", rest @ ..] => (step, Color::Black, rest),
        _ => return None,
    };
    Some((Handicap::new(!receiver, Step::from_code(step)?), rest))
}
