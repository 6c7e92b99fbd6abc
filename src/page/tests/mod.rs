//! The page, driven by the actions that its components send.

mod analysing;
mod backups;
mod bin;
mod coaching;
mod copies;
mod copies_model;
mod editing;
mod forms;
mod hiding;
mod keeping;
#[cfg(not(target_arch = "wasm32"))]
mod languages;
mod learning;
mod lessons;
mod links;
mod matches;
mod mending;
mod mini_games;
mod ownership;
mod playing;
mod pointing;
mod puzzles;
mod reviewing;
mod teaching;
mod touch_move;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::coach::PlayedLine;
use crate::game::{Date, Game};
use crate::play::Command;
use crate::record::link;
use crate::rules::{Color, Square};
use crate::text::Language;

/// A browser's storage. Its copies share their contents.
#[derive(Clone, Default)]
struct MemoryStore {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
    /// The bytes that its values may take, if there is a limit.
    room: Rc<Cell<Option<usize>>>,
}

impl MemoryStore {
    fn size(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        let size = || self.size() + value.len() - self.get(key).map_or(0, |old| old.len());
        if self.is_full.get() || self.room.get().is_some_and(|room| size() > room) {
            return Err(Unavailable);
        }
        self.texts.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

/// A page with its autosave, which saves after each action as the page's hooks do.
struct Tab {
    page: Page,
    autosave: Autosave<MemoryStore>,
    storage: MemoryStore,
    now: Duration,
    today: Date,
}

impl Tab {
    fn new() -> Tab {
        Tab::on(&MemoryStore::default(), 1)
    }

    fn on(storage: &MemoryStore, seed: u64) -> Tab {
        let mut tab = Tab {
            page: Page::new(
                seed,
                Settings::load(storage),
                NewGameForm::load(storage),
                PointerKind::Mouse,
            ),
            autosave: Autosave::new(Storage::new(storage.clone()), MemoryStore::default(), seed),
            storage: storage.clone(),
            now: Duration::ZERO,
            today: Date { year: 2030, month: 1, day: 2 },
        };
        let restored = tab.autosave.resume(tab.now);
        tab.send_all(restored);
        tab
    }

    fn send(&mut self, action: Action) -> &mut Tab {
        let learner = self.page.learner.clone();
        self.reduce(action);
        if self.page.learner != learner
            && let Some(error) = self.autosave.learners().save(&self.page.learner)
        {
            self.reduce(Action::Learn(LearnAction::ProgressUnreadable(error)));
        }
        // As in the page, each change is saved, even one that saving has brought.
        loop {
            let outcome = self.autosave.save(&self.page.open_game(), self.now);
            let is_saved = matches!(outcome, Action::Saved(_));
            self.reduce(outcome);
            match self.autosave.retry(self.now) {
                Some(news) => self.reduce(news),
                None if is_saved => break,
                None => {}
            }
        }
        self.reduce(Action::Unsaved(self.autosave.saved_games.0.has_unsaved()));
        self
    }

    /// Imports a text that holds one game.
    fn import(&mut self, text: &str) -> &mut Tab {
        let action = import(text).obvious_action(&mut self.autosave, self.now);
        self.send(action.unwrap())
    }

    fn send_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| _ = self.send(action));
    }

    fn reduce(&mut self, action: Action) {
        let moment = Moment { now: self.now, today: self.today };
        if let Some(next) = self.page.after(action, moment) {
            self.page = next;
        }
    }

    /// Types lines, which are set apart by commas.
    fn say(&mut self, lines: &str) -> &mut Tab {
        self.send_all(lines.split(", ").map(|line| Action::Typed(line.to_owned())));
        self
    }

    fn click(&mut self, squares: &str) -> &mut Tab {
        self.send_all(squares.split(' ').map(|name| Action::Gesture(Gesture::Touch(at(name)))));
        self
    }

    fn open(&mut self, link: &str) -> &mut Tab {
        let action = self.autosave.receive(link::read(link), self.now);
        self.send(action)
    }

    fn link(&mut self) -> String {
        self.export(Export::CopyLink)
    }

    fn export(&mut self, export: Export) -> String {
        let text = self.send(Action::Export(export)).contents(export);
        self.send(Action::Exported(export));
        text
    }

    fn contents(&self, export: Export) -> String {
        let copy = self.autosave.copy_of(self.page.game());
        self.page.contents(export, &copy, "", self.now).unwrap()
    }

    /// As in the QR code for another device.
    fn own_link(&self) -> String {
        link::write(&self.autosave.copy_of(self.page.game()), link::Audience::Oneself, self.now)
            .unwrap()
    }

    fn pgn(&self) -> String {
        self.contents(Export::CopyPgn)
    }

    fn backup(&self) -> String {
        self.autosave.backup(self.now)
    }

    fn restore(&mut self, file: impl AsRef<[u8]>) -> Restored {
        let (restored, update) = self.autosave.restore(file.as_ref(), self.now);
        self.send_all(update);
        restored
    }

    fn open_saved(&mut self, key: &RecordKey) -> &mut Tab {
        let opening = self.autosave.open(key);
        self.send(opening.unwrap())
    }

    fn delete(&mut self, key: &RecordKey) -> BinKey {
        let (deleted, closing) = self.autosave.delete(key, self.now);
        self.send_all(closing);
        deleted
    }

    fn bring_back(&mut self, key: BinKey) -> Option<BroughtBack> {
        let (outcome, update) = self.autosave.bring_back(key, self.now);
        self.send_all(update);
        outcome
    }

    /// All that My games says.
    fn listing(&self) -> String {
        let row = |entry: ListedGame| {
            let contrast = entry.contrast.map(|contrast| contrast.text(english()));
            format!(
                "{} {}\n",
                entry.summary.unwrap().facts(english()),
                contrast.unwrap_or_default()
            )
        };
        self.autosave.saved_games.entries().into_iter().map(row).collect()
    }

    fn key(&self) -> RecordKey {
        self.autosave.open_key().unwrap()
    }

    /// Fills in the New game form as it stands open, and starts the game.
    fn start(&mut self, fill: impl FnOnce(&mut NewGameForm)) -> &mut Tab {
        let mut form = NewGameForm::clone(&self.page.last_choices);
        fill(&mut form);
        self.send(Action::Start(form.into()))
    }

    fn fen(&self) -> String {
        self.contents(Export::CopyFen)
    }

    fn moves(&self) -> String {
        let line = PlayedLine::of(self.page.game().history());
        self.page.language.line(&line.start, &line.moves)
    }

    fn saved_games(&self) -> usize {
        self.autosave.saved_games.entries().len()
    }

    /// Hears of everything that other tabs have written.
    fn catch_up(&mut self) -> &mut Tab {
        for name in self.autosave.saved_games.0.keys() {
            let action = self.autosave.notice(&name, self.now);
            self.send_all(action);
        }
        self
    }

    fn wait(&mut self, seconds: u64) -> &mut Tab {
        self.now += Duration::from_secs(seconds);
        self
    }

    #[track_caller]
    fn hears(&mut self, words: &str) -> &mut Tab {
        let text = self.page.message.text(&self.page.language);
        assert!(text.contains(words), "{text:?}");
        self
    }
}

fn import(text: &str) -> Import {
    let mut import = Import::begin(Ok(text.as_bytes().into()));
    import.read_until(|| false);
    import
}

fn english() -> &'static Language {
    Language::english()
}

fn at(name: &str) -> Square {
    Square::parse(name).unwrap()
}
