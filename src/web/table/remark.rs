//! The arbiter's words on a card that has taken the message's room.

use stylist::css;
use yew::prelude::*;

use crate::page::Announcement;
use crate::text::Language;
use crate::web::widgets::flag;

/// A screen reader has them from the message itself.
pub fn remark(language: &Language, message: &Announcement) -> Html {
    let style = css!(
        "display: block;
        max-height: calc(var(--message) - 1.375rem);
        overflow-y: auto;
        line-height: 1.2;
        &[data-refusal] { color: var(--alarm); }"
    );
    html! {
        <span class={classes!("card-remark", style)} aria-hidden="true" data-refusal={flag(message.event().is_refusal())}>
            { message.text(language) }
        </span>
    }
}
