//! One player's clock. It has its own timer, so a tick redraws nothing else.

use std::time::Duration;

use gloo::timers::callback::Timeout;
use stylist::css;
use yew::prelude::*;

use crate::game::Clock;
use crate::rules::Color;
use crate::text::{self, say};
use crate::web::hooks::use_language;
use crate::web::platform::time;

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
        min-width: 3.2em;
        padding: 0 0.3em;
        border: 1px solid transparent;
        border-radius: var(--round);
        background: var(--sunken);
        font-size: var(--text-4);
        font-variant-numeric: tabular-nums;
        font-weight: 600;
        line-height: 1.35;
        text-align: center;

        &.low { background: var(--alarm-wash); color: var(--alarm); }
        &.running { background: var(--accent); color: var(--on-accent); }
        &.running.low { background: var(--alarm); color: var(--on-alarm); }

        @media (orientation: landscape) and (max-height: 379px) {
            font-size: var(--text-3);
            line-height: 1.65;
        }
        @media (min-width: 600px) and (min-height: 600px) {
            font-size: var(--text-5);
            line-height: 1.2;
        }"
    );
    let (&Props { clock, color, .. }, now) = (props, time::now());
    let (left, is_low) = (clock.left(color, now), clock.is_low(color, now));
    let is_running = clock.is_running_for(color);

    let (redraw, on_zero) = (use_force_update(), props.on_zero.clone());
    use_effect(move || {
        if is_running && left.is_zero() {
            on_zero.emit(());
        }
        let wait = until_next_digit(left, clock.spent(now) < clock.control.delay);
        let timer = is_running.then(|| Timeout::new(wait, move || redraw.force_update()));
        move || drop(timer)
    });
    let on_low = props.on_low.clone();
    use_effect_with(is_low, move |&is_low| {
        if is_low && is_running {
            on_low.emit(());
        }
    });

    let class = classes!(style, is_running.then_some("running"), is_low.then_some("low"));
    html! {
        <>
            <div {class} role="timer" aria-label={say!(language, "bar-clock", color = color)}>{ text::clock_face(left) }</div>
            <div class="unseen" aria-live="assertive">{ is_low.then(|| say!(language, "bar-low-on-time", color = color)) }</div>
        </>
    }
}

/// In milliseconds: just after the last digit on show has changed.
fn until_next_digit(left: Duration, is_in_delay: bool) -> u32 {
    let digit = if left.as_secs() < 10 { 100 } else { 1000 };
    if is_in_delay { 100 } else { left.subsec_millis() % digit + 1 }
}
