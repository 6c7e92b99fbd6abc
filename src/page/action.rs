//! Everything that can happen to the page.

use std::rc::Rc;
use std::time::Duration;

use super::draft::DraftAction;
use super::editor::EditorAction;
use super::games::GamesAction;
use super::homework::HomeworkAction;
use super::homework::gradebook::GradebookAction;
use super::import::ImportAction;
use super::learn::{LearnAction, PathAction};
use super::library::LibraryEvent;
use super::new_game::{Challenge, NewGameForm};
use super::pair::PairAction;
use super::player::Handover;
use super::progress::ProgressAction;
use super::puzzles::PuzzleAction;
use super::sets::SetsAction;
use super::settings::{LanguageAction, Settings};
use super::share::ShareAction;
use super::solving::SolvingAction;
use super::study::StudyAction;
use super::table::TableAction;
use super::training::TrainingAction;
use super::wooden_clock::WoodenAction;
use super::{Announcement, Place, Screen, SheetName, Topic};
use crate::coach::{EngineRequest, EngineResponse};
use crate::game::{Brush, Date};
use crate::play::{Command, EngineFailure, Message, PageNotice};
use crate::record::link::{LinkError, Linked};
use crate::rules::Square;

/// When an action happens. No update reads a clock of its own.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Duration,
    pub today: Date,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// For whichever screen is on show.
    Input(Input),
    Say(Announcement),
    /// After what the screen has just said.
    SayToo(PageNotice),
    /// Time has passed: a flag may have fallen, and a running clock is to be saved.
    Tick,
    /// What came of a request. It is dropped if that is no longer the one that is due.
    Engine(EngineRequest, Result<EngineResponse, EngineFailure>),
    Link(Box<Result<Linked, LinkError>>),
    Library(LibraryEvent),
    /// Another tab has written under this key.
    StorageChanged(String),
    /// The stored learners or exercises have changed.
    Refresh,
    Configure(Settings),
    Language(LanguageAction),
    /// What the New game form is to open with.
    RememberChoices(Rc<NewGameForm>),

    Show(SheetName),
    ShowAnswer(Topic, Rc<[Message]>),
    ShowHandover(Handover),
    CloseSheet,
    Enter(Box<Screen>),
    /// Back to the table, perhaps with a word on what was done.
    Leave(Option<PageNotice>),
    /// The browser's Back.
    Back,
    /// After a reload.
    Resume(Box<Place>),

    Table(TableAction),
    StartGame(Box<NewGameForm>),
    Challenge(Challenge),
    WoodenClock(WoodenAction),
    Pair(PairAction),
    Study(StudyAction),
    Share(ShareAction),
    Progress(ProgressAction),
    Games(GamesAction),
    Import(ImportAction),
    Editor(EditorAction),
    Draft(DraftAction),
    Sets(SetsAction),
    Homework(HomeworkAction),
    Gradebook(GradebookAction),
    Learn(LearnAction),
    Path(PathAction),
    Solving(SolvingAction),
    Training(TrainingAction),
    Puzzles(PuzzleAction),
}

/// What a player does at a board.
#[derive(Clone, Debug)]
pub enum Input {
    Gesture(Gesture),
    Typed(String),
    Command(Command),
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

impl Gesture {
    /// What it means where nothing is drawn.
    pub(super) fn command(self) -> Command {
        match self {
            Gesture::Touch(square) => Command::Touch(square),
            Gesture::Lift(square) => Command::Lift(square),
            Gesture::Drop(Some(square)) => Command::Drop(square),
            Gesture::Drop(None) | Gesture::Cancel | Gesture::Stroke(..) => Command::Cancel,
        }
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Input(Input::Command(command))
    }
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Action {
        Action::Input(Input::Gesture(gesture))
    }
}
