//! Keeps one player's time on show up to date. It has its own timer, so a tick redraws nothing else.

use std::time::Duration;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::game::Clock;
use crate::rules::Color;
use crate::web::platform::time;

pub struct Reading {
    pub left: Duration,
    /// What is left of the delay in this player's turn.
    pub delay: Duration,
    pub is_low: bool,
    pub is_running: bool,
}

#[hook]
pub fn use_reading(
    clock: Clock,
    color: Color,
    on_zero: &Callback<()>,
    on_low: &Callback<()>,
) -> Reading {
    let now = time::now();
    let (left, is_low) = (clock.left(color, now), clock.is_low(color, now));
    let is_running = clock.is_running_for(color);
    let delay = clock.control.delay.saturating_sub(clock.spent(now));

    let (redraw, on_zero) = (use_force_update(), on_zero.clone());
    use_effect(move || {
        if is_running && left.is_zero() {
            on_zero.emit(());
        }
        let wait = until_next_digit(left, !delay.is_zero());
        let timer = is_running.then(|| Timeout::new(wait, move || redraw.force_update()));
        move || drop(timer)
    });
    let on_low = on_low.clone();
    use_effect_with(is_low, move |&is_low| {
        if is_low && is_running {
            on_low.emit(());
        }
    });
    Reading { left, delay, is_low, is_running }
}

/// In milliseconds: just after the last digit on show has changed.
fn until_next_digit(left: Duration, is_in_delay: bool) -> u32 {
    let digit = if left.as_secs() < 10 { 100 } else { 1000 };
    if is_in_delay { 100 } else { left.subsec_millis() % digit + 1 }
}
