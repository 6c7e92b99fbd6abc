//! A time control as players write it: `5+3`, `5d3`, `10v3+2` or `40/90,30+30`.

use std::time::Duration;

use crate::game::{Period, TimeControl};
use crate::rules::ByColor;

const MINUTE: u64 = 60;
const SECOND: u64 = 1;

/// The form is `[MOVES/]MINUTES[vMINUTES][,MINUTES][+SECONDS][dSECONDS]`: the first period for
/// White and, if different, for Black; the second period; the increment; the delay.
pub fn read(text: &str) -> Option<TimeControl> {
    let (text, delay) = take_last(text, 'd', SECOND)?;
    let (text, increment) = take_last(text, '+', SECOND)?;
    let (text, second) = take_last(text, ',', MINUTE)?;
    let (text, black) = take_last(text, 'v', MINUTE)?;
    let (white, second_period) = match (text.split_once('/'), second) {
        (Some((moves, white)), Some(time)) => {
            let after_moves = moves.parse().ok().filter(|moves| (1..1000).contains(moves))?;
            (white, Some(Period { after_moves, time }))
        }
        (None, None) => (text, None),
        _ => return None,
    };
    let white = duration(white, MINUTE)?;
    let black = black.unwrap_or(white);
    (!white.is_zero() && !black.is_zero()).then_some(TimeControl {
        start: ByColor::new(white, black),
        increment: increment.unwrap_or_default(),
        delay: delay.unwrap_or_default(),
        second_period,
    })
}

/// Splits off the amount after `mark`, if the mark is there.
fn take_last(text: &str, mark: char, unit: u64) -> Option<(&str, Option<Duration>)> {
    match text.split_once(mark) {
        Some((rest, amount)) => Some((rest, Some(duration(amount, unit)?))),
        None => Some((text, None)),
    }
}

/// Up to four digits, and up to three after a point.
fn duration(amount: &str, unit_seconds: u64) -> Option<Duration> {
    let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
    if whole.len() > 4 || fraction.len() > 3 || whole.len() + fraction.len() == 0 {
        return None;
    }
    let mut thousandths = 0;
    for digit in whole.chars().chain(fraction.chars()) {
        thousandths = thousandths * 10 + u64::from(digit.to_digit(10)?);
    }
    Some(Duration::from_millis(thousandths * 10_u64.pow(3 - fraction.len() as u32) * unit_seconds))
}

/// A time in minutes, in the form that [`read`] takes: `5` or `0.5`.
pub fn minutes(time: Duration) -> String {
    let thousandths =
        (time.as_secs().saturating_mul(1000) / MINUTE) + u64::from(time.subsec_millis()) / MINUTE;
    let text = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
