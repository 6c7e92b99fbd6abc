//! The keys that work anywhere on the page.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::event::{on_window, use_listeners};
use crate::page::{Action, Gesture, SheetName};
use crate::play::{Command, Navigation};
use crate::web::platform::dom;

#[hook]
pub fn use_keys(send: &Callback<Action>) {
    use_listeners(|| {
        let send = send.clone();
        vec![on_window("keydown", move |event: &KeyboardEvent| {
            if let Some(action) = meaning(event) {
                event.prevent_default();
                send.emit(action);
            }
        })]
    });
}

fn meaning(event: &KeyboardEvent) -> Option<Action> {
    let is_taken =
        event.default_prevented() || dom::target(event, "dialog, [data-scrolls]").is_some();
    if is_taken || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let field = dom::target(event, "input").map(JsCast::unchecked_into::<HtmlInputElement>);
    let step = |step| Some(Action::from(Command::Navigate(step)));
    match event.key().as_str() {
        "Escape" => Some(Action::from(Gesture::Cancel)),
        "PageUp" => step(Navigation::Previous),
        "PageDown" => step(Navigation::Next),
        "?" if field.is_none() => Some(Action::Show(SheetName::Help)),
        // The other keys move the caret, if there is text to move it in.
        _ if field.is_some_and(|field| !field.value().is_empty()) => None,
        "ArrowLeft" => step(Navigation::Previous),
        "ArrowRight" => step(Navigation::Next),
        "ArrowUp" => step(Navigation::Above),
        "ArrowDown" => step(Navigation::Below),
        "Home" => step(Navigation::First),
        "End" => step(Navigation::Last),
        _ => None,
    }
}
