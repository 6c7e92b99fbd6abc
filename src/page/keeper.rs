//! Keeps this tab's game saved, without ever writing over another tab's moves.
//!
//! Whatever it has to tell the page comes back as an [`Action`].

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::{Action, Key, Shelf, Store};
use crate::game::Game;
use crate::record::link::{LinkError, Linked};
use crate::record::saved;
use crate::text::page;

/// Names the open game: for this tab across reloads, and for the next tab to be opened.
const CURRENT_KEY: &str = "arbiter:current";

pub struct Keeper<S> {
    pub shelf: Shelf<S>,
    /// This tab's own store.
    tab: S,
    dice: Rng,
    /// `None` until the game has been saved once.
    record: Option<Record>,
}

/// The open game's record, as this tab last saw it.
struct Record {
    key: Key,
    text: String,
    revision: u64,
    game: Arc<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    InPlace,
    /// Somebody else had changed the record, so the game got a new one.
    AsCopy,
    Not,
}

/// How a game that is opened stands to the saved ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    AsAsked,
    /// A link was older than the saved game, which is opened instead.
    Behind,
    /// A link has gone another way than the saved game, and both are kept.
    Diverges,
}

impl Arrival {
    pub(super) fn remark(self) -> Option<&'static str> {
        match self {
            Arrival::AsAsked => None,
            Arrival::Behind => Some(page::LINK_IS_BEHIND),
            Arrival::Diverges => Some(page::LINK_DIVERGES),
        }
    }
}

impl<S: Store> Keeper<S> {
    pub fn new(lasting: S, tab: S, seed: u64) -> Keeper<S> {
        Keeper { shelf: Shelf(lasting), tab, dice: Rng::with_seed(seed), record: None }
    }

    /// Brings back the game that the player had open.
    pub fn restore(&mut self) -> Option<Action> {
        let name = self.tab.get(CURRENT_KEY).or_else(|| self.shelf.0.get(CURRENT_KEY))?;
        self.open(Key::parse(name)?)
    }

    /// `None` if there is no such record.
    pub fn open(&mut self, key: Key) -> Option<Action> {
        let text = self.shelf.text(&key)?;
        Some(match saved::read(&text) {
            Ok(saved) => {
                let game = Arc::new(saved.game);
                self.hold(Record { key, text, revision: saved.revision, game: game.clone() });
                Action::Open(game, Arrival::AsAsked)
            }
            Err(error) => Action::BadRecord(error),
        })
    }

    /// Opens a link, in the place of the saved game that it continues if there is one.
    pub fn receive(&mut self, link: Result<Linked, LinkError>) -> Action {
        let linked: Arc<Game> = match link {
            Ok(Linked::Game(game)) => game.into(),
            Ok(Linked::Position(position)) => return Action::SetUp(position),
            Err(error) => return Action::BadLink(error),
        };
        let keys: Vec<Key> = self.shelf.keys().filter(|key| key.is_of(linked.details.id)).collect();
        let (mut continued, mut arrival) = (None, Arrival::AsAsked);
        for key in keys {
            let Some(Ok(saved)) = self.shelf.read(&key) else { continue };
            let is_level = linked.history().plies().len() == saved.game.history().plies().len();
            let brings_offer =
                is_level && linked.offer().is_some() && saved.game.outcome().is_none();
            if linked.is_continued_by(&saved.game) && !brings_offer {
                self.open(key);
                let arrival = if is_level { Arrival::AsAsked } else { Arrival::Behind };
                return Action::Open(saved.game.into(), arrival);
            } else if saved.game.is_continued_by(&linked) {
                continued = Some(key);
            } else {
                arrival = Arrival::Diverges;
            }
        }
        self.record = None;
        match continued.and_then(|key| self.open(key)) {
            Some(_) => Action::Open(linked, Arrival::AsAsked),
            None => Action::Open(linked, arrival),
        }
    }

    /// Writes the game if it has changed. Merely opening a game must not disturb another tab.
    pub fn save(&mut self, game: &Arc<Game>, now: Duration) -> Kept {
        let is_running = game.clock().is_some_and(|clock| clock.is_running());
        if self.is_saved(game) && !is_running { Kept::InPlace } else { self.write(game, now) }
    }

    /// Another tab has written to storage under this name.
    pub fn notice(&mut self, name: &str, game: &Arc<Game>, now: Duration) -> Option<Action> {
        let is_saved = self.is_saved(game);
        let record = self.record.as_mut().filter(|record| record.key.name() == name)?;
        let text = self.shelf.text(&record.key).filter(|text| *text != record.text)?;
        match saved::read(&text) {
            // Moves that could not be saved exist only here, so they must not be replaced.
            Ok(saved) if saved.revision > record.revision && is_saved => {
                (record.text, record.revision, record.game) =
                    (text, saved.revision, saved.game.into());
                Some(Action::Follow(record.game.clone()))
            }
            _ => Some(Action::Saved(self.write(game, now))),
        }
    }

    /// A record has been deleted.
    pub fn forget(&mut self, key: &Key) -> Option<Action> {
        self.record.take_if(|record| record.key == *key).map(|_| Action::Deleted)
    }

    fn is_saved(&self, game: &Arc<Game>) -> bool {
        self.record.as_ref().is_some_and(|record| record.game == *game)
    }

    fn write(&mut self, game: &Arc<Game>, now: Duration) -> Kept {
        self.record.take_if(|record| !record.key.is_of(game.details.id));
        let is_overwritten = |record: &mut Record| {
            self.shelf.text(&record.key).is_some_and(|text| text != record.text)
        };
        let kept = self.record.take_if(is_overwritten).map_or(Kept::InPlace, |_| Kept::AsCopy);
        let (key, revision) = match &self.record {
            Some(record) => (record.key.clone(), record.revision.saturating_add(1)),
            None if game.is_blank() => {
                self.point_at("");
                return kept;
            }
            None => (Key::fresh(game.details.id, self.dice.u64(..)), 1),
        };
        let text = saved::write(game, revision, now);
        if self.shelf.write(&key, &text).is_err() {
            return Kept::Not;
        }
        self.hold(Record { key, text, revision, game: game.clone() });
        kept
    }

    fn hold(&mut self, record: Record) {
        self.point_at(record.key.name());
        self.record = Some(record);
    }

    fn point_at(&self, name: &str) {
        for store in [&self.tab, &self.shelf.0] {
            _ = store.set(CURRENT_KEY, name);
        }
    }
}
