//! Says that the game is not being saved.

use stylist::css;
use yew::prelude::*;

use crate::text::labels::table as label;

/// It lies over the move list, where it covers nothing that play needs.
#[component]
pub fn StorageWarning() -> Html {
    let style = css!(
        "grid-area: record;
        z-index: 1;
        align-self: start;
        margin-inline: var(--inset);
        padding: 0.15rem var(--space-2);
        background: var(--alarm);
        color: var(--on-alarm);
        font-size: var(--text-1);
        line-height: 1.2;
        pointer-events: none;"
    );
    html! { <p class={style} role="alert">{ label::NOT_SAVING }</p> }
}
