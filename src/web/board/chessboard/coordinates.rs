//! The letters and numbers along two edges of the board.

use stylist::css;
use yew::prelude::*;

use crate::notation::Named;
use crate::rules::{Color, Square};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bottom: Color,
    /// They are read from the far edge, as the pieces are.
    pub is_turned: bool,
}

/// Each square's name says the same, so screen readers skip this.
#[component]
pub fn Coordinates(&Props { bottom, is_turned }: &Props) -> Html {
    let style = css!(
        "position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        fill: #1a1208;
        font-size: 15px;
        font-weight: 600;
        pointer-events: none;
        [data-turned] > & { rotate: 180deg; }
        @media (max-width: 519px), (max-height: 519px) { font-size: 21px; }"
    );
    let rows = Square::rows(if is_turned { !bottom } else { bottom });
    let ranks: String = rows.iter().map(|row| row[0].rank().symbol()).collect();
    let files: String = rows[0].iter().map(|square| square.file().symbol()).collect();
    html! {
        <svg class={style} viewBox="0 0 800 800" aria-hidden="true">
            <text x="3 3 3 3 3 3 3 3" y="19 119 219 319 419 519 619 719">{ ranks }</text>
            <text x="98 198 298 398 498 598 698 798" y="795" text-anchor="end">{ files }</text>
        </svg>
    }
}
