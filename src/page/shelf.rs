//! The saved games in this browser, one storage key each.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Store, Unavailable};
use crate::game::{Game, GameId};
use crate::record::saved::{self, Saved};
use crate::record::{RecordError, pgn};
use crate::text::page;

/// All of an owner's GitHub pages share one storage, so our keys carry our name.
const PREFIX: &str = "arbiter:game:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

pub struct Shelf<S>(pub S);

/// A saved game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: Key,
    pub written_at: u64,
    pub summary: Result<Summary, RecordError>,
}

/// Enough of a game to tell it from the others in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub players: String,
    pub facts: String,
}

impl Summary {
    pub fn of(game: &Game) -> Summary {
        Summary { players: page::players(game), facts: page::facts(game) }
    }

    pub fn matches(&self, search: &str) -> bool {
        format!("{} {}", self.players, self.facts)
            .to_ascii_lowercase()
            .contains(&search.to_ascii_lowercase())
    }
}

impl Key {
    /// One game can have several records, if it went two ways. So each gets a random ending.
    pub(super) fn fresh(id: GameId, random: u64) -> Key {
        Key(format!("{}{:x}", Key::stem(id), random >> 20))
    }

    pub(super) fn parse(name: String) -> Option<Key> {
        name.starts_with(PREFIX).then_some(Key(name))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub(super) fn is_of(&self, id: GameId) -> bool {
        self.0.starts_with(&Key::stem(id))
    }

    fn stem(id: GameId) -> String {
        format!("{PREFIX}{:x}-", id.0)
    }
}

impl<S: Store> Shelf<S> {
    pub fn text(&self, key: &Key) -> Option<String> {
        self.0.get(key.name())
    }

    pub fn write(&self, key: &Key, text: &str) -> Result<(), Unavailable> {
        self.0.set(key.name(), text)
    }

    pub fn remove(&self, key: &Key) {
        self.0.remove(key.name());
    }

    /// The latest first.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |key| {
            let saved = self.read(&key)?;
            let written_at = saved.as_ref().map_or(0, |saved| saved.written_at);
            Some(Entry { key, written_at, summary: saved.map(|saved| Summary::of(&saved.game)) })
        };
        let mut entries: Vec<Entry> = self.keys().filter_map(entry).collect();
        entries.sort_unstable_by_key(|entry| Reverse(entry.written_at));
        entries
    }

    /// Every game that can be read, the earliest first.
    pub fn pgn(&self) -> String {
        let entries = self.entries();
        let games = entries.iter().rev().filter_map(|entry| self.read(&entry.key)?.ok());
        games.map(|saved| pgn::write(&saved.game)).collect()
    }

    pub(super) fn read(&self, key: &Key) -> Option<Result<Saved, RecordError>> {
        self.text(key).map(|text| saved::read(&text))
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.keys().into_iter().filter_map(Key::parse)
    }
}
