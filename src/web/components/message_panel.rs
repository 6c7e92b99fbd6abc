//! The arbiter's latest words.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: String,
    pub is_refusal: bool,
    /// A new serial makes a new paragraph, which is announced even if its words are the same.
    pub serial: u32,
}

#[component]
pub fn MessagePanel(props: &Props) -> Html {
    let class = if props.is_refusal { "refusal" } else { "" };
    // A long answer scrolls, so the keyboard must be able to reach it.
    html! {
        <div id="message" {class} role="status" aria-live="polite" tabindex="0">
            <p key={props.serial}>{ props.text.clone() }</p>
        </div>
    }
}
