//! Radio buttons and check boxes, drawn as chips.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::web::platform::time;

/// One of several values. `face` draws each.
pub fn choices<T: Copy + PartialEq + 'static, Face: Into<Html>>(
    legend: String,
    values: &[T],
    chosen: T,
    face: impl Fn(T) -> Face,
    on_choose: Callback<T>,
) -> Html {
    let options: Vec<RadioOption> = values
        .iter()
        .map(|&value| RadioOption {
            face: face(value).into(),
            is_chosen: value == chosen,
            on_choose: on_choose.reform(move |_| value),
        })
        .collect();
    html! { <RadioGroup {legend} {options} /> }
}

#[derive(PartialEq)]
struct RadioOption {
    face: Html,
    is_chosen: bool,
    on_choose: Callback<Event>,
}

#[derive(PartialEq, Properties)]
struct RadioGroupProps {
    legend: AttrValue,
    options: Vec<RadioOption>,
}

#[component]
fn RadioGroup(RadioGroupProps { legend, options }: &RadioGroupProps) -> Html {
    let style = css!(
        "display: flex;
        flex-wrap: wrap;
        gap: 0.375rem;
        min-width: 0;
        padding: 0;
        border: 0;
        legend { padding: 0 0 var(--space-1); color: var(--faint); font-size: var(--text-1); }"
    );
    // The browser needs a name to know which buttons the arrow keys go round.
    let group = use_memo((), |()| format!("{:x}", time::random()));
    html! {
        <fieldset class={style}>
            <legend>{ legend }</legend>
            for option in options {
                <label class={chip()}>
                    <input type="radio" name={group.to_string()} checked={option.is_chosen}
                        onchange={&option.on_choose} />
                    <span>{ option.face.clone() }</span>
                </label>
            }
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    /// `None` while there is no choice to make.
    pub is_checked: Option<bool>,
    pub on_toggle: Callback<()>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, is_checked, on_toggle }: &CheckboxProps) -> Html {
    let style = css!(
        "display: flex;
        gap: var(--space-2);
        align-items: center;
        min-height: 2rem;
        cursor: pointer;
        input { flex: none; width: 1.25rem; height: 1.25rem; accent-color: var(--accent); }"
    );
    html! {
        <label class={style}>
            <input type="checkbox" checked={*is_checked == Some(true)} disabled={is_checked.is_none()}
                onchange={on_toggle.reform(|_| ())} />
            { label }
        </label>
    }
}

/// The input lies unseen over the whole chip, so it still takes clicks and the focus.
fn chip() -> StyleSource {
    css!(
        "position: relative;
        display: grid;
        flex: auto;
        max-width: 50%;

        input { position: absolute; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
        & > span {
            display: grid;
            gap: var(--space-1);
            place-content: center;
            justify-items: center;
            min-height: var(--target);
            padding: 0.375rem;
            border-radius: var(--round);
            background: var(--sunken);
            text-align: center;
        }
        input:checked + span {
            background: var(--accent-wash);
            color: var(--accent);
            outline: 2px solid;
            outline-offset: -2px;
        }
        input:focus-visible + span { outline: 3px solid var(--accent); outline-offset: 1px; }"
    )
}
