//! One player's clock. It has its own timer, so a tick redraws nothing else.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::markup::words;
use crate::game::Clock;
use crate::rules::Color;
use crate::text::{self, page};
use crate::web::action::{Action, Dispatch};
use crate::web::platform::time;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: Clock,
    pub color: Color,
    pub dispatch: Dispatch,
}

pub struct ClockFace {
    timer: Option<Timeout>,
    seconds_shown: u64,
    was_low: bool,
}

impl Component for ClockFace {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<ClockFace>) -> ClockFace {
        ClockFace { timer: None, seconds_shown: 0, was_low: true }
    }

    fn update(&mut self, context: &Context<ClockFace>, (): ()) -> bool {
        let (Props { clock, color, dispatch }, now) = (context.props(), time::now());
        let left = clock.left(*color, now);
        // Each second the app saves the clock, and at zero it rules on the flag.
        if left.as_secs() != self.seconds_shown || left.is_zero() {
            dispatch.emit(Action::Tick);
        }
        if clock.is_low(*color, now) && !self.was_low {
            dispatch.emit(Action::LowOnTime);
        }
        true
    }

    fn view(&self, context: &Context<ClockFace>) -> Html {
        let (&Props { clock, color, .. }, now) = (context.props(), time::now());
        let is_low = clock.is_low(color, now);
        let class = match (clock.is_running_for(color), is_low) {
            (true, true) => "clock running low",
            (true, false) => "clock running",
            (false, true) => "clock low",
            (false, false) => "clock",
        };
        let warning = if is_low { page::low_on_time(color) } else { String::new() };
        html! {
            <>
                <div ~className={class} role="timer" aria-label={format!("{} clock", text::side(color))}>
                    { text::clock_face(clock.left(color, now)) }
                </div>
                <div aria-live="assertive">{ words("span", "unseen", &warning) }</div>
            </>
        }
    }

    fn rendered(&mut self, context: &Context<ClockFace>, _: bool) {
        let (&Props { clock, color, .. }, now) = (context.props(), time::now());
        let left = clock.left(color, now);
        (self.seconds_shown, self.was_low) = (left.as_secs(), clock.is_low(color, now));
        // Wake just after the last digit on show has changed.
        let digit_ms = if left.as_secs() < 10 { 100 } else { 1000 };
        let is_in_delay = clock.spent(now) < clock.control.delay;
        let wait = if is_in_delay { 100 } else { left.subsec_millis() % digit_ms + 1 };
        let link = context.link().clone();
        self.timer =
            clock.is_running_for(color).then(|| Timeout::new(wait, move || link.send_message(())));
    }
}
