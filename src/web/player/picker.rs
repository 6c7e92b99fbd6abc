//! Asking for a name: a tap on one that this browser knows, or a new one.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::called;
use crate::game::Plain;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, TextField, choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub legend: String,
    /// `Learning::names`, in which the guest's is empty.
    pub names: Rc<[Plain]>,
    pub chosen: Plain,
    pub on_pick: Callback<Plain>,
    /// Hears of the new name as it is typed.
    #[prop_or_default]
    pub on_type: Callback<Plain>,
}

#[component]
pub fn PlayerPicker(Props { legend, names, chosen, on_pick, on_type }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "label > span { overflow-wrap: anywhere; }
        form { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: var(--space-2); align-items: flex-end; }"
    );
    let typed = use_state(String::new);
    let on_tap = on_pick.reform({
        let names = names.clone();
        move |index: usize| names[index].clone()
    });
    let onsubmit = {
        let (typed, on_type) = (typed.clone(), on_type.clone());
        on_pick.filter_reform(move |event: SubmitEvent| {
            event.prevent_default();
            let name = Plain::new(&typed);
            typed.set(String::new());
            on_type.emit(Plain::default());
            Some(name).filter(|name| !name.name_key().is_guests())
        })
    };
    let on_input = {
        let (typed, on_type) = (typed.clone(), on_type.clone());
        move |text: String| {
            on_type.emit(Plain::new(&text));
            typed.set(text)
        }
    };
    let current = names.iter().position(|name| name.is_same_name(chosen)).unwrap_or(0);
    let label = match names.iter().all(|name| name.is_empty()) {
        true => say!(language, "form-own-name"),
        false => say!(language, "learner-new"),
    };
    let indices = Vec::from_iter(0..names.len());
    let face = |index: usize| called(&language, &names[index]);
    html! {
        <div class={classes!("stack", style)}>
            { choices(legend.clone(), &indices, current, face, on_tap) }
            <form onsubmit={move |event| _ = onsubmit.emit(event)}>
                <TextField {label} value={(*typed).clone()} {on_input} />
                <Button label={say!(language, "learner-add")} />
            </form>
        </div>
    }
}

/// The context from which a sheet's form has `Learning::names`.
#[derive(Clone, Default, PartialEq)]
pub struct KnownNames(pub Rc<[Plain]>);

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: String,
    pub value: String,
    /// The name of the other side's player. Its button swaps the two, so that nobody plays themselves.
    pub opponent: Plain,
    pub on_input: Callback<String>,
    pub on_swap: Callback<()>,
}

/// The picker as a part of a form. Where no name is known, it is a text field like any other.
#[component]
pub fn NameField(FieldProps { label, value, opponent, on_input, on_swap }: &FieldProps) -> Html {
    let language = use_language();
    let style = css!(
        "display: grid;
        gap: 0.375rem;
        align-content: flex-start;
        align-self: stretch;
        min-width: 0;
        div { display: flex; flex-wrap: wrap; gap: 0.375rem; }
        div > button { flex: auto; padding-inline: var(--space-2); white-space: normal; overflow-wrap: anywhere; }"
    );
    let KnownNames(names) = use_context().unwrap_or_default();
    let typed = Plain::new(value);
    let button = |name: &Plain| {
        let is_pressed = name.is_same_name(&typed);
        // A second tap takes the name out again.
        let text = if is_pressed { String::new() } else { name.to_string() };
        let is_taken = !is_pressed && name.is_same_name(opponent);
        let on_press = if is_taken { sends(on_swap, ()) } else { sends(on_input, text) };
        html! { <Button label={name.to_string()} {is_pressed} {on_press} /> }
    };
    let buttons = Vec::from_iter(names.iter().filter(|name| !name.is_empty()).map(button));
    html! {
        <div class={style}>
            <TextField label={label.clone()} value={value.clone()} {on_input} />
            if !buttons.is_empty() {
                <div role="group" aria-label={say!(language, "player-known")}>{ buttons }</div>
            }
        </div>
    }
}
