//! Says that the game is not being saved.

use stylist::css;
use yew::prelude::*;

use crate::text::say;
use crate::web::hooks::use_language;

/// It is one line at the foot of the message, where it covers nothing that play needs.
#[component]
pub fn StorageWarning() -> Html {
    let language = use_language();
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
    html! { <p class={style} role="alert">{ say!(language, "storage-warning") }</p> }
}
