//! Reads a pasted text or a file, a slice at a time, so that the page stays alive.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::{FileContents, FileCursor, FileId, ImportAction, ImportPurpose};
use crate::game::{Game, GameCopy, GameSummary};
use crate::page::Action;
use crate::page::games::GamesAction;
use crate::page::sets::{SetSheet, SetsAction};
use crate::play::{FileError, Message, PageNotice};
use crate::record::backup::is_backup;
use crate::record::exercises::{BrokenEntry, Entry, Flaw, ListReader, SetReading};
use crate::record::link::{LinkError, Linked};
use crate::record::pgn::{self, PgnError, Reader, Warning};
use crate::record::{RecordError, link, saved};

pub const MAX_IMPORT_BYTES: u64 = 20_000_000;
/// Refusals beyond this many are counted but not kept.
const MAX_REFUSALS: usize = 1000;

/// A pasted line of more plies is taken for a game.
const SHORT_PLIES: usize = 15;

/// So many bytes are read before the browser gets a turn.
const SLICE: usize = 1 << 16;
/// The same for the rows of a list.
const SLICE_ROWS: usize = 500;

#[derive(Default)]
pub struct Import {
    pub stage: ImportStage,
    pub games: Rc<Vec<ImportedGame>>,
    pub refusals: Vec<RefusedGame>,
    refused: usize,
    file_warning: Option<Warning>,
    pub file: FileId,
    pub(super) bytes: Rc<[u8]>,
    /// The same entries, taken as exercises.
    as_set: SetReading,
    is_pasted: bool,
}

#[derive(Default)]
pub enum ImportStage {
    #[default]
    Waiting,
    Reading {
        reader: Box<Reader<'static>>,
        size: usize,
    },
    /// A list of exercises, with so many rows in all.
    Listing {
        reader: Box<ListReader>,
        size: usize,
    },
    Listed,
    /// The text was a link or a FEN.
    Linked(Box<Linked>),
    /// The file was a backup, which goes to My games whole.
    Backup,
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
    pub fn message(&self) -> Message {
        PageNotice::GameRefused(self.number, self.error.clone().into()).into()
    }

    /// It stands alone, outside the file's list of games.
    pub fn legal_part(&self) -> Option<FileCursor> {
        let games = vec![self.legal_part.clone()?].into();
        Some(FileCursor { file: FileId::default(), games, index: 0 })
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

impl Import {
    pub fn begin(contents: FileContents, purpose: ImportPurpose) -> Import {
        match contents {
            Ok(bytes) => Import {
                file: FileId::of(&bytes),
                stage: ImportStage::first_for(&bytes, purpose),
                bytes,
                ..Import::default()
            },
            Err(error) => Import::at(ImportStage::BadFile(error)),
        }
    }

    /// Whoever pastes a position with a few moves may well mean an exercise.
    pub(super) fn of_pasted(text: &str, purpose: ImportPurpose) -> Import {
        if purpose != ImportPurpose::Open {
            return Import::begin(Ok(text.as_bytes().into()), purpose);
        }
        let has_solution = ListReader::of(text.as_bytes())
            .is_some_and(|mut list| list.any(|entry| entry.exercises.is_ok()));
        let purpose = if has_solution { ImportPurpose::Set } else { ImportPurpose::Open };
        Import { is_pasted: true, ..Import::begin(Ok(text.as_bytes().into()), purpose) }
    }

    pub fn cursor(&self, index: usize) -> FileCursor {
        FileCursor { file: self.file, games: self.games.clone(), index }
    }

    pub fn is_reading(&self) -> bool {
        self.progress().is_some()
    }

    /// So much of so much, while the file is being read.
    pub fn progress(&self) -> Option<(usize, usize)> {
        match &self.stage {
            ImportStage::Reading { reader, size } => Some((reader.bytes_read(), *size)),
            ImportStage::Listing { reader, size } => Some((size - reader.rows_left(), *size)),
            _ => None,
        }
    }

    pub fn cancelled() -> Import {
        Import::at(ImportStage::Cancelled)
    }

    pub(super) fn read_slice(&mut self) {
        if let ImportStage::Listing { reader, .. } = &mut self.stage {
            reader.by_ref().take(SLICE_ROWS).for_each(|entry| self.as_set.add(entry));
            self.as_set.broken.truncate(MAX_REFUSALS);
            if reader.rows_left() == 0 {
                self.stage = ImportStage::Listed;
            }
        }
        let ImportStage::Reading { reader, .. } = &mut self.stage else { return };
        let end = reader.bytes_read() + SLICE;
        while let Some((read, legal_part)) = reader.next_with_legal_part() {
            let number = self.games.len() + self.refused + 1;
            self.as_set.add(Entry::of_pgn(&read));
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
            if reader.bytes_read() > end {
                return;
            }
        }
        self.file_warning = reader.take_file_warning();
        let doubt = self.file_warning.clone().map(Flaw::Doubtful);
        self.as_set
            .broken
            .splice(0..0, doubt.map(|flaw| BrokenEntry { number: 1, line: None, flaw }));
        // A file's only game opens at once, with no news of the import.
        if let ([only], 0) = (&mut Rc::make_mut(&mut self.games)[..], self.refused) {
            only.warnings.splice(0..0, self.file_warning.take());
        }
        self.stage = ImportStage::Read;
    }

    /// What to open at once, when there is nothing to choose and nothing to warn of.
    pub(super) fn obvious_action(&self) -> Option<Action> {
        Some(match &self.stage {
            ImportStage::Linked(linked) => Action::Link(Ok(Linked::clone(linked)).into()),
            ImportStage::Backup => Action::Games(GamesAction::Restore(self.bytes.clone())),
            ImportStage::Listed => Action::Sets(SetsAction::Show(self.as_set()?)),
            ImportStage::Read if self.as_set.is_surely_a_set() => {
                Action::Sets(SetsAction::Show(self.as_set()?))
            }
            ImportStage::Read if self.is_pasted && self.is_one_short_exercise() => return None,
            ImportStage::Read if self.games.len() == 1 && self.refused == 0 => {
                Action::Import(ImportAction::Pick(self.cursor(0)))
            }
            _ => return None,
        })
    }

    /// How many exercises the file holds, if it is not just games.
    pub fn exercises(&self) -> Option<usize> {
        Some(self.as_set.set.exercises.len()).filter(|&count| count > 0)
    }

    pub fn is_mostly_games(&self) -> bool {
        self.as_set.is_mostly_games()
    }

    /// `None` until the file is read, and if there is nothing in it.
    pub(super) fn as_set(&self) -> Option<SetSheet> {
        if let ImportStage::Linked(linked) = &self.stage
            && let Linked::Set(set) = &**linked
        {
            return Some(SetSheet::of(set.clone().into()));
        }
        let is_ready = match self.stage {
            ImportStage::Read => !self.games.is_empty(),
            ImportStage::Listed => true,
            _ => false,
        };
        is_ready.then(|| {
            SetSheet::of(self.as_set.finished_set().into())
                .with_broken(self.as_set.broken[..].into())
        })
    }

    /// Whether there is more to show than [`Import::news`] says.
    pub fn has_list(&self) -> bool {
        matches!(self.stage, ImportStage::Read) && (!self.games.is_empty() || self.refused > 1)
    }

    /// How it went, once it is over.
    pub fn news(&self) -> Vec<Message> {
        let outcome = match (&self.stage, &self.refusals[..]) {
            (ImportStage::Cancelled, _) => PageNotice::ImportCancelled.into(),
            (ImportStage::BadFile(error), _) => PageNotice::BadFile(*error).into(),
            (ImportStage::BadLink(error), _) => PageNotice::BadLink(*error).into(),
            (ImportStage::Read, [only]) if self.games.is_empty() => only.message(),
            (ImportStage::Read, _) => {
                PageNotice::Imported { games: self.games.len(), refused: self.refused }.into()
            }
            _ => return Vec::new(),
        };
        let doubt = |first: &Warning| {
            PageNotice::Doubts { game: 1, first: first.clone().into(), more: 0 }.into()
        };
        [outcome].into_iter().chain(self.file_warning.iter().map(doubt)).collect()
    }

    fn is_one_short_exercise(&self) -> bool {
        matches!(&self.as_set.set.exercises[..], [only] if only.main_line().moves.len() <= SHORT_PLIES)
    }

    fn at(stage: ImportStage) -> Import {
        Import { stage, ..Import::default() }
    }
}

impl ImportStage {
    fn first_for(bytes: &[u8], purpose: ImportPurpose) -> ImportStage {
        let size = bytes.len();
        if size as u64 > MAX_IMPORT_BYTES {
            return ImportStage::BadFile(FileError::TooLarge);
        } else if is_backup(bytes) {
            return ImportStage::Backup;
        }
        let linked =
            link::recognise(str::from_utf8(bytes).unwrap_or("").trim_start_matches('\u{feff}'));
        match (linked, ListReader::of(bytes)) {
            // One line of EPD is a position, unless exercises were asked for.
            (Some(Ok(Linked::Position(_))), Some(list)) if purpose == ImportPurpose::Set => {
                ImportStage::listing(list)
            }
            (Some(Ok(linked)), _) => ImportStage::Linked(linked.into()),
            (Some(Err(_)), Some(list)) if list.clone().any(|entry| entry.exercises.is_ok()) => {
                ImportStage::listing(list)
            }
            (Some(Err(error)), _) => ImportStage::BadLink(error),
            (None, Some(list)) => ImportStage::listing(list),
            (None, None) => {
                ImportStage::Reading { reader: Reader::from_bytes(bytes.to_vec()).into(), size }
            }
        }
    }

    fn listing(reader: ListReader) -> ImportStage {
        ImportStage::Listing { size: reader.rows_left(), reader: reader.into() }
    }
}
