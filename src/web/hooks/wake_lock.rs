//! Keeps the screen on while a clock runs.

use std::cell::Cell;

use yew::prelude::*;

use super::event::on_window;
use crate::web::platform::wake_lock::WakeLock;

#[hook]
pub fn use_wake_lock(is_wanted: bool) {
    use_effect_with(is_wanted, |is_wanted| {
        let listener = is_wanted.then(|| {
            let lock = Cell::new(WakeLock::request());
            // Hiding the tab ends the lock, so it is asked for again on return.
            on_window("visibilitychange", move |_: &Event| lock.set(WakeLock::request()))
        });
        move || drop(listener)
    });
}
