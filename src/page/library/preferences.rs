//! Choices that are remembered between visits. Each has a key of its own, so that no release can
//! misread another's, and another tab's choices stand.

use super::{LibraryEffect, Store};

pub trait Preferences: Sized {
    const PREFIX: &str;

    /// `get` gives a choice by its name. One that is missing or cannot be read has its default.
    fn from_entries(get: impl Fn(&str) -> String) -> Self;

    fn entries(&self) -> Vec<(&'static str, String)>;

    fn load(store: &impl Store) -> Self {
        Self::from_keys(|key| store.get(key))
    }

    fn from_keys(get: impl Fn(&str) -> Option<String>) -> Self {
        Self::from_entries(|name| get(&format!("{}{name}", Self::PREFIX)).unwrap_or_default())
    }

    /// Writes only what differs from `before`.
    fn saving(&self, before: &Self) -> LibraryEffect {
        let before = before.entries();
        let changed = self.entries().into_iter().filter(|entry| !before.contains(entry));
        LibraryEffect::Remember(
            changed.map(|(name, value)| (format!("{}{name}", Self::PREFIX), value)).collect(),
        )
    }
}

/// The choice that has a code.
pub fn by_code<T: Copy>(
    choices: impl IntoIterator<Item = T>,
    code: fn(T) -> &'static str,
    text: &str,
) -> Option<T> {
    choices.into_iter().find(|&choice| code(choice) == text)
}

pub fn switch(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.to_owned()
}
