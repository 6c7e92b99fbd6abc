//! Taking back and redoing.

use std::time::Duration;

use super::{Clock, Game, Objection, Outcome, Ply};
use crate::rules::Move;

/// One step of taking back or redoing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turned {
    Move(Move),
    Ending(Outcome),
}

impl Game {
    /// The moves that redo would bring back, in playing order, and the ending after them.
    pub fn redoable(&self) -> (impl ExactSizeIterator<Item = &Ply>, Option<Outcome>) {
        (self.undone.iter().rev(), self.withdrawn)
    }

    pub fn can_take_back(&self) -> bool {
        self.declared.is_some() || !self.history.plies().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.withdrawn.is_some() || !self.undone.is_empty()
    }

    /// Undoes the last thing that happened: a declared ending, or else a move.
    pub fn take_back(&mut self, now: Duration) -> Result<Turned, Objection> {
        let turned = if let Some(ending) = self.declared.take() {
            self.withdrawn = Some(ending);
            Turned::Ending(ending)
        } else {
            let ply = self.history.pop().ok_or(Objection::NothingToTakeBack)?;
            let played = ply.played;
            self.undone.push(ply);
            Turned::Move(played)
        };
        self.reopen_turn(now);
        Ok(turned)
    }

    pub fn redo(&mut self, now: Duration) -> Result<Turned, Objection> {
        let turned = if let Some(ply) = self.undone.pop() {
            let played = ply.played;
            *self.history.push(played) = ply;
            Turned::Move(played)
        } else {
            let ending = self.withdrawn.take().ok_or(Objection::NothingToRedo)?;
            self.declared = Some(ending);
            Turned::Ending(ending)
        };
        self.reopen_turn(now);
        Ok(turned)
    }

    /// Hands a restored game the moves and the ending that had been taken back.
    pub fn restore_redoable(&mut self, undone: Vec<Ply>, withdrawn: Option<Outcome>) {
        (self.undone, self.withdrawn) = (undone, withdrawn);
    }

    /// Sets everything as it stood when the present turn began.
    fn reopen_turn(&mut self, now: Duration) {
        self.offer = None;
        self.ruled = self.history.ruling();
        let goes_on = self.outcome().is_none() && !self.history.plies().is_empty();
        if let Some(clock) = &mut self.clock {
            let was_running = clock.is_running();
            *clock = Clock::after(&self.history, clock.control);
            if let Some(Outcome::FlagFell { .. }) = self.declared {
                clock.run_out();
            } else if was_running && goes_on {
                clock.resume(now);
            }
        }
    }
}
