//! Import: a pasted text or a file, whatever it holds.

mod file;
mod reading;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use file::{Bookmark, FileCursor, FileId, ImportedFile};
pub use reading::{Import, ImportStage, ImportedGame, MAX_IMPORT_BYTES, RefusedGame};

use super::games::GamesAction;
use super::library::LibraryEffect;
use super::sets::SetsAction;
use super::study::StudyAction;
use super::{Action, Announcement, Context, Page, Sheet, SheetName, Transfer};
use crate::play::{FileError, PageNotice};
use crate::record::link;

pub type FileContents = Result<Rc<[u8]>, FileError>;

pub struct ImportSheet {
    pub purpose: ImportPurpose,
    pub import: Import,
    /// The last file with several games, if the browser has kept one.
    pub last_file: Option<Rc<[u8]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportPurpose {
    Open,
    /// The game that is chosen goes straight on to its review.
    Review,
    /// Whatever is read opens as a set of exercises.
    Set,
}

#[derive(Clone, Debug)]
pub enum ImportAction {
    /// Opens the sheet if it is not open.
    Read(FileContents),
    /// From the field of the open sheet.
    Paste(String),
    /// What follows a typed `load`.
    Typed(String),
    ReadOn,
    Cancel,
    Pick(FileCursor),
    OpenAsSet,
    KeepAll,
    /// On to the next game of the file.
    Next,
    /// The library has let go of the game before.
    Open(FileCursor),
    LastFileRead(Option<Rc<[u8]>>),
    RereadOn,
}

impl ImportSheet {
    pub(super) fn open(purpose: ImportPurpose, cx: &mut Context) -> Box<ImportSheet> {
        cx.ask(Transfer::ReadLastFile);
        ImportSheet { purpose, import: Import::default(), last_file: None }.into()
    }

    /// Reads a slice, and opens what needs no choosing.
    fn read_on(&mut self, cx: &mut Context) {
        self.import.read_slice();
        let as_set = (self.purpose == ImportPurpose::Set).then(|| self.import.as_set()).flatten();
        let as_set = as_set.map(|set| Action::Sets(SetsAction::Show(set)));
        if let Some(opening) = as_set.or_else(|| self.import.obvious_action()) {
            self.import = Import::default();
            cx.send(opening);
        } else if self.import.is_reading() {
            cx.after(Duration::ZERO, Action::Import(ImportAction::ReadOn));
        } else if self.import.games.len() > 1 {
            cx.ask(Transfer::KeepLastFile(self.import.bytes.clone()));
        }
    }
}

pub(super) fn update(page: &mut Page, action: ImportAction, cx: &mut Context) {
    let send = |cx: &mut Context, action| cx.send(Action::Import(action));
    match (action, &mut page.sheet) {
        (ImportAction::Read(contents), Some(Sheet::Import(sheet))) => {
            sheet.import = Import::begin(contents, sheet.purpose);
            sheet.read_on(cx);
        }
        (ImportAction::Paste(text), Some(Sheet::Import(sheet))) => {
            sheet.import = Import::of_pasted(&text, sheet.purpose);
            sheet.read_on(cx);
        }
        (ImportAction::Read(contents), _) => {
            cx.send(Action::Show(SheetName::Import(ImportPurpose::Open)));
            send(cx, ImportAction::Read(contents));
        }
        (ImportAction::Typed(text), _) => match link::recognise(&text) {
            Some(_) => send(cx, ImportAction::Read(Ok(text.as_bytes().into()))),
            None => cx.send(Action::Show(SheetName::Import(ImportPurpose::Open))),
        },
        (ImportAction::ReadOn, Some(Sheet::Import(sheet))) if sheet.import.is_reading() => {
            sheet.read_on(cx)
        }
        (ImportAction::Cancel, Some(Sheet::Import(sheet))) => sheet.import = Import::cancelled(),
        (ImportAction::OpenAsSet, Some(Sheet::Import(sheet))) => {
            sheet
                .import
                .as_set()
                .into_iter()
                .for_each(|set| cx.send(Action::Sets(SetsAction::Show(set))));
        }
        (ImportAction::KeepAll, Some(Sheet::Import(sheet))) => {
            let games = sheet.import.games.iter().filter_map(|found| found.game().ok());
            cx.send(Action::Games(GamesAction::KeepAll(games.collect())));
        }
        (ImportAction::Next, _) => {
            let next = page.imported.after(page.table.game());
            next.into_iter().for_each(|next| send(cx, ImportAction::Pick(next)));
        }
        // A game that is opened afresh is no change to the one before, even if it is the same.
        (ImportAction::Pick(cursor), _) => {
            cx.ask(LibraryEffect::Close);
            send(cx, ImportAction::Open(cursor));
        }
        (ImportAction::Open(cursor), _) => open(page, cursor, cx),
        (ImportAction::LastFileRead(bytes), sheet) => {
            if let Some(Sheet::Import(sheet)) = sheet {
                sheet.last_file.clone_from(&bytes);
            }
            page.imported.reread(bytes, cx);
        }
        (ImportAction::RereadOn, _) => page.imported.reread_on(cx),
        _ => {}
    }
}

fn open(page: &mut Page, cursor: FileCursor, cx: &mut Context) {
    let Some(found) = cursor.current() else { return };
    let game = match found.game() {
        Ok(game) => game,
        Err(error) => return cx.say(Announcement::refusal(PageNotice::BadRecord(error))),
    };
    if matches!(&page.sheet, Some(Sheet::Import(sheet)) if sheet.purpose == ImportPurpose::Review) {
        cx.send(Action::Study(StudyAction::Review));
    }
    page.show_table();
    let opening = match game.unplayed().is_empty() {
        true => page.table.arbiter.open_at_start(game),
        false => page.table.arbiter.open_to_correct(game),
    };
    page.table.report(opening, cx);
    if let Some((first, rest)) = found.warnings.split_first() {
        let doubts = PageNotice::Doubts {
            game: found.number,
            first: first.clone().into(),
            more: rest.len(),
        };
        cx.say(Announcement::note(doubts));
    }
    page.imported.go_to(page.table.game().details.id, cursor);
}
