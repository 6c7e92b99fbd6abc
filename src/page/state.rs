//! All that the page knows.

use std::rc::Rc;

use super::languages::LanguageSupply;
use super::puzzle_memory::PuzzleMemory;
use super::{
    Action, Announcement, CourseSupply, Editing, Export, FileCursor, GameReview, LiveAnalysis,
    Moment, NewGameForm, Origin, PageNotice, Pen, Practice, Settings, Sheet,
};
use crate::game::GameId;
use crate::learn::Learner;
use crate::play::Arbiter;
use crate::rules::Color;
use crate::text::Language;

#[derive(Clone, Debug)]
pub struct Page {
    pub(super) arbiter: Arbiter,
    pub(super) hand: PointerKind,
    /// The position editor, while it stands in for the table.
    pub editing: Option<Editing>,
    /// A lesson or a problem, while it stands in for the table.
    pub practice: Option<Practice>,
    pub course: CourseSupply,
    pub learner: Rc<Learner>,
    pub message: Announcement,
    pub sheet: Option<Sheet>,
    pub settings: Settings,
    /// What the New game form opens with.
    pub last_choices: Rc<NewGameForm>,
    pub language: Language,
    /// That of the player across the table, who mostly has the same.
    pub far_language: Language,
    pub(super) languages: LanguageSupply,
    pub review: Option<GameReview>,
    pub(super) analysis: Option<LiveAnalysis>,
    pub(super) puzzle_memory: Rc<PuzzleMemory>,
    /// Asked for by the latest action, and for the browser to carry out.
    pub export: Option<Export>,
    pub is_unsaved: bool,
    pub(super) origin: Origin,
    /// While there is one, pointing at the board draws.
    pub pen: Option<Pen>,
    /// The game that was last imported, and its place in its file.
    pub(super) imported: Option<(GameId, FileCursor)>,
    /// What the players have done while the guard is still checking the last move.
    pub(super) held: Vec<(Action, Moment)>,
}

/// What the player points with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    Mouse,
    Finger,
}

impl Page {
    pub fn new(
        seed: u64,
        settings: Settings,
        last_choices: NewGameForm,
        hand: PointerKind,
    ) -> Page {
        let mut arbiter = Arbiter::new(seed);
        arbiter.bottom = if settings.flipped { Color::Black } else { Color::White };
        let mut page = Page {
            arbiter,
            hand,
            editing: None,
            practice: None,
            course: CourseSupply::Absent(None),
            learner: Rc::default(),
            message: Announcement::note(PageNotice::Welcome(hand)),
            sheet: None,
            settings,
            last_choices: last_choices.into(),
            language: Language::english().clone(),
            far_language: Language::english().clone(),
            languages: LanguageSupply::default(),
            review: None,
            analysis: None,
            puzzle_memory: Rc::default(),
            export: None,
            is_unsaved: false,
            origin: Origin::default(),
            pen: None,
            imported: None,

            held: Vec::new(),
        };
        page.keep_languages_current();
        page.turn_to_mover();
        page
    }
}
