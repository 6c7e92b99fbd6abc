//! What a player has captured, and by how much they lead.

use stylist::css;
use yew::prelude::*;

use crate::play::Tally;
use crate::rules::Color;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::widgets::piece;

/// Captures of more kinds are drawn smaller on a phone.
const FEW_KINDS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tally: Tally,
    pub victim: Color,
}

#[component]
pub fn Captures(&Props { tally, victim }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        r#"grid-area: captures;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        color: var(--faint);
        font-size: var(--text-1);
        line-height: 1;

        & > span { display: flex; }
        i { width: 1.2em; height: 1.2em; margin-inline: -0.07em; }
        i + i { margin-left: -0.5em; }
        i + i[data-piece="p" i] { margin-left: -0.8em; }
        b { padding-left: 0.2em; }
        &.many { font-size: 0.625rem; }

        @media (min-width: 600px) and (min-height: 600px) { &, &.many { font-size: 1rem; } }
        @media (prefers-color-scheme: dark) { &.dark-men i { filter: brightness(2.4); } }"#
    );
    let are_many = tally.captured().count() > FEW_KINDS;
    html! {
        <div class={classes!("captures", style, are_many.then_some("many"), (victim == Color::Black).then_some("dark-men"))}>
            for (role, count) in tally.captured() {
                <span>
                    { for (0..count).map(|_| piece(role.of(victim))) }
                    <span class="unseen">{ say!(language, "bar-captured", piece = role, count = count) }</span>
                </span>
            }
            if tally.lead > 0 {
                <b>{ format!("+{}", tally.lead) }</b>
            }
        </div>
    }
}
