//! The browser's history. Each layer on the table has an entry, which notes its depth.
//!
//! A layer that is closed in the page leaves its entry behind, to be used again: to go back by
//! script would race with the player's next step.

use std::cell::Cell;

use gloo::utils::{history, window};

use super::address;

thread_local! {
    /// That of the entry on which the page last stood.
    static DEPTH: Cell<usize> = Cell::new(noted_depth().unwrap_or(0));
}

/// Adds entries until Back can be pressed so many times within the page.
pub fn reach(depth: usize) {
    let mut reached = noted_depth().unwrap_or(0);
    while reached < depth && history().push_state(&(reached + 1).into(), "").is_ok() {
        reached += 1;
    }
    DEPTH.set(reached);
}

/// After a `popstate`: the depth that the player has come to, if that was by going back.
pub fn went_back_to() -> Option<usize> {
    let depth = fragment().is_none().then(|| noted_depth().unwrap_or(0))?;
    (depth < DEPTH.replace(depth)).then_some(depth)
}

/// Goes on back, past the entries that no layer needs.
pub fn leave() {
    _ = history().go_with_delta(-1 - DEPTH.get() as i32);
}

/// Takes the fragment out of the address, so that a reload does not open it a second time.
pub fn take_fragment() -> Option<String> {
    let depth = DEPTH.get();
    let fragment = fragment()?;
    _ = history().replace_state_with_url(&depth.into(), "", Some(&address::base()));
    Some(fragment)
}

/// A link that is opened in the running page has added an entry.
pub fn count_entry() {
    DEPTH.set(DEPTH.get() + 1);
}

fn fragment() -> Option<String> {
    window().location().hash().ok().filter(|fragment| !fragment.is_empty())
}

fn noted_depth() -> Option<usize> {
    Some(history().state().ok()?.as_f64()? as usize)
}
