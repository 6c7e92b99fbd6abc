//! Where one is. A reload comes back to it, and the browser's Back leaves it a layer at a time.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::import::Bookmark;
use super::study::StudyPlace;
use super::training::Round;
use super::{Page, Screen, Sheet, SheetName};
use crate::game::GameId;
use crate::learn::{ExerciseSet, LessonId, SetId};
use crate::play::Viewpoint;
use crate::rules::Setup;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The game that `viewpoint` and `study` are about.
    pub game: GameId,
    pub viewpoint: Viewpoint,
    pub study: Option<StudyPlace>,
    pub bookmark: Option<Bookmark>,
    pub screen: Option<ScreenPlace>,
    pub sheet: Option<SheetName>,
    /// Sets can be large, so each is stored apart, and only when it changes.
    #[serde(skip)]
    pub screen_set: Option<Rc<ExerciseSet>>,
    #[serde(skip)]
    pub sheet_set: Option<Rc<ExerciseSet>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScreenPlace {
    Editor(Setup),
    /// Its solutions so far are the screen's set. A correction has its original before them.
    Draft {
        start: Setup,
        editor: Option<Setup>,
        caption: String,
    },
    Lesson(LessonId),
    Set {
        index: usize,
        first_tries: BTreeMap<usize, bool>,
    },
    Training {
        index: usize,
        first_tries: BTreeMap<usize, bool>,
        round: Round,
    },
    Path,
    WoodenClock {
        id: GameId,
        is_under_way: bool,
    },
    Homework {
        set: SetId,
        index: usize,
    },
    Trial {
        index: usize,
        first_tries: BTreeMap<usize, bool>,
    },
    /// `None` is a new set.
    EditorForSet {
        editor: Setup,
        set: Option<SetId>,
    },
    DraftForSet {
        start: Setup,
        editor: Setup,
        caption: String,
        set: Option<SetId>,
    },
}

impl Place {
    /// Whether the table alone can show it.
    pub fn is_at_table(&self) -> bool {
        let is_covered = self.screen.is_some() || self.sheet.is_some() || self.sheet_set.is_some();
        !is_covered && self.study.is_none() && self.bookmark.is_none()
    }

    /// A new tab opens on the table, unless a game on a wooden board is under way. It still knows
    /// the imported file, and gives no move away.
    pub fn for_next_tab(&self) -> Place {
        let viewpoint = Some(self.viewpoint.clone()).filter(Viewpoint::hides_moves);
        let is_clock =
            |it: &&ScreenPlace| matches!(it, ScreenPlace::WoodenClock { is_under_way: true, .. });
        let screen = self.screen.as_ref().filter(is_clock).cloned();
        match (viewpoint, self.bookmark) {
            (None, None) => Place { screen, ..Place::default() },
            (viewpoint, bookmark) => Place {
                game: self.game,
                viewpoint: viewpoint.unwrap_or_default(),
                bookmark,
                screen,
                ..Place::default()
            },
        }
    }
}

impl Page {
    pub(super) fn place(&self) -> Place {
        let (screen, screen_set) = match &self.screen {
            Screen::Table => (self.learning.awaited_lesson().map(ScreenPlace::Lesson), None),
            Screen::Editor(screen) => (Some(screen.place(self.teaching.destination())), None),
            Screen::Draft(screen) => screen.place(self.teaching.destination()),
            Screen::Path(_) => (Some(ScreenPlace::Path), None),
            Screen::Solving(screen) => screen.place(),
            Screen::WoodenClock(screen) => (Some(screen.place()), None),
        };
        Place {
            game: self.table.game().details.id,
            viewpoint: self.table.arbiter.viewpoint(),
            study: self.table.study_place(),
            bookmark: self.imported.bookmark(),
            screen,
            sheet: self.sheet.as_ref().and_then(Sheet::name),
            screen_set,
            sheet_set: match &self.sheet {
                Some(Sheet::Set(sheet)) => Some(sheet.set.clone()),
                Some(Sheet::Homework(sheet)) => sheet.arriving.clone(),
                _ => None,
            },
        }
    }

    /// How many layers stand on the bare table.
    pub(super) fn depth(&self) -> usize {
        let screens = match &self.screen {
            Screen::Table => 0,

            Screen::Draft(draft) if draft.stands_on_another_layer() => 2,
            // Under it lies the path, or the sheet of its set.
            Screen::Solving(_) => 2,
            _ => 1,
        };
        let tool = usize::from(self.table.has_tool_in_hand());
        let study = self.table.study.depth() + usize::from(self.table.is_trying_again());
        study + tool + screens + self.sheet.as_ref().map_or(0, Sheet::depth)
    }
}
