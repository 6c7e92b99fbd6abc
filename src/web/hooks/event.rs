//! Listening to the window.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Listens once the page has had its turn, for as long as the result is kept.
pub fn on_window<E: JsCast>(name: &'static str, handler: impl Fn(&E) + 'static) -> EventListener {
    listen(name, EventListenerPhase::Bubble, Box::new(move |event| handler(event.unchecked_ref())))
}

/// Listens before any element hears of the event.
pub fn on_window_first<E: JsCast>(
    name: &'static str,
    handler: impl Fn(&E) + 'static,
) -> EventListener {
    listen(name, EventListenerPhase::Capture, Box::new(move |event| handler(event.unchecked_ref())))
}

fn listen(
    name: &'static str,
    phase: EventListenerPhase,
    handler: Box<dyn Fn(&Event)>,
) -> EventListener {
    let options = EventListenerOptions { phase, passive: false };
    EventListener::new_with_options(&window(), name, options, handler)
}

/// Attaches listeners once, and keeps them for as long as the component lives.
#[hook]
pub fn use_listeners<F>(attach: F)
where
    F: FnOnce() -> Vec<EventListener>,
{
    use_memo((), |()| attach());
}
