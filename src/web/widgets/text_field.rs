//! A labelled line of text.

use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub is_number: bool,
    #[prop_or_default]
    pub is_wrong: bool,
    pub on_input: Callback<String>,
}

#[component]
pub fn TextField(props: &Props) -> Html {
    let oninput = props
        .on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class={field_style()}>
            <span>{ &props.label }</span>
            <input value={&props.value} {oninput} maxlength="60" autocomplete="off"
                inputmode={props.is_number.then_some("decimal")}
                aria-invalid={props.is_wrong.then_some("true")} />
        </label>
    }
}

/// For whatever holds an input or a text area.
pub fn field_style() -> StyleSource {
    // Under 16 pixels, a phone zooms in on the field.
    css!(
        r#"
        display: grid;
        gap: var(--space-1);
        align-content: flex-end;
        min-width: 0;

        & > span { color: var(--faint); font-size: var(--text-1); }
        input, textarea, select {
            width: 100%;
            min-height: var(--target);
            padding: var(--space-2) var(--space-3);
            border: 1px solid transparent;
            border-bottom-color: var(--edge);
            border-radius: var(--round) var(--round) 0.25rem 0.25rem;
            background: var(--hover);
            font-size: 1rem;
            outline-offset: -2px;
            resize: vertical;
        }
        select { color: inherit; font-family: inherit; }
        option { background: var(--card); }
        input::placeholder { color: var(--faint); }
        [aria-invalid] { background: var(--alarm-wash); border-color: var(--alarm); }
        "#
    )
}
