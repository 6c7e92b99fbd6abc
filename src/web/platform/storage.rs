//! The browser's key-value storage.

use web_sys::Storage;

use crate::page::library::{Store, Unavailable};

#[derive(Clone, Copy)]
pub enum StorageArea {
    /// Shared by all tabs, and kept for good.
    Local,
    /// This tab's own. It survives a reload.
    Session,
}

impl Store for StorageArea {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.open().ok_or(Unavailable)?.set_item(key, value).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) {
        _ = self.open().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let storage = self.open();
        (0..).map_while(|index| storage.as_ref()?.key(index).ok()?).collect()
    }
}

impl StorageArea {
    fn open(self) -> Option<Storage> {
        let window = gloo::utils::window();
        match self {
            StorageArea::Local => window.local_storage(),
            StorageArea::Session => window.session_storage(),
        }
        .ok()?
    }
}
