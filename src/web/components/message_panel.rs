//! The arbiter's latest words.

use yew::prelude::*;

use crate::play::Reply;

/// A new `serial` makes a new paragraph, which is announced even if its words are the same.
pub fn message_panel(reply: &Reply, serial: u32) -> Html {
    // A long answer scrolls, so the keyboard must be able to reach it.
    html! {
        <div id="message" data-refusal={reply.is_refusal().then_some("")} role="status" aria-live="polite" tabindex="0">
            <p key={serial}>{ reply.text.clone() }</p>
        </div>
    }
}
