//! A text field that is saved at each key.

use yew::prelude::*;

use crate::web::widgets::field_style;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
}

/// What is saved has no spare spaces, so the field shows what
/// was typed for as long as that means the same.
#[component]
pub fn SavedField(Props { label, value, on_input }: &Props) -> Html {
    let typed = use_state(String::new);
    let oninput = on_input.reform({
        let typed = typed.setter();
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<web_sys::HtmlInputElement>().value();
            typed.set(text.clone());
            text
        }
    });
    let is_as_typed = typed.split_whitespace().eq(value.split_whitespace());
    html! {
        <label class={field_style()}>
            <span>{ label }</span>
            <input value={if is_as_typed { typed.to_string() } else { value.to_string() }} {oninput} autocomplete="off" />
        </label>
    }
}
