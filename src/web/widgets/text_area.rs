//! A labelled box for several lines of text.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::field_style;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub rows: u8,
    pub value: AttrValue,
    /// Notation, which is not to be checked for spelling.
    #[prop_or_default]
    pub is_code: bool,
    pub on_input: Callback<String>,
}

#[component]
pub fn TextArea(Props { label, rows, value, is_code, on_input }: &Props) -> Html {
    let oninput = on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class={field_style()}>
            <span>{ label }</span>
            <textarea rows={rows.to_string()} spellcheck={is_code.then_some("false")} {value} {oninput} />
        </label>
    }
}
