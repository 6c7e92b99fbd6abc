//! The browser's lasting storage, as this tab sees it. A write that finds no room takes the bin's,
//! and failing that waits here, where it is read and backed up like any other.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{BinKey, Store, Unavailable};

pub struct Storage<S> {
    store: S,
    waiting: RefCell<BTreeMap<String, WaitingWrite>>,
    has_gained: Cell<bool>,
}

struct WaitingWrite {
    text: String,
    /// What the store held when the write first failed.
    replaces: Option<String>,
}

impl<S: Store> Storage<S> {
    pub fn new(store: S) -> Storage<S> {
        Storage { store, waiting: RefCell::default(), has_gained: Cell::new(false) }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let waiting = self.waiting.borrow().get(key).map(|write| write.text.clone());
        waiting.or_else(|| self.store.get(key))
    }

    pub fn keys(&self) -> Vec<String> {
        let (waiting, mut keys) = (self.waiting.borrow(), self.store.keys());
        keys.retain(|key| !waiting.contains_key(key));
        keys.extend(waiting.keys().cloned());
        keys
    }

    /// Now, or as soon as there is room.
    pub fn set(&self, key: &str, text: &str) {
        if self.set_now(key, text).is_err() {
            let first_try = || WaitingWrite { text: String::new(), replaces: self.store.get(key) };
            self.waiting.borrow_mut().entry(key.into()).or_insert_with(first_try).text =
                text.into();
        }
    }

    /// Now or never. It does not overtake a write that waits.
    pub fn set_now(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if self.is_waiting(key) { Err(Unavailable) } else { self.make_room_and_set(key, text) }
    }

    /// For what is not worth the bin's room, such as the reading of a running clock.
    pub fn set_if_room(&self, key: &str, text: &str) {
        _ = self.store.set(key, text);
    }

    pub fn remove(&self, key: &str) {
        self.waiting.borrow_mut().remove(key);
        self.store.remove(key);
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.borrow().contains_key(key)
    }

    /// Whether closing the tab would lose anything that has not been removed.
    pub fn has_unsaved(&self) -> bool {
        self.waiting.borrow().keys().any(|key| BinKey::parse(key).is_none())
    }

    /// Notes a record that is worth asking a browser to keep for good. Some browsers ask their user.
    pub fn note_gain(&self, is_worth_keeping: bool) {
        self.has_gained.set(self.has_gained() || is_worth_keeping);
    }

    pub fn has_gained(&self) -> bool {
        self.has_gained.get()
    }

    /// Tries each waiting write again. Gives those that another tab has overtaken, to be merged.
    pub(super) fn retry(&self) -> Vec<String> {
        let mut overtaken = Vec::new();
        self.waiting.borrow_mut().retain(|key, write| {
            if self.store.get(key) != write.replaces {
                overtaken.push(std::mem::take(&mut write.text));
                return false;
            }
            self.make_room_and_set(key, &write.text).is_err()
        });
        overtaken
    }

    /// The bin gives way, the oldest first, to all but itself.
    fn make_room_and_set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.store.set(key, text).or_else(|full| {
            let mut bin: Vec<BinKey> =
                self.store.keys().iter().filter_map(|key| BinKey::parse(key)).collect();
            bin.retain(|_| BinKey::parse(key).is_none());
            bin.sort();
            let fits = bin.iter().any(|oldest| {
                self.store.remove(&oldest.name());
                self.store.set(key, text).is_ok()
            });
            fits.then_some(()).ok_or(full)
        })
    }
}
