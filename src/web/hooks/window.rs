//! What the window has to tell the page.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use wasm_bindgen_futures::spawn_local;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::event::{on_window, use_listeners};
use crate::page::import::ImportAction;
use crate::page::{Action, Page};
use crate::web::platform::{dom, files, history};
use crate::web::runtime::{Runtime, take_link};

/// How often a running clock is saved, and a record that found no room is tried again.
const TICK_MS: u32 = 1000;

/// Other tabs, links in the address, and the browser's Back.
#[hook]
pub fn use_navigation(runtime: &Rc<Runtime>) {
    use_listeners(|| {
        let (stored, linked, runtime) =
            (runtime.send.clone(), runtime.send.clone(), runtime.clone());
        vec![
            on_window("storage", move |event: &StorageEvent| {
                stored.emit(Action::StorageChanged(event.key().unwrap_or_default()));
            }),
            on_window("hashchange", move |_: &Event| {
                history::count_entry();
                take_link().into_iter().for_each(|link| linked.emit(link));
            }),
            on_window("popstate", move |_: &Event| {
                history::went_back_to().into_iter().for_each(|depth| runtime.go_back_to(depth));
            }),
        ]
    });
}

/// Lets time pass while that matters, and asks before a tab with an unsaved record is closed.
#[hook]
pub fn use_ticks(page: &Page, send: &Callback<Action>) {
    let has_unsaved = page.storage.has_unsaved;
    use_ticking(
        page.table.game().is_clock_running() || has_unsaved,
        &send.reform(|()| Action::Tick),
    );
    use_effect_with(has_unsaved, |has_unsaved| {
        let warning = has_unsaved.then(|| on_window("beforeunload", Event::prevent_default));
        move || drop(warning)
    });
}

/// Ticks each second, and once more when the page is hidden, which may be the last chance.
#[hook]
pub fn use_ticking(is_wanted: bool, on_tick: &Callback<()>) {
    let on_tick = on_tick.clone();
    use_effect_with(is_wanted, move |is_wanted| {
        let ticks = is_wanted.then(|| {
            let hiding = ["pagehide", "visibilitychange"].map(|name| {
                let on_tick = on_tick.clone();
                on_window(name, move |_: &Event| on_tick.emit(()))
            });
            (hiding, Interval::new(TICK_MS, move || on_tick.emit(())))
        });
        move || drop(ticks)
    });
}

#[hook]
pub fn use_dropped_files(send: &Callback<Action>) {
    use_listeners(|| {
        let send = send.reform(|contents| Action::Import(ImportAction::Read(contents)));
        let on_drop = move |event: &DragEvent| {
            let file = event.data_transfer().and_then(|data| data.files()?.get(0));
            // Text may be dropped into a field. Anywhere else the browser would navigate away.
            if file.is_some() || dom::target(event, "input, textarea").is_none() {
                event.prevent_default();
            }
            if let Some(file) = file {
                let send = send.clone();
                spawn_local(async move { send.emit(files::read(file).await) });
            }
        };
        vec![on_window("dragover", Event::prevent_default), on_window("drop", on_drop)]
    });
}
