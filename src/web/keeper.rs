//! Keeps this tab's game saved, without ever writing over another tab's moves.

use std::time::Duration;

use super::platform::storage::Area;
use super::shelf::{self, Key};
use crate::game::Game;
use crate::record::RecordError;
use crate::record::saved;

/// Names the open game: for this tab across reloads, and for the next tab to be opened.
const CURRENT_KEY: &str = "arbiter:current";

#[derive(Default)]
pub struct Keeper {
    /// `None` until the game has been saved once.
    record: Option<Record>,
    pub is_failing: bool,
}

/// The open game's record, as this tab last saw it.
struct Record {
    key: Key,
    text: String,
    revision: u64,
}

#[derive(PartialEq)]
pub enum Kept {
    InPlace,
    /// Somebody else had changed the record, so the game got a new one.
    AsCopy,
}

/// How a game from a link stands to the saved games.
pub enum Arrival {
    New,
    Continues(Key),
    /// The saved game is at least as far on.
    Behind(Key),
    Diverges,
}

impl Keeper {
    pub fn current() -> Option<Key> {
        Key::parse(Area::Tab.get(CURRENT_KEY).or_else(|| Area::Lasting.get(CURRENT_KEY))?)
    }

    pub fn holds(&self, key: &Key) -> bool {
        self.record.as_ref().is_some_and(|record| record.key == *key)
    }

    /// Makes a record the open one, and gives its game. `None` if there is no such record.
    pub fn take_up(&mut self, key: Key) -> Option<Result<Game, RecordError>> {
        let text = key.text()?;
        Some(saved::read(&text).map(|saved| {
            point_at(key.name());
            self.record = Some(Record { key, text, revision: saved.revision });
            saved.game
        }))
    }

    /// Leaves the open record as it is. The next save makes a new one.
    pub fn let_go(&mut self) {
        self.record = None;
    }

    /// The game that another tab has written to our record, if it builds on what we wrote.
    /// If it does not, both wrote at once, and our next save will make a copy.
    pub fn successor(&mut self) -> Option<Game> {
        let record = self.record.as_mut()?;
        let text = record.key.text()?;
        let saved = saved::read(&text).ok().filter(|saved| saved.revision > record.revision)?;
        (record.text, record.revision) = (text, saved.revision);
        Some(saved.game)
    }

    pub fn is_overwritten(&self) -> bool {
        self.record
            .as_ref()
            .is_some_and(|record| record.key.text().is_some_and(|text| text != record.text))
    }

    pub fn save(&mut self, game: &Game, now: Duration) -> Kept {
        self.record.take_if(|record| !record.key.is_of(game.details.id));
        let kept = if self.is_overwritten() { Kept::AsCopy } else { Kept::InPlace };
        self.record.take_if(|_| kept == Kept::AsCopy);
        if self.record.is_none() && game.is_blank() {
            point_at("");
            return kept;
        }
        let (key, revision) = match &self.record {
            Some(record) => (record.key.clone(), record.revision.saturating_add(1)),
            None => (Key::fresh(game.details.id), 1),
        };
        let text = saved::write(game, revision, now);
        self.is_failing = key.write(&text).is_err();
        if !self.is_failing {
            point_at(key.name());
            self.record = Some(Record { key, text, revision });
        }
        kept
    }

    pub fn place_of(linked: &Game) -> Arrival {
        let mut arrival = Arrival::New;
        for key in shelf::keys().filter(|key| key.is_of(linked.details.id)) {
            let Some(Ok(saved)) = key.read() else { continue };
            let is_level = linked.history().plies().len() == saved.game.history().plies().len();
            let brings_offer =
                is_level && linked.offer().is_some() && saved.game.outcome().is_none();
            if linked.is_continued_by(&saved.game) && !brings_offer {
                return Arrival::Behind(key);
            } else if saved.game.is_continued_by(linked) {
                arrival = Arrival::Continues(key);
            } else if matches!(arrival, Arrival::New) {
                arrival = Arrival::Diverges;
            }
        }
        arrival
    }
}

fn point_at(name: &str) {
    for area in [Area::Tab, Area::Lasting] {
        _ = area.set(CURRENT_KEY, name);
    }
}
