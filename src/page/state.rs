//! All that the page knows: the screen, the open sheet, and what they all share.

use std::rc::Rc;

use super::draft::DraftScreen;
use super::editor::EditorScreen;
use super::homework::gradebook::ResultCount;
use super::import::ImportedFile;
use super::learn::{Learning, PathScreen};
use super::library::StorageState;
use super::new_game::NewGameForm;
use super::pair::Pairs;
use super::puzzles::PuzzleMemory;
use super::sets::Teaching;
use super::settings::{Languages, Settings};
use super::solving::SolvingScreen;
use super::table::{End, Table};
use super::wooden_clock::WoodenScreen;
use super::{Announcement, Sheet, SheetName};
use crate::game::WoodenClock;
use crate::play::PointerKind;
use crate::record::exercises::Stock;
use crate::text::Language;

pub struct Page {
    pub screen: Screen,
    pub sheet: Option<Sheet>,
    /// It waits behind any other screen, and keeps up with other tabs meanwhile.
    pub table: Table,
    pub settings: Settings,
    pub languages: Languages,
    pub learning: Learning,
    /// For the teacher's sheets, and as they last found it.
    pub result_counts: Rc<[ResultCount]>,
    pub teaching: Teaching,
    pub pairs: Pairs,
    pub storage: StorageState,
    /// What the New game form opens with.
    pub last_choices: Rc<NewGameForm>,
    /// Those that New game leads back to.
    pub waiting_clocks: Rc<[WoodenClock]>,
    pub imported: ImportedFile,
    pub(super) puzzle_memory: PuzzleMemory,
    /// It is fetched when a puzzle is first wanted.
    pub(super) stock: Option<Rc<Stock>>,
    pub hand: PointerKind,
}

#[derive(Clone, Debug)]
pub enum Screen {
    Table,
    Editor(EditorScreen),
    /// A teacher plays the solution of an exercise.
    Draft(DraftScreen),
    Path(PathScreen),
    Solving(SolvingScreen),
    WoodenClock(Box<WoodenScreen>),
}

impl Page {
    pub(super) fn new(
        seed: u64,
        settings: Settings,
        choices: NewGameForm,
        hand: PointerKind,
    ) -> Page {
        Page {
            screen: Screen::Table,
            sheet: None,
            table: Table::new(seed, settings, hand),
            settings,
            languages: Languages::new(settings),
            learning: Learning::default(),
            result_counts: Rc::default(),
            teaching: Teaching::default(),
            pairs: Pairs::default(),
            storage: StorageState::default(),
            last_choices: choices.into(),
            waiting_clocks: Rc::default(),
            imported: ImportedFile::default(),
            puzzle_memory: PuzzleMemory::default(),
            stock: None,
            hand,
        }
    }

    pub fn shows_table(&self) -> bool {
        matches!(self.screen, Screen::Table)
    }

    pub fn message(&self) -> &Announcement {
        match &self.screen {
            Screen::Table => &self.table.message,
            Screen::Editor(screen) => &screen.message,
            Screen::Draft(screen) => &screen.message,
            Screen::Path(screen) => &screen.message,
            Screen::Solving(screen) => &screen.message,
            Screen::WoodenClock(screen) => &screen.message,
        }
    }

    pub(super) fn message_mut(&mut self) -> &mut Announcement {
        match &mut self.screen {
            Screen::Table => &mut self.table.message,
            Screen::Editor(screen) => &mut screen.message,
            Screen::Draft(screen) => &mut screen.message,
            Screen::Path(screen) => &mut screen.message,
            Screen::Solving(screen) => &mut screen.message,
            Screen::WoodenClock(screen) => &mut screen.message,
        }
    }

    pub fn language(&self) -> &Language {
        &self.languages.near
    }

    pub fn language_at(&self, end: End) -> &Language {
        match end {
            End::Near => &self.languages.near,
            End::Far => &self.languages.far,
        }
    }

    /// A sheet faces whoever has opened it, and is in their language.
    pub fn sheet_end(&self) -> End {
        match self.sheet.as_ref().and_then(Sheet::name) {
            _ if !self.shows_table() => End::Near,
            Some(SheetName::FarStep) => self.table.end_of(!self.table.bottom()),
            _ => self.table.facing(),
        }
    }

    /// Those in which a voice says the message, one after the other.
    pub fn spoken_languages(&self) -> Vec<&Language> {
        let ends = if self.shows_table() { self.table.listeners() } else { vec![End::Near] };
        let mut languages = Vec::from_iter(ends.into_iter().map(|end| self.language_at(end)));
        languages.dedup_by_key(|language| language.locale());
        languages
    }
}
