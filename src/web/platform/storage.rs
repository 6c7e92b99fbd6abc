//! The browser's key-value storage.

use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by all tabs, and kept for good.
    Lasting,
    /// This tab's own. It survives a reload.
    Tab,
}

/// Storage is full or blocked.
pub struct Unavailable;

impl Area {
    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    pub fn set(self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.open().ok_or(Unavailable)?.set_item(key, value).map_err(|_| Unavailable)
    }

    pub fn remove(self, key: &str) {
        _ = self.open().map(|storage| storage.remove_item(key));
    }

    pub fn keys(self) -> impl Iterator<Item = String> {
        let storage = self.open();
        (0..).map_while(move |index| storage.as_ref()?.key(index).ok()?)
    }

    fn open(self) -> Option<Storage> {
        let window = gloo::utils::window();
        match self {
            Area::Lasting => window.local_storage(),
            Area::Tab => window.session_storage(),
        }
        .ok()?
    }
}
