//! Reads a pasted text or a file, a slice at a time, so that the page stays alive.

use crate::game::GameCopy;
use crate::record::backup::is_backup;
use crate::record::pgn;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::{Action, Autosave, FileId, GameSummary, Sheet, Store};
use crate::game::Game;
use crate::record::link::{LinkError, Linked};
use crate::record::pgn::{PgnError, Reader, Warning};
use crate::record::problems::SetReading;
use crate::record::{RecordError, link, saved};
use crate::text::{self, Language, say};

pub const MAX_IMPORT_BYTES: u64 = 20_000_000;
/// Refusals beyond this many are counted but not kept.
const MAX_REFUSALS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

#[derive(Default)]
pub struct Import {
    pub stage: ImportStage,
    pub games: Rc<Vec<ImportedGame>>,
    pub refusals: Vec<RefusedGame>,
    refused: usize,
    file_warning: Option<Warning>,
    file: FileId,
    /// The same entries, taken as problems.
    as_set: SetReading,
}

#[derive(Default)]
pub enum ImportStage {
    #[default]
    Waiting,
    Reading {
        reader: Box<Reader<'static>>,
        size: usize,
    },
    /// The text was a link or a FEN.
    Linked(Box<Linked>),
    /// The file was a backup, which goes to My games whole.
    Backup(Rc<[u8]>),
    Read,
    Cancelled,
    BadFile(FileError),
    BadLink(LinkError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RefusedGame {
    /// Its place in the file, counted from 1.
    number: usize,
    error: PgnError,
    /// The moves before the one that was refused.
    legal_part: Option<ImportedGame>,
}

impl RefusedGame {
    pub fn text(&self, language: &Language) -> String {
        text::pgn_error(language, self.number, &self.error)
    }

    /// It stands alone, outside the file's list of games.
    pub fn legal_part(&self) -> Option<FileCursor> {
        let games = vec![self.legal_part.clone()?].into();
        Some(FileCursor { file: FileId::default(), games, index: 0 })
    }
}

impl FileError {
    pub fn text(self, language: &Language) -> String {
        match self {
            FileError::TooLarge => say!(language, "import-too-large"),
            FileError::Unreadable => say!(language, "import-unreadable"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ImportedGame {
    pub summary: GameSummary,
    /// The game in its saved form, which is a small part of its size in memory.
    record: Box<str>,
    /// Its place in the file, counted from 1 and with the refused games.
    pub(super) number: usize,
    pub(super) warnings: Vec<Warning>,
}

impl ImportedGame {
    fn new(game: Game, number: usize, warnings: Vec<Warning>) -> ImportedGame {
        ImportedGame {
            summary: GameSummary::of(&game),
            record: saved::write(&GameCopy::unchanged(game), 0, Duration::ZERO).into(),
            number,
            warnings,
        }
    }

    pub(super) fn game(&self) -> Result<Game, RecordError> {
        let mut game = Arc::unwrap_or_clone(saved::read(&self.record)?.copy.game);
        game.details.id = pgn::identity(&game);
        Ok(game)
    }
}

/// One of the games of an imported file.
#[derive(Clone, Debug)]
pub struct FileCursor {
    pub file: FileId,
    pub games: Rc<Vec<ImportedGame>>,
    pub index: usize,
}

impl FileCursor {
    pub(super) fn current(&self) -> Option<&ImportedGame> {
        self.games.get(self.index)
    }

    pub(super) fn next(&self) -> Option<FileCursor> {
        let index = self.index + 1;
        (index < self.games.len()).then(|| FileCursor { index, ..self.clone() })
    }
}

impl Import {
    pub fn begin(contents: Result<Rc<[u8]>, FileError>) -> Import {
        let file = contents.as_deref().map(FileId::of).unwrap_or_default();
        let stage = contents.map_or_else(ImportStage::BadFile, ImportStage::first_for);
        Import { file, ..Import::at(stage) }
    }

    pub fn cursor(&self, index: usize) -> FileCursor {
        FileCursor { file: self.file, games: self.games.clone(), index }
    }

    pub fn file(&self) -> FileId {
        self.file
    }

    pub fn is_reading(&self) -> bool {
        matches!(self.stage, ImportStage::Reading { .. })
    }

    pub fn cancelled() -> Import {
        Import::at(ImportStage::Cancelled)
    }

    /// Reads games until they run out, or `is_time_up` says that the browser needs a turn.
    pub fn read_until(&mut self, is_time_up: impl Fn() -> bool) {
        let ImportStage::Reading { reader, .. } = &mut self.stage else { return };
        while let Some((read, legal_part)) = reader.next_with_legal_part() {
            let number = self.games.len() + self.refused + 1;
            self.as_set.add(&read);
            self.as_set.broken.truncate(MAX_REFUSALS);
            match read {
                Ok(read) => Rc::make_mut(&mut self.games).push(ImportedGame::new(
                    read.game,
                    number,
                    read.warnings,
                )),
                Err(error) => {
                    self.refused += 1;
                    if self.refused <= MAX_REFUSALS {
                        let legal_part =
                            legal_part.map(|game| ImportedGame::new(game, number, Vec::new()));
                        self.refusals.push(RefusedGame { number, error, legal_part });
                    }
                }
            }
            if is_time_up() {
                return;
            }
        }
        self.file_warning = reader.take_file_warning();
        // A file's only game opens at once, with no news of the import.
        if let ([only], 0) = (&mut Rc::make_mut(&mut self.games)[..], self.refused) {
            only.warnings.splice(0..0, self.file_warning.take());
        }
        self.stage = ImportStage::Read;
    }

    /// What to open at once, when there is nothing to choose and nothing to warn of.
    pub fn obvious_action(
        &self,
        autosave: &mut Autosave<impl Store>,
        now: Duration,
    ) -> Option<Action> {
        match &self.stage {
            ImportStage::Linked(linked) => Some(autosave.receive(Ok(Linked::clone(linked)), now)),
            ImportStage::Backup(bytes) => Some(Action::Show(Sheet::Games(Some(bytes.clone())))),
            ImportStage::Read if self.as_set.is_surely_a_set() => self.open_as_set(),
            ImportStage::Read if self.games.len() == 1 && self.refused == 0 => {
                Some(Action::OpenImported(self.cursor(0)))
            }
            _ => None,
        }
    }

    /// How many problems the file holds, if it is not just games.
    pub fn problems(&self) -> Option<usize> {
        self.as_set.has_positions().then_some(self.as_set.set.problems.len())
    }

    /// `None` until the file is read, and if there is nothing in it.
    pub fn open_as_set(&self) -> Option<Action> {
        let SetReading { set, broken, .. } = &self.as_set;
        let is_ready = matches!(self.stage, ImportStage::Read) && !self.games.is_empty();
        is_ready.then(|| Action::Show(Sheet::ImportedSet(set.clone().into(), broken[..].into())))
    }

    /// Whether there is more to show than [`Import::news`] says.
    pub fn has_list(&self) -> bool {
        matches!(self.stage, ImportStage::Read) && (!self.games.is_empty() || self.refused > 1)
    }

    /// How it went, once it is over.
    pub fn news(&self, language: &Language) -> Option<String> {
        let (games, refused) = (self.games.len(), self.refused);
        let outcome = match self.stage {
            ImportStage::Cancelled => say!(language, "import-cancelled"),
            ImportStage::BadFile(error) => error.text(language),
            ImportStage::BadLink(error) => text::link_error(language, error),
            ImportStage::Read => match (games, &self.refusals[..]) {
                (0, []) => say!(language, "import-empty"),
                (0, [only]) => only.text(language),
                (0, _) => say!(language, "import-all-refused"),
                (_, []) => say!(language, "import-all-read", games = games),
                _ => say!(language, "import-some-refused", games = games, refused = refused),
            },
            _ => return None,
        };
        let warning = self.file_warning.iter().map(|doubt| text::pgn_warning(language, 1, doubt));
        Some(language.sentences([outcome].into_iter().chain(warning)))
    }

    fn at(stage: ImportStage) -> Import {
        Import { stage, ..Import::default() }
    }
}

impl ImportStage {
    fn first_for(bytes: Rc<[u8]>) -> ImportStage {
        let size = bytes.len();
        if size as u64 > MAX_IMPORT_BYTES {
            return ImportStage::BadFile(FileError::TooLarge);
        } else if is_backup(&bytes) {
            return ImportStage::Backup(bytes);
        }
        match link::recognise(str::from_utf8(&bytes).unwrap_or("").trim_start_matches('\u{feff}')) {
            Some(Ok(linked)) => ImportStage::Linked(linked.into()),
            Some(Err(error)) => ImportStage::BadLink(error),
            None => {
                ImportStage::Reading { reader: Reader::from_bytes(bytes.to_vec()).into(), size }
            }
        }
    }
}
