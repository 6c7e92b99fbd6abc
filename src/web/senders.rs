//! The callbacks that components report through.

use yew::Callback;

use crate::page::{Action, Gesture, Input, SheetName};
use crate::play::Command;

/// Made once: callbacks compare by pointer, so a fresh one would redraw whatever takes it.
#[derive(Clone, PartialEq)]
pub struct Senders {
    pub action: Callback<Action>,
    pub command: Callback<Command>,
    pub gesture: Callback<Gesture>,
    pub line: Callback<String>,
    pub sheet: Callback<SheetName>,
    pub tick: Callback<()>,
}

impl Senders {
    pub fn new(action: Callback<Action>) -> Senders {
        Senders {
            command: action.reform(Action::from),
            gesture: action.reform(Action::from),
            line: action.reform(|line| Action::Input(Input::Typed(line))),
            sheet: action.reform(Action::Show),
            tick: action.reform(|()| Action::Tick),
            action,
        }
    }
}

/// For a button: whatever the event, sends this value.
pub fn sends<T: Clone + 'static>(callback: &Callback<T>, value: T) -> Callback<()> {
    callback.reform(move |()| value.clone())
}
