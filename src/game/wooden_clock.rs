//! The clock beside a wooden board. It sees no moves, so it counts presses, and the players say
//! how the game ended.

use std::sync::Arc;
use std::time::Duration;

use super::{Clock, Game, GameResult, Outcome};
use crate::rules::Color;

/// Nobody moves a piece in less. A press that soon after the last is the same hand again.
const BOUNCE: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WoodenClock {
    /// The players, the time control and the result. It has no moves.
    pub game: Arc<Game>,
    pub clock: Clock,
    /// Black's first press starts White's time, and each later one ends a move.
    pub presses: usize,
    /// The clock at the moment of the last press, paused.
    pub before_press: Option<Clock>,
    /// Who sits at the left of a wide screen, or at the top of a tall one.
    pub first_end: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockPhase {
    Ready,
    Running,
    Paused,
    /// This side's time has run out. That decides nothing: the other may be unable to mate.
    Flagged(Color),
    Recorded(GameResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    Take,
    Add,
}

impl Adjustment {
    pub const STEP: Duration = Duration::from_secs(15);

    /// It never takes the last of a player's time.
    fn apply(self, clock: &mut Clock, side: Color, now: Duration) {
        let left = clock.left(side, now);
        let adjusted = match self {
            Adjustment::Take => left.saturating_sub(Adjustment::STEP),
            Adjustment::Add => left.saturating_add(Adjustment::STEP),
        };
        if !adjusted.is_zero() {
            clock.set_left(side, adjusted);
        }
    }
}

impl Game {
    /// Whether it has an entered result and no moves, as a game on a wooden board does.
    pub fn is_result_only(&self) -> bool {
        self.history.plies().is_empty() && matches!(self.outcome(), Some(Outcome::Recorded(_)))
    }
}

impl WoodenClock {
    /// `None` for a game without a time control.
    pub fn new(game: Game, first_end: Color) -> Option<WoodenClock> {
        let clock = game.clock()?;
        Some(WoodenClock { game: game.into(), clock, presses: 0, before_press: None, first_end })
    }

    /// Whose turn it is after so many presses.
    pub fn turn_after(presses: usize) -> Color {
        if presses > 0 && presses.is_multiple_of(2) { Color::Black } else { Color::White }
    }

    pub fn turn(&self) -> Color {
        WoodenClock::turn_after(self.presses)
    }

    /// That of the move which is being thought about.
    pub fn move_number(&self) -> usize {
        self.presses.div_ceil(2).max(1)
    }

    pub fn phase(&self) -> ClockPhase {
        match self.game.outcome().map(Outcome::result) {
            Some(result) => ClockPhase::Recorded(result),
            None if self.clock.is_running() => ClockPhase::Running,
            None if self.presses == 0 => ClockPhase::Ready,
            None if self.time_left(self.turn()).is_zero() => ClockPhase::Flagged(self.turn()),
            None => ClockPhase::Paused,
        }
    }

    /// While the clock stands still.
    pub fn time_left(&self, side: Color) -> Duration {
        self.clock.left(side, Duration::ZERO)
    }

    pub fn is_under_way(&self) -> bool {
        !matches!(self.phase(), ClockPhase::Ready | ClockPhase::Recorded(_))
    }

    /// Its game has no moves, so the first press stands for the first move.
    pub fn has_score_in_words(&self) -> bool {
        self.game.would_points_mislead() && self.phase() == ClockPhase::Ready
    }

    /// Stops the clock if the time has run out. It comes before anything else that is done `now`.
    pub fn check_flag(&mut self, now: Duration) {
        if self.clock.is_running() && self.clock.left(self.turn(), now).is_zero() {
            self.clock.pause(now);
            self.clock.run_out();
        }
    }

    /// Only the side whose time runs can press, or Black to begin.
    pub fn press(&mut self, side: Color, now: Duration) {
        let mut before = self.clock;
        before.pause(now);
        match self.phase() {
            ClockPhase::Ready if side == Color::Black => _ = self.clock.resume(now),
            ClockPhase::Running if side == self.turn() && self.clock.spent(now) >= BOUNCE => {
                self.clock.press(self.move_number(), now);
            }
            _ => return,
        }
        (self.presses, self.before_press) = (self.presses.saturating_add(1), Some(before));
    }

    pub fn pause(&mut self, now: Duration) {
        self.clock.pause(now);
    }

    pub fn start(&mut self, now: Duration) {
        match self.phase() {
            ClockPhase::Ready => self.press(Color::Black, now),
            ClockPhase::Paused => _ = self.clock.resume(now),
            ClockPhase::Running | ClockPhase::Flagged(_) | ClockPhase::Recorded(_) => {}
        }
    }

    pub fn can_undo_press(&self) -> bool {
        matches!(self.phase(), ClockPhase::Paused | ClockPhase::Flagged(_))
            && self.before_press.is_some()
    }

    /// Both times are again as they were at the last press, without its increment.
    pub fn undo_press(&mut self) {
        let can_undo = self.can_undo_press();
        if let Some(before) = self.before_press.take_if(|_| can_undo) {
            (self.clock, self.presses) = (before, self.presses.saturating_sub(1));
        }
    }

    /// Time that is added after a flag has fallen lets the game go on.
    pub fn adjust(&mut self, side: Color, adjustment: Adjustment, now: Duration) {
        if matches!(self.phase(), ClockPhase::Paused | ClockPhase::Flagged(_)) {
            for clock in [&mut self.clock].into_iter().chain(&mut self.before_press) {
                adjustment.apply(clock, side, now);
            }
        }
    }

    /// `None` takes the result back. A clock that runs, or has yet to, takes none.
    pub fn record(&mut self, result: Option<GameResult>, now: Duration) {
        if !matches!(self.phase(), ClockPhase::Ready | ClockPhase::Running) {
            _ = Arc::make_mut(&mut self.game).record_result(result, now);
        }
    }
}
