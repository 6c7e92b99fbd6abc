//! Keeps storage in step with the page, and the page in step with other tabs.

use std::sync::Arc;

use gloo::timers::callback::Interval;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::event::on_window;
use crate::game::Game;
use crate::page::{Action, Settings};
use crate::web::library::Library;
use crate::web::platform::storage::Area;
use crate::web::platform::time;

/// How often a running clock is saved.
const CLOCK_MS: u32 = 1000;

#[hook]
pub fn use_saving(game: &Arc<Game>, library: &Library, send: &Callback<Action>) {
    let (library, send) = (library.clone(), send.clone());
    use_effect_with(game.clone(), move |game| {
        let save = {
            let (game, library, send) = (game.clone(), library.clone(), send.clone());
            Callback::from(move |()| {
                send.emit(Action::Tick);
                send.emit(Action::Saved(library.keeper().save(&game, time::now())));
            })
        };
        save.emit(());
        let is_running = game.clock().is_some_and(|clock| clock.is_running());
        let clock_savers = is_running.then(|| {
            let on_leaving = save.clone();
            let leaving = on_window("pagehide", move |_: &Event| on_leaving.emit(()));
            (leaving, Interval::new(CLOCK_MS, move || save.emit(())))
        });
        let game = game.clone();
        let other_tabs = on_window("storage", move |event: &StorageEvent| {
            let name = event.key().unwrap_or_default();
            if let Some(action) = library.keeper().notice(&name, &game, time::now()) {
                send.emit(action);
            }
        });
        move || drop((clock_savers, other_tabs))
    });
}

#[hook]
pub fn use_settings(settings: Settings) {
    let stored = use_mut_ref(|| settings);
    use_effect_with(settings, move |&settings| {
        settings.store(stored.replace(settings), &Area::Lasting)
    });
}
