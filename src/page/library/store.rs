//! What the page needs of a browser's storage.

/// Texts by name. The browser has one such store for all tabs, and one for each.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Storage is full or blocked.
#[derive(Debug)]
pub struct Unavailable;
