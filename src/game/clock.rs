//! A chess clock. It never ticks: what it shows is worked out from timestamps.

use std::time::Duration;

use super::History;
use crate::rules::{ByColor, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// Zero for a side that plays without a clock.
    pub start: ByColor<Duration>,
    /// Added after each move.
    pub increment: Duration,
    /// Passes in each turn before the player's own time starts to run.
    pub delay: Duration,
    pub second_period: Option<Period>,
}

impl TimeControl {
    /// Whether this side is on the clock.
    pub fn times(&self, color: Color) -> bool {
        !self.start[color].is_zero()
    }
}

/// More time for a player who has made a number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub after_moves: usize,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    turn: Color,
    /// What each side had when this turn began.
    banked: ByColor<Duration>,
    /// The time used in this turn up to the last pause.
    pub(super) spent: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    /// The clock as it stood right after the last move of `history`, paused.
    pub(super) fn after(history: &History, control: TimeControl) -> Clock {
        let mut banked = control.start;
        for ply in history.plies().iter().rev().take(2) {
            let mover = !ply.after.turn();
            banked[mover] = ply.time_left.unwrap_or(banked[mover]);
        }
        let turn = history.last_position().turn();
        Clock { control, turn, banked, spent: Duration::ZERO, running_since: None }
    }

    /// A paused clock that shows these times, after so much has been spent on the turn.
    pub fn showing(
        control: TimeControl,
        turn: Color,
        left: ByColor<Duration>,
        spent: Duration,
    ) -> Clock {
        let mut clock = Clock { control, turn, banked: left, spent, running_since: None };
        clock.set_left(turn, left[turn]);
        clock
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn is_running_for(&self, color: Color) -> bool {
        self.is_running() && self.turn == color
    }

    /// The time used in this turn, the delay included.
    pub fn spent(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.spent.saturating_add(running)
    }

    pub fn left(&self, color: Color, now: Duration) -> Duration {
        let spent = if color == self.turn { self.spent(now) } else { Duration::ZERO };
        self.banked[color].saturating_sub(spent.saturating_sub(self.control.delay))
    }

    pub fn has_run_out(&self, color: Color, now: Duration) -> bool {
        self.control.times(color) && self.left(color, now).is_zero()
    }

    /// Low is a tenth of the starting time, but between ten seconds and a minute.
    pub fn is_low(&self, color: Color, now: Duration) -> bool {
        let threshold = (self.control.start[color].as_secs() / 10).clamp(10, 60);
        self.control.times(color) && self.left(color, now).as_secs() < threshold
    }

    /// Ends the turn of a player who has now made so many moves. Gives that player's time.
    pub(super) fn press(&mut self, moves_made: usize, now: Duration) -> Duration {
        let period = self.control.second_period.filter(|period| period.after_moves == moves_made);
        let bonus = self
            .control
            .increment
            .saturating_add(period.map_or(Duration::ZERO, |period| period.time));
        let bonus = if self.control.times(self.turn) { bonus } else { Duration::ZERO };
        let left = self.left(self.turn, now).saturating_add(bonus);
        self.banked[self.turn] = left;
        (self.turn, self.spent, self.running_since) = (!self.turn, Duration::ZERO, Some(now));
        left
    }

    /// Ends the turn with nothing charged, added or started. Gives that player's time.
    pub(super) fn pass(&mut self) -> Duration {
        (self.turn, self.spent) = (!self.turn, Duration::ZERO);
        self.banked[!self.turn]
    }

    pub(super) fn restart_turn(&mut self, now: Duration) {
        (self.spent, self.running_since) = (Duration::ZERO, self.running_since.and(Some(now)));
    }

    /// For a clock that is paused.
    pub(super) fn set_left(&mut self, color: Color, left: Duration) {
        let spent = if color == self.turn { self.spent } else { Duration::ZERO };
        self.banked[color] = left.saturating_add(spent.saturating_sub(self.control.delay));
    }

    pub(super) fn run_out(&mut self) {
        self.spent = self.banked[self.turn].saturating_add(self.control.delay);
    }

    /// Says whether anything changed.
    pub(super) fn pause(&mut self, now: Duration) -> bool {
        self.spent = self.spent(now);
        self.running_since.take().is_some()
    }

    /// Says whether anything changed.
    pub(super) fn resume(&mut self, now: Duration) -> bool {
        let was_paused = !self.is_running();
        self.running_since.get_or_insert(now);
        was_paused
    }
}
