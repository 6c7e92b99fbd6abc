//! What the table answers.

use super::{Mark, Query, marks};
use crate::rules::{Position, Refusal};
use crate::text::{self, Notice};

/// The arbiter's answer to one move or command.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub(crate) tone: Tone,
    pub(crate) text: String,
    pub(crate) marks: Vec<Mark>,
    pub(crate) request: Option<Request>,
    /// The query that this answers.
    pub(crate) topic: Option<Query>,
    /// The ruling on a flag that had fallen unnoticed, which is to be said first.
    pub(crate) flag_fall: Option<Box<Reply>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Nothing on the board has changed.
    #[default]
    Note,
    /// The board has changed without a move: a new game, a flip.
    Rearranged,
    /// A rematch has begun, and the players have changed colours.
    Swapped,
    /// Another position of the same game is on show.
    Looking,
    Move,
    Capture,
    Check,
    End,
    Refusal,
}

/// What each front end does in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Save { file: String, replace: bool },
    Load { file: String },
    Link,
    Help,
    Pgn,
    Review,
    Quit,
}

impl Reply {
    /// The answer in English. The wording may improve from release to release.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the entry was refused, which leaves the game as it was.
    pub fn is_refusal(&self) -> bool {
        self.tone == Tone::Refusal
    }

    pub(crate) fn new(tone: Tone, text: String) -> Reply {
        Reply { tone, text, ..Reply::default() }
    }

    pub(crate) fn note(text: String) -> Reply {
        Reply::new(Tone::Note, text)
    }

    pub(super) fn noting(notice: Notice) -> Reply {
        Reply::note(notice.text())
    }

    pub(crate) fn refusal(text: String) -> Reply {
        Reply::new(Tone::Refusal, text)
    }

    /// An illegal move, in words and in marks on the board.
    pub(super) fn explaining(position: &Position, refusal: Refusal) -> Reply {
        Reply {
            marks: marks::of_refusal(position, refusal),
            ..Reply::refusal(text::refusal(position, refusal))
        }
    }

    /// Adds a sentence.
    pub(crate) fn and(mut self, text: &str) -> Reply {
        self.text.extend((!self.text.is_empty()).then_some(' '));
        self.text.push_str(text);
        self
    }
}

/// A notice on the error side of a `Result` is a refusal.
impl From<Notice<'_>> for Reply {
    fn from(notice: Notice) -> Reply {
        Reply::refusal(notice.text())
    }
}
