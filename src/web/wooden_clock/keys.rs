//! A key for each end of the clock, and Space to pause and go on.

use yew::prelude::*;

use crate::page::Action;
use crate::page::wooden_clock::ClockControl;
use crate::rules::Color;
use crate::web::hooks::on_window;
use crate::web::platform::dom;

/// Far apart, and in the same places on English, German and French keyboards.
pub const END_KEYS: [char; 2] = ['S', 'L'];

#[hook]
pub fn use_clock_keys(ends: [Color; 2], is_running: bool, on_action: &Callback<Action>) {
    let on_action = on_action.clone();
    use_effect_with((ends, is_running), move |&(ends, is_running)| {
        let listener = on_window("keydown", move |event: &KeyboardEvent| {
            if let Some(control) = meaning(event, ends, is_running) {
                event.prevent_default();
                if !event.repeat() {
                    on_action.emit(control.into());
                }
            }
        });
        move || drop(listener)
    });
}

fn meaning(event: &KeyboardEvent, ends: [Color; 2], is_running: bool) -> Option<ClockControl> {
    if dom::target(event, "dialog").is_some() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    if event.key() == " " {
        // A button that has the focus takes Space itself.
        let toggle = if is_running { ClockControl::Pause } else { ClockControl::Start };
        return dom::target(event, "button").is_none().then_some(toggle);
    }
    // A keyboard without Latin letters has only the key's place to go by.
    let letter = match event.key() {
        key if key.is_ascii() => key.to_uppercase(),
        _ => event.code().replace("Key", ""),
    };
    let end = END_KEYS.iter().position(|&key| letter.parse() == Ok(key))?;
    Some(ClockControl::Press(ends[end]))
}
