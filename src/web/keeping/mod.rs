//! What to do where the browser may clear all that is saved.

mod guide;

pub use guide::KeepingGuide;

use super::platform::browser;
use super::platform::storage::StorageArea;
use crate::page::{Store, is_worth_keeping};

/// An app that was just added, and cannot see what the player has in the browser.
pub fn is_empty_app() -> bool {
    let storage = StorageArea::Local;
    let is_kept = |key: &String| storage.get(key).is_some_and(|value| is_worth_keeping(&value));
    browser::is_apple_app() && !storage.keys().iter().any(is_kept)
}
