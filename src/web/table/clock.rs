//! One player's clock. It has its own timer, so a tick redraws nothing else.

use std::time::Duration;

use stylist::css;
use yew::prelude::*;

use crate::game::Clock;
use crate::rules::Color;
use crate::text::{self, say};
use crate::web::hooks::{Reading, use_language, use_reading};

/// So much time has more digits, which are set smaller to take the same room.
const HOUR: Duration = Duration::from_secs(3600);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: Clock,
    pub color: Color,
    pub on_zero: Callback<()>,
    pub on_low: Callback<()>,
}

#[component]
pub fn ClockFace(props: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "grid-area: clock;
        min-width: 3.1em;
        padding: 0 0.2em;
        border: 1px solid transparent;
        border-radius: var(--round);
        background: var(--sunken);
        font-size: var(--digits);
        font-variant-numeric: tabular-nums;
        font-weight: 600;
        line-height: calc(1.15 * var(--digits));
        text-align: center;

        &.hours { font-size: calc(0.78 * var(--digits)); }
        &.low { background: var(--alarm-wash); color: var(--alarm); }
        &.running { background: var(--accent); color: var(--on-accent); }
        &.running.low { background: var(--alarm); color: var(--on-alarm); }"
    );
    let &Props { clock, color, .. } = props;
    let Reading { left, is_low, is_running, .. } =
        use_reading(clock, color, &props.on_zero, &props.on_low);

    let hours = (left >= HOUR).then_some("hours");
    let class = classes!(style, hours, is_running.then_some("running"), is_low.then_some("low"));
    html! {
        <>
            <div {class} role="timer" aria-label={say!(language, "bar-clock", color = color)}>{ text::clock_face(left) }</div>
            <div class="unseen" aria-live="assertive">{ is_low.then(|| say!(language, "bar-low-on-time", color = color)) }</div>
        </>
    }
}
