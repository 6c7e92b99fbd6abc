//! Everything that can happen to the page.

use std::rc::Rc;
use std::time::Duration;

use super::{
    Arrival, Export, FileCursor, LanguageAction, LearnAction, NewGameForm, PageNotice,
    PuzzleAction, ReviewAction, SaveOutcome, Settings, Sheet, StoredCopy, TeachAction,
};
use crate::coach::{EngineRequest, EngineResponse};
use crate::game::{Brush, Date, GameId};
use crate::play::{Command, Edit, EngineFailure, Revision};
use crate::record::RecordError;
use crate::record::link::LinkError;
use crate::rules::{Position, Setup, Square};

/// When an action happens. The reducer reads no clock of its own.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Duration,
    pub today: Date,
}

#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
    Typed(String),
    Gesture(Gesture),
    Show(Sheet),
    CloseSheet,
    Configure(Settings),
    Language(LanguageAction),
    /// From a sheet that stays open, unless the revision is refused.
    Revise(Revision),
    /// Takes up a pen, so that pointing draws; or puts it down.
    Pen(Option<Brush>),
    /// What came of a request. It is dropped if that is no longer the one that is due.
    Engine(EngineRequest, Result<EngineResponse, EngineFailure>),
    Review(ReviewAction),
    Learn(LearnAction),
    Puzzles(PuzzleAction),
    /// Switches the analysis on or off.
    Analyse(bool),
    /// Time has passed: a flag may have fallen.
    Tick,

    StartEditing,
    /// Opens the editor as it stood before a reload.
    ResumeEditing(Setup),
    Edit(Edit),
    /// On to the choices for a new game, if the position can be played.
    FinishEditing,
    StopEditing,
    Teach(TeachAction),

    Export(Export),
    Exported(Export),
    /// The browser refused to copy this text.
    NotCopied(Rc<str>),
    /// The player closed the share sheet.
    NotSent,
    TooLargeForLink,
    /// The browser would not make the picture, or not copy it.
    NoPicture,
    Open(Rc<StoredCopy>, Arrival),
    SetUp(Position),
    Start(Box<NewGameForm>),
    OpenImported(FileCursor),
    /// On to the next game of the imported file.
    NextImported,
    /// The file that a game came from has been read again after a reload, or more of it has.
    ResumeImport(GameId, FileCursor),
    BadLink(LinkError),
    BadRecord(RecordError),
    /// A saved copy of the open game is further on, for this reason.
    Follow(Rc<StoredCopy>, Option<PageNotice>),
    /// The open game was deleted from storage.
    Deleted,
    Saved(SaveOutcome),
    /// Whether any record waits for room.
    Unsaved(bool),
}

/// What a hand or the keyboard did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Touch(Square),
    Lift(Square),
    /// `None` is off the board.
    Drop(Option<Square>),
    /// With the brush that the held keys choose, if they choose one.
    Stroke(Square, Square, Option<Brush>),
    Cancel,
}
