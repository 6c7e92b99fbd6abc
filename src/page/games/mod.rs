//! My games: all that is saved in this browser, the backup, and Recently removed.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::library::{
    BinKey, BroughtBack, Library, ListedGame, RecordKey, RemovedEntry, Restored, Store,
};
use super::{Action, Context, FeatureEffect, Sheet, Transfer};
use crate::game::Game;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GamesSheet {
    pub entries: Rc<Vec<ListedGame>>,
    pub open_key: Option<RecordKey>,
    /// By index. A deleted game keeps its row, so that nothing moves up under the finger.
    pub deletions: BTreeMap<usize, RowDeletion>,
    pub removed: Rc<Vec<RemovedEntry>>,
    /// There is no record of any kind to back up.
    pub has_nothing: bool,
    pub news: Option<GamesNews>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowDeletion {
    pub(super) key: BinKey,
    /// Undo has been tried, and the bin no longer had the game.
    pub is_gone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GamesNews {
    Restored(Restored),
    /// The games of a file that is no backup.
    Kept(Restored),

    /// `None` if the bin no longer had it.
    BroughtBack(Option<BroughtBack>),
}

#[derive(Clone, Debug)]
pub enum GamesAction {
    Open(RecordKey),
    DeleteOrUndo(usize),
    BringBack(BinKey),
    /// To a file with this title.
    BackUp(String),
    /// An unreadable record is offered as it is, so that nothing in it need be lost.
    DownloadRecord(RecordKey, String),
    /// Opens the sheet with what came of it.
    Restore(Rc<[u8]>),
    KeepAll(Rc<[Game]>),
    Listed(GamesSheet),
    RowChanged {
        index: usize,
        row: Result<RecordKey, RowDeletion>,
        removed: Rc<Vec<RemovedEntry>>,
    },
}

#[derive(Debug)]
pub enum GamesEffect {
    List,
    Open(RecordKey),
    Delete(usize, RecordKey),
    Undelete(usize, BinKey),
    BringBack(BinKey),
    BackUp(String),
    DownloadRecord(RecordKey, String),
    Restore(Rc<[u8]>),
    KeepAll(Rc<[Game]>),
}

impl GamesSheet {
    pub(super) fn open(cx: &mut Context) -> GamesSheet {
        cx.ask(FeatureEffect::Games(GamesEffect::List));
        GamesSheet::default()
    }

    pub(super) fn update(sheet: &mut Option<Sheet>, action: GamesAction, cx: &mut Context) {
        let effect = match (action, &mut *sheet) {
            (GamesAction::Listed(listed), _) => return *sheet = Some(Sheet::Games(listed)),
            (GamesAction::Open(key), _) => GamesEffect::Open(key),
            (GamesAction::BringBack(key), _) => GamesEffect::BringBack(key),
            (GamesAction::BackUp(title), _) => GamesEffect::BackUp(title),
            (GamesAction::DownloadRecord(key, title), _) => GamesEffect::DownloadRecord(key, title),
            (GamesAction::Restore(file), _) => GamesEffect::Restore(file),
            (GamesAction::KeepAll(games), _) => GamesEffect::KeepAll(games),
            (GamesAction::DeleteOrUndo(index), Some(Sheet::Games(games))) => {
                match (games.deletions.get(&index), games.entries.get(index)) {
                    (Some(deletion), _) => GamesEffect::Undelete(index, deletion.key),
                    (None, Some(entry)) => GamesEffect::Delete(index, entry.key.clone()),
                    (None, None) => return,
                }
            }
            (GamesAction::RowChanged { index, row, removed }, Some(Sheet::Games(games))) => {
                games.removed = removed;
                return games.change_row(index, row);
            }
            (GamesAction::DeleteOrUndo(_) | GamesAction::RowChanged { .. }, _) => return,
        };
        cx.ask(FeatureEffect::Games(effect));
    }

    fn change_row(&mut self, index: usize, row: Result<RecordKey, RowDeletion>) {
        match (row, Rc::make_mut(&mut self.entries).get_mut(index)) {
            (Ok(key), Some(entry)) => {
                entry.key = key;
                self.deletions.remove(&index);
            }
            (Ok(_), None) => {}
            (Err(deletion), _) => _ = self.deletions.insert(index, deletion),
        }
    }
}

impl GamesEffect {
    pub(super) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        let reply = match self {
            GamesEffect::List => listed(library, None),
            GamesEffect::Open(key) => return library.open(&key, cx),
            GamesEffect::Delete(index, key) => {
                let row = Err(RowDeletion { key: library.delete(&key, cx), is_gone: false });
                GamesAction::RowChanged { index, row, removed: library.removed().into() }
            }
            GamesEffect::Undelete(index, key) => {
                let row = match library.bring_back(key, cx) {
                    Some(BroughtBack::Game(key) | BroughtBack::GameBeside(key)) => Ok(key),
                    _ => Err(RowDeletion { key, is_gone: true }),
                };
                GamesAction::RowChanged { index, row, removed: library.removed().into() }
            }
            GamesEffect::BringBack(key) => {
                let news = GamesNews::BroughtBack(library.bring_back(key, cx));
                listed(library, Some(news))
            }
            GamesEffect::BackUp(title) => {
                return cx.ask(Transfer::Download {
                    title,
                    extension: "pgn",
                    contents: library.backup(cx.now),
                });
            }
            GamesEffect::DownloadRecord(key, title) => {
                let contents = library.saved_games.text(&key).unwrap_or_default();
                return cx.ask(Transfer::Download { title, extension: "txt", contents });
            }
            GamesEffect::Restore(file) => {
                let news = GamesNews::Restored(library.restore(&file, cx));
                listed(library, Some(news))
            }
            GamesEffect::KeepAll(games) => {
                let news = GamesNews::Kept(library.keep_all(&games, cx.now));
                listed(library, Some(news))
            }
        };
        cx.send(Action::Games(reply));
    }
}

fn listed<S: Store>(library: &Library<S>, news: Option<GamesNews>) -> GamesAction {
    GamesAction::Listed(GamesSheet {
        entries: library.saved_games.entries().into(),
        open_key: library.open_key(),
        deletions: BTreeMap::new(),
        removed: library.removed().into(),
        has_nothing: library.is_empty(),
        news,
    })
}
