//! Keeps storage in step with the page, and the page in step with other tabs.

use gloo::timers::callback::Interval;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::event::{on_window, on_window_first};
use crate::page::{Action, Page, store_edited_setup};
use crate::web::platform::storage::StorageArea;
use crate::web::platform::time;
use crate::web::shared_autosave::{SharedAutosave, storage_state};

/// How often a running clock is saved, and a record that found no room is tried again.
const AGAIN_MS: u32 = 1000;

#[hook]
pub fn use_saving(
    page: &UseReducerHandle<Page>,
    autosave: &SharedAutosave,
    send: &Callback<Action>,
) {
    let (page, autosave, send) = (page.clone(), autosave.clone(), send.clone());
    use_effect_with((page.open_game(), page.is_unsaved), move |(open, is_unsaved)| {
        let save = {
            let (page, autosave, send) = (page.clone(), autosave.clone(), send.clone());
            Callback::from(move |()| {
                send.emit(Action::Tick);
                let outcome = autosave.borrow_mut().save(&page.open_game(), time::now());
                send.emit(outcome);
                let news = autosave.borrow_mut().retry(time::now());
                news.into_iter().chain([storage_state()]).for_each(|action| send.emit(action));
            })
        };
        save.emit(());
        // When Yew is busy, events can come before the next effect, and these two can take the
        // game away. The handle already has the change that the effect has yet to see.
        let last_chances = ["submit", "pagehide"].map(|event| {
            let (page, open, save) = (page.clone(), open.clone(), save.clone());
            on_window_first(event, move |_: &Event| {
                if page.open_game() != open {
                    save.emit(());
                }
            })
        });
        let repeats = (open.game.is_clock_running() || *is_unsaved).then(|| {
            let on_leaving = save.clone();
            let leaving = on_window("pagehide", move |_: &Event| on_leaving.emit(()));
            (leaving, Interval::new(AGAIN_MS, move || save.emit(())))
        });
        let warning = is_unsaved.then(|| on_window("beforeunload", Event::prevent_default));
        let other_tabs = on_window("storage", move |event: &StorageEvent| {
            let name = event.key().unwrap_or_default();
            let news = autosave.borrow_mut().notice(&name, time::now());
            news.into_iter().for_each(|action| send.emit(action));
        });
        move || drop((last_chances, repeats, warning, other_tabs))
    });
}

/// Stars and exercises are written apart from the game, and may have found no room either.
#[hook]
pub fn use_storage_state(page: &Page, send: &Callback<Action>) {
    let send = send.clone();
    use_effect_with((page.learner.clone(), page.shown_message().clone()), move |_| {
        send.emit(storage_state())
    });
}

/// Stores the settings, the last game's choices and the editor's position, as each changes.
#[hook]
pub fn use_stored_choices(page: &Page) {
    let stored = use_mut_ref(|| page.settings);
    use_effect_with(page.settings, move |&settings| {
        settings.store(stored.replace(settings), &StorageArea::Local)
    });
    let stored = use_mut_ref(|| page.last_choices.clone());
    use_effect_with(page.last_choices.clone(), move |choices| {
        if stored.replace(choices.clone()) != *choices {
            choices.store(&StorageArea::Local);
        }
    });
    let setup = page.editing.as_ref().map(|editing| editing.editor.setup());
    use_effect_with(setup, |&setup| store_edited_setup(setup, &StorageArea::Session));
}
