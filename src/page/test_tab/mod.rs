//! A tab for the tests. It sends the actions that components send, and stands in for the browser.

mod doing;
mod seeing;
mod store;

use std::ops::{Deref, DerefMut};
pub use std::rc::Rc;
pub use std::time::Duration;

pub use store::MemoryStore;

use super::import::ImportAction;
use super::learn::LearnAction;
pub use super::library::Store;
use super::share::ShareAction;
use super::training::TrainingAction;
pub use super::{Action, Gesture, Screen, Sheet, SheetName};
use super::{BrowserEffect, Features, Moment, Runner, Transfer};
use crate::coach::{Coach, EngineRequest};
use crate::game::Date;
use crate::learn::Course;
use crate::play::PointerKind;
pub use crate::play::{Command, Export};
use crate::record::exercises::Stock;
pub use crate::rules::Color;
use crate::rules::Square;
use crate::text::{Language, Locale};

pub struct Tab {
    runner: Runner<MemoryStore>,
    pub storage: MemoryStore,
    session: MemoryStore,
    pub now: Duration,
    pub today: Date,
    pub request: Option<EngineRequest>,
    pub timers: Vec<Action>,
    pub wanted_locales: Vec<Locale>,
    /// What was last copied or downloaded.
    pub exported: Option<String>,
    /// The stock of puzzles cannot be fetched.
    pub is_offline: bool,
}

impl Deref for Tab {
    type Target = Runner<MemoryStore>;

    fn deref(&self) -> &Runner<MemoryStore> {
        &self.runner
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Runner<MemoryStore> {
        &mut self.runner
    }
}

impl Tab {
    pub fn new() -> Tab {
        Tab::on(&MemoryStore::default(), 1)
    }

    pub fn on(storage: &MemoryStore, seed: u64) -> Tab {
        let mut tab = Tab::first_part(storage, MemoryStore::default(), seed, Duration::ZERO);
        tab.fetch_features(Some(Features::all()));
        tab
    }

    pub fn reloaded(&self) -> Tab {
        let mut tab = Tab::first_part(&self.storage, self.session.clone(), 99, self.now);
        tab.fetch_features(Some(Features::all()));
        tab
    }

    /// As it is before the features have arrived.
    pub fn first_part(
        storage: &MemoryStore,
        session: MemoryStore,
        seed: u64,
        now: Duration,
    ) -> Tab {
        let mut tab = Tab {
            runner: Runner::new(storage.clone(), session.clone(), seed, PointerKind::Mouse),
            storage: storage.clone(),
            session,
            now,
            today: Date { year: 2030, month: 1, day: 2 },
            request: None,
            timers: Vec::new(),
            wanted_locales: Vec::new(),
            exported: None,
            is_offline: false,
        };
        let effects = tab.runner.start(None, tab.moment());
        tab.perform(effects);
        tab
    }

    pub fn fetch_features(&mut self, features: Option<Features<MemoryStore>>) -> &mut Tab {
        let effects = self.runner.receive_features(features, self.moment());
        self.perform(effects)
    }

    pub fn send(&mut self, action: impl Into<Action>) -> &mut Tab {
        let effects = self.runner.dispatch(action.into(), self.moment());
        self.perform(effects)
    }

    pub fn send_all<A: Into<Action>>(&mut self, actions: impl IntoIterator<Item = A>) {
        actions.into_iter().for_each(|action| _ = self.send(action));
    }

    pub fn moment(&self) -> Moment {
        Moment { now: self.now, today: self.today }
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Tab {
        self.now += Duration::from_secs(seconds);
        self
    }

    /// Lets every delay run out.
    pub fn watch(&mut self) -> &mut Tab {
        while let Some(action) = self.timers.pop() {
            self.send(action);
        }
        self
    }

    /// Answers each request that falls due, as the worker does. Gives how many there were.
    pub fn run_engine(&mut self) -> usize {
        let (mut coach, mut requests) = (Coach::default(), 0);
        while let Some(request) = self.request.clone() {
            let response = coach.respond(&request);
            self.send(Action::Engine(request, Ok(response)));
            let thoughts =
                self.timers.extract_if(.., |action| matches!(action, Action::Engine(..)));
            let thoughts = Vec::from_iter(thoughts);
            self.send_all(thoughts);
            requests += 1;
        }
        requests
    }

    /// Hears of everything that other tabs have written.
    pub fn catch_up(&mut self) -> &mut Tab {
        self.send_all(self.storage.keys().into_iter().map(Action::StorageChanged));
        self
    }

    fn perform(&mut self, effects: Vec<BrowserEffect>) -> &mut Tab {
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                BrowserEffect::AskEngine(request) => self.request = request,
                BrowserEffect::After(Duration::ZERO, action) => replies.push(*action),
                BrowserEffect::After(_, action) => self.timers.push(*action),
                BrowserEffect::FetchLanguage(locale) => self.wanted_locales.push(locale),
                BrowserEffect::Transfer(transfer) => replies.extend(self.transfer(transfer)),
                BrowserEffect::SetDepth(_)
                | BrowserEffect::FetchFeatures
                | BrowserEffect::AskToPersist => {}
            }
        }
        self.send_all(replies);
        self
    }

    fn transfer(&mut self, transfer: Transfer) -> Option<Action> {
        match transfer {
            Transfer::Export { export, contents, .. } => {
                self.exported = Some(contents);
                return Some(Action::Share(ShareAction::Done(export)));
            }
            Transfer::Download { contents, .. } => self.exported = Some(contents),
            Transfer::FetchCourse => {
                return Some(Action::Learn(LearnAction::CourseArrived(Some(course()))));
            }
            Transfer::FetchStock => {
                let stock = (!self.is_offline).then(|| stock().into());
                return Some(Action::Training(TrainingAction::StockArrived(stock)));
            }
            Transfer::KeepLastFile(bytes) => _ = self.storage.last_file.replace(Some(bytes)),
            Transfer::ReadLastFile => {
                return Some(Action::Import(ImportAction::LastFileRead(
                    self.storage.last_file.borrow().clone(),
                )));
            }
        }
        None
    }
}

/// The second tab opens once these lines have been typed in the first.
pub fn two_tabs(lines: &str) -> (Tab, Tab, MemoryStore) {
    let storage = MemoryStore::default();
    let mut first = Tab::on(&storage, 1);
    first.say(lines);
    (first, Tab::on(&storage, 2), storage)
}

pub fn course() -> Rc<Course> {
    Course::read(include_str!("../../../static/course/lessons.txt")).unwrap().into()
}

pub fn stock() -> Stock {
    Stock::read(include_str!("../../../static/course/puzzles.csv")).unwrap()
}

pub fn english() -> &'static Language {
    Language::english()
}

pub fn at(name: &str) -> Square {
    Square::parse(name).unwrap()
}
