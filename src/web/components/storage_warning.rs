//! Says that the game is not being saved.

use stylist::css;
use yew::prelude::*;

use crate::text::labels::table as label;

/// It is one line at the foot of the message, where it covers nothing that play needs.
#[component]
pub fn StorageWarning() -> Html {
    let style = css!(
        "grid-area: message;
        z-index: 1;
        align-self: end;
        margin-inline: var(--inset);
        margin-bottom: -0.4rem;
        padding: 0 var(--space-3);
        background: var(--alarm);
        color: var(--on-alarm);
        font-size: var(--text-1);
        line-height: 1.2;
        pointer-events: none;"
    );
    html! { <p class={style} role="alert">{ label::NOT_SAVING }</p> }
}
