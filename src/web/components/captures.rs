//! What a player has captured, and by how much they lead.

use stylist::css;
use yew::prelude::*;

use super::widgets::piece;
use crate::play::Tally;
use crate::rules::Color;
use crate::text::labels::table as label;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tally: Tally,
    pub victim: Color,
}

#[component]
pub fn Captures(&Props { tally, victim }: &Props) -> Html {
    let style = css!(
        "grid-area: captures;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        color: var(--faint);
        font-size: var(--text-1);
        line-height: 1;

        & > span { display: flex; padding-right: 0.62em; }
        i { width: 1.25em; height: 1.25em; margin-right: -0.85em; }
        b { padding-left: var(--space-1); }

        @media (min-width: 600px) and (min-height: 600px) {
            font-size: var(--text-2);
            & > span { padding-right: 0.7em; }
            i { width: 1.4em; height: 1.4em; margin-right: -0.9em; }
        }
        @media (prefers-color-scheme: dark) {
            & > span { background: #a39a89; box-shadow: 0 0 0 1px #a39a89; border-radius: 0.2em; }
            & > span { padding-right: 0.85em; }
        }"
    );
    html! {
        <div class={classes!("captures", style)}>
            for (role, count) in tally.captured() {
                <span>
                    { for (0..count).map(|_| piece(role.of(victim))) }
                    <span class="unseen">{ label::captured(role, count) }</span>
                </span>
            }
            if tally.lead > 0 {
                <b>{ format!("+{}", tally.lead) }</b>
            }
        </div>
    }
}
