//! Storage that lasts as long as a test.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::page::library::{Store, Unavailable};

/// A browser's storage. Its copies share their contents.
#[derive(Clone, Default)]
pub struct MemoryStore {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    /// The bytes that its values may take, if there is a limit.
    pub room: Rc<Cell<Option<usize>>>,
    pub(super) last_file: Rc<RefCell<Option<Rc<[u8]>>>>,
}

impl MemoryStore {
    pub fn size(&self) -> usize {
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
