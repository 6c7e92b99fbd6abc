//! The saved games in this browser, one storage key each.

use super::platform::storage::{Area, Unavailable};
use super::platform::time;
use crate::game::GameId;
use crate::record::RecordError;
use crate::record::saved::{self, Saved};

/// All of an owner's GitHub pages share one storage, so our keys carry our name.
const PREFIX: &str = "arbiter:game:";

#[derive(Clone, PartialEq)]
pub struct Key(String);

impl Key {
    /// One game can have several records, if it went two ways. So each gets a random ending.
    pub fn fresh(id: GameId) -> Key {
        Key(format!("{}{:x}", Key::stem(id), time::random() >> 20))
    }

    pub fn parse(name: String) -> Option<Key> {
        name.starts_with(PREFIX).then_some(Key(name))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn is_of(&self, id: GameId) -> bool {
        self.0.starts_with(&Key::stem(id))
    }

    pub fn text(&self) -> Option<String> {
        Area::Lasting.get(&self.0)
    }

    pub fn read(&self) -> Option<Result<Saved, RecordError>> {
        self.text().map(|text| saved::read(&text))
    }

    pub fn write(&self, text: &str) -> Result<(), Unavailable> {
        Area::Lasting.set(&self.0, text)
    }

    pub fn remove(&self) {
        Area::Lasting.remove(&self.0);
    }

    fn stem(id: GameId) -> String {
        format!("{PREFIX}{:x}-", id.0)
    }
}

pub fn keys() -> impl Iterator<Item = Key> {
    Area::Lasting.keys().filter_map(Key::parse)
}
