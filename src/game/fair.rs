//! What a handicap does to a game's clock and help, and how the players' own choices come back.

use std::time::Duration;

use super::{Details, Game, Handicap, History, Seat, Step, TimeControl};
use crate::rules::{ByColor, Color, Position, Role, StartNumber};

/// For the giver alone, if the players chose no clock.
const GIVERS_TIME: Duration = Duration::from_mins(5);
const GIVERS_INCREMENT: Duration = Duration::from_secs(3);
/// The giver's share of a clock that the players chose is one part in so many.
const TIME_DIVISOR: u32 = 2;

impl Game {
    /// A game of a fair match. The array, the help and the clock come as the players chose them.
    pub fn at_handicap(
        handicap: Handicap,
        array: Position,
        mut details: Details,
        chosen: Option<TimeControl>,
    ) -> Game {
        details.give(handicap);
        // No clock runs by link, so none is brought in.
        let may_add_clock = Color::ALL.iter().all(|&side| details.seats[side] == Seat::Here);
        let control = handicap.control(chosen).filter(|_| may_add_clock || chosen.is_some());
        Game::new(History::new(handicap.start_from(array)), details, control)
    }

    /// The handicap that follows from this game as it stands now, in this game's colours.
    pub fn next_handicap(&self) -> Option<Handicap> {
        let handicap = self.details.fair?;
        let Some(result) = self.outcome().map(|outcome| outcome.result()) else {
            return Some(handicap);
        };
        let next = handicap.after(result);
        // By link, time is no handicap, and its step is passed over.
        let is_idle = self.friend().is_some() && next.step() == Step::Time;
        Some(if is_idle { next.after(result) } else { next })
    }

    /// The clock without the time that a handicap gives.
    pub fn chosen_control(&self) -> Option<TimeControl> {
        let mut control = self.clock?.control;
        let Some(giver) = self.details.fair.and_then(time_giver) else { return Some(control) };
        control.start[giver] = control.start[giver].saturating_mul(TIME_DIVISOR);
        control.times(!giver).then_some(control)
    }

    /// Who has help of their own, and not from a handicap.
    pub fn chosen_guard(&self) -> ByColor<bool> {
        ByColor::from_fn(|color| self.details.guarded[color] && !self.has_lent_help(color))
    }

    /// Whether a piece or more was given. The engine then takes the game for decided from the
    /// start, so that errors cost few chances and accuracy flatters both players.
    pub fn is_at_piece_odds(&self) -> bool {
        let board = self.history.start().board();
        let lead = board.material(Color::White) - board.material(Color::Black);
        lead.abs() >= Role::Knight.value() && StartNumber::behind(board).is_some()
    }

    pub fn has_lent_help(&self, color: Color) -> bool {
        self.details.is_help_lent && self.details.fair.and_then(Handicap::receiver) == Some(color)
    }
}

impl Handicap {
    /// What it makes of the clock that the players chose.
    pub fn control(self, chosen: Option<TimeControl>) -> Option<TimeControl> {
        let Some(giver) = time_giver(self) else { return chosen };
        let Some(mut control) = chosen else { return Some(givers_clock(giver)) };
        control.start[giver] /= TIME_DIVISOR;
        Some(control)
    }
}

impl Details {
    /// Notes the handicap, and lends help to a receiver who has none.
    pub fn give(&mut self, handicap: Handicap) {
        self.fair = Some(handicap);
        if let Some(receiver) = handicap.receiver() {
            self.is_help_lent = !self.guarded[receiver];
            self.guarded[receiver] = true;
        }
    }
}

fn time_giver(handicap: Handicap) -> Option<Color> {
    handicap.giver().filter(|_| handicap.step().gives_time())
}

/// The receiver has no clock, and so can never lose on time.
fn givers_clock(giver: Color) -> TimeControl {
    TimeControl {
        start: ByColor::from_fn(|side| if side == giver { GIVERS_TIME } else { Duration::ZERO }),
        increment: GIVERS_INCREMENT,
        delay: Duration::ZERO,
        second_period: None,
    }
}
