//! Time and chance, which the game takes as values.

use std::time::Duration;

use crate::game::Date;
use crate::page::Moment;

/// The wall clock. Unlike `performance.now`, it keeps counting while a device sleeps.
pub fn now() -> Duration {
    Duration::from_millis(js_sys::Date::now() as u64)
}

pub fn moment() -> Moment {
    Moment { now: now(), today: today() }
}

fn today() -> Date {
    let date = js_sys::Date::new_0();
    Date { year: date.get_full_year(), month: date.get_month() + 1, day: date.get_date() }
}

pub fn random() -> u64 {
    (js_sys::Math::random() * u64::MAX as f64) as u64
}
