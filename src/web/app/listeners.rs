//! Events that reach the window as a whole.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, KeyboardEvent, StorageEvent};

use crate::web::action::{Action, Dialog, Dispatch, Gesture, Step};
use crate::web::platform::{address, dom};

type Handler = fn(&Event) -> Option<Action>;

pub fn attach(dispatch: &Dispatch) -> Vec<EventListener> {
    let handlers: [(&str, Handler); 7] = [
        ("keydown", key),
        ("hashchange", |_| address::take_fragment().map(Action::OpenLink)),
        ("storage", |event| {
            event.unchecked_ref::<StorageEvent>().key().map(Action::StorageChanged)
        }),
        ("visibilitychange", |_| Some(Action::Tick)),
        ("pagehide", |_| Some(Action::Tick)),
        ("dragover", allow_drop),
        ("drop", dropped_file),
    ];
    let options = EventListenerOptions::enable_prevent_default();
    let listen = |&(name, handler): &(&'static str, Handler)| {
        let dispatch = dispatch.clone();
        EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
            handler(event).into_iter().for_each(|action| dispatch.emit(action));
        })
    };
    handlers.iter().map(listen).collect()
}

fn key(event: &Event) -> Option<Action> {
    let key: &KeyboardEvent = event.dyn_ref()?;
    let is_taken = event.default_prevented()
        || dom::find("dialog[open]").is_some()
        || dom::target(event, "input, #message").is_some();
    if is_taken || key.ctrl_key() || key.meta_key() || key.alt_key() {
        return None;
    }
    let action = match key.key().as_str() {
        "?" => Action::Show(Some(Dialog::Keys)),
        "Escape" => Action::Gesture(Gesture::Cancel),
        "ArrowLeft" | "PageUp" => Action::Step(Step::Previous),
        "ArrowRight" | "PageDown" => Action::Step(Step::Next),
        "Home" => Action::Step(Step::First),
        "End" => Action::Step(Step::Last),
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}

fn allow_drop(event: &Event) -> Option<Action> {
    event.prevent_default();
    None
}

fn dropped_file(event: &Event) -> Option<Action> {
    // Text may be dropped into a field. Anywhere else the browser would navigate away.
    if dom::target(event, "input, textarea").is_none() {
        event.prevent_default();
    }
    let file = event.unchecked_ref::<DragEvent>().data_transfer()?.files()?.get(0)?;
    event.prevent_default();
    Some(Action::Show(Some(Dialog::Import(Some(file)))))
}
