//! The clock of a wooden board, as it is kept between visits.

use std::time::Duration;

use super::RecordError::{self, Damaged};
use super::fields::{Fields, Writer, millis, numbers, read_numbers};
use super::saved;
use crate::game::{Clock, GameCopy, TimeControl, WoodenClock};
use crate::notation::Named;
use crate::rules::{ByColor, Color};

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct SavedClock {
    pub wooden: WoodenClock,
    /// When a player last did something to it, in milliseconds since 1970. It only ever rises, so
    /// a tab knows by it that another has gone on.
    pub changed_at: u64,
}

impl SavedClock {
    /// Notes that a player has done something to it.
    pub fn touch(&mut self, now: Duration) {
        self.changed_at = millis(now).max(self.changed_at.saturating_add(1));
    }

    /// A running clock is written as if it were paused `now`.
    pub fn write(&self, now: Duration) -> String {
        let WoodenClock { game, clock, presses, before_press, first_end } = &self.wooden;
        let mut writer = Writer::default();
        writer.field("wooden", VERSION);
        writer.field("changed", &self.changed_at.to_string());
        writer.field("first", &first_end.symbol().to_string());
        writer.field("presses", &presses.to_string());
        writer.field("times", &write_times(clock, now));
        writer.field("before", &before_press.map(|it| write_times(&it, now)).unwrap_or_default());
        writer.field("game", &saved::write(&GameCopy::unchanged(game.clone()), 0, Duration::ZERO));
        writer.finish()
    }

    pub fn read(text: &str) -> Result<SavedClock, RecordError> {
        let fields = Fields::parse(text).ok_or(Damaged)?;
        if fields.get("wooden").ok_or(Damaged)? != VERSION {
            return Err(RecordError::NewerVersion);
        }
        let game = saved::read(fields.get("game").ok_or(Damaged)?)?.copy.game;
        let control = game.clock().ok_or(Damaged)?.control;
        let presses = usize::try_from(fields.number("presses")?).map_err(|_| Damaged)?;
        let clock = |name, presses| {
            fields
                .optional(name, |text| read_times(text, control, WoodenClock::turn_after(presses)))
        };
        let wooden = WoodenClock {
            game,
            clock: clock("times", presses)?.ok_or(Damaged)?,
            presses,
            before_press: clock("before", presses.saturating_sub(1))?,
            first_end: fields.color("first")?.ok_or(Damaged)?,
        };
        Ok(SavedClock { wooden, changed_at: fields.number("changed")? })
    }
}

fn write_times(clock: &Clock, now: Duration) -> String {
    let [white, black] = Color::ALL.map(|side| clock.left(side, now));
    numbers([white, black, clock.spent(now)].map(millis))
}

fn read_times(text: &str, control: TimeControl, turn: Color) -> Option<Clock> {
    let times: [u64; 3] = read_numbers(text)?.try_into().ok()?;
    let [white, black, spent] = times.map(Duration::from_millis);
    Some(Clock::showing(control, turn, ByColor::new(white, black), spent))
}
