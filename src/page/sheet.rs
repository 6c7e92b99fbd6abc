//! What can stand in front of the table.

use std::rc::Rc;

use super::{FileError, PuzzleSearch, WayIn};
use crate::learn::ProblemSet;
use crate::play::Message;
use crate::record::problems::BrokenEntry;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    NewGame(Option<WayIn>),
    /// With a backup to restore, if there is one.
    Games(Option<Rc<[u8]>>),
    Puzzles(PuzzleSearch),
    /// With the file or text to start from, if there is one.
    Import(Option<Result<Rc<[u8]>, FileError>>),
    /// The game that is chosen goes straight on to its review.
    ImportToReview,
    /// The course, its learners, and the other ways to practise.
    Learn,
    Share,
    Settings,
    Help,
    Pgn,
    /// An answer too long for the message panel.
    Answer(Topic, Rc<[Message]>),
    CopyByHand(Rc<str>),
    /// The game as a QR code, for another device of the same player.
    QrCode,
    /// The ways to go over a game.
    Study,
    Annotate,
    Details,
    /// The whole game as a book prints it.
    Book,
    /// What can be done with a set of problems.
    Set(Rc<ProblemSet>),
    /// The same for one from a file, with what was wrong in that.
    ImportedSet(Rc<ProblemSet>, Rc<[BrokenEntry]>),
    /// The file that is chosen opens as a set.
    ImportSet,
    OwnSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Moves,
    Position,
}
