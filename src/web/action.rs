//! Everything that can happen to the page. Components send these up; the app alone acts on them.

use std::rc::Rc;

use web_sys::File;
use yew::Callback;

use super::settings::Settings;
use super::shelf::Key;
use crate::play::{Command, Edit};
use crate::rules::Square;

pub type Dispatch = Callback<Action>;

#[derive(Clone)]
pub enum Action {
    Command(Command),
    Typed(String),
    Gesture(Gesture),
    Step(Step),
    Show(Option<Dialog>),
    Configure(Settings),

    StartEditing,
    Edit(Edit),
    StopEditing {
        play: bool,
    },

    Export(Export),
    Copied(&'static str),
    OpenLink(String),
    OpenSaved(Key),
    /// A game from an import, in its saved form.
    OpenImported {
        record: Rc<str>,
        skipped_variations: bool,
    },
    Deleted(Key),
    /// Another tab has written to storage.
    StorageChanged(String),

    /// Time has passed: a flag may have fallen.
    Tick,
    LowOnTime,
    /// The page has just been drawn for the first time.
    Settled,
}

/// What a hand or the keyboard did on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Touch(Square),
    Lift(Square),
    /// `None` is off the board.
    Drop(Option<Square>),
    Cancel,
}

/// Through the game, without changing it.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

#[derive(Clone)]
pub enum Dialog {
    Menu,
    NewGame,
    Games,
    /// With the file that was dropped on the page, if one was.
    Import(Option<File>),
    Keys,
    CopyByHand(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    CopyLink,
    CopyPgn,
    CopyFen,
    DownloadPgn,
}
