//! Taking back and redoing.

use std::borrow::Cow;
use std::time::Duration;

use super::{Clock, Game, Objection, Outcome, Ply};
use crate::rules::Move;

/// One step of taking back or redoing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turned {
    Move(Move),
    Ending(Outcome),
}

/// A move that was taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undone {
    pub ply: Ply,
    /// What the opponent had used on the reply. Redo charges it again.
    pub spent: Duration,
}

impl Game {
    /// The moves that redo would bring back, in playing order, and the ending after them.
    pub fn redoable(&self) -> (impl ExactSizeIterator<Item = &Undone>, Option<Outcome>) {
        (self.undone.iter().rev(), self.withdrawn)
    }

    pub fn can_take_back(&self) -> bool {
        (self.declared.is_some() || !self.history.plies().is_empty()) && !self.is_bound_by_link()
    }

    pub fn can_redo(&self) -> bool {
        self.withdrawn.is_some() || !self.undone.is_empty()
    }

    /// Undoes the last thing that happened: a declared ending, or else a move.
    pub fn take_back(&mut self, now: Duration) -> Result<Turned, Objection> {
        if self.is_bound_by_link() {
            return Err(Objection::AlreadySent);
        }
        let spent = self.spent(now);
        let (turned, spent) = if let Some(ending) = self.declared.take() {
            self.withdrawn = Some(ending);
            // The turn goes on where it stood, unless that would drop the flag again.
            let is_flag = matches!(ending, Outcome::FlagFell { .. });
            (Turned::Ending(ending), if is_flag { Duration::ZERO } else { spent })
        } else {
            let ply = self.history.pop().ok_or(Objection::NothingToTakeBack)?;
            let played = ply.played;
            self.undone.push(Undone { ply, spent });
            (Turned::Move(played), Duration::ZERO)
        };
        self.reopen_turn(spent, now);
        Ok(turned)
    }

    pub fn redo(&mut self, now: Duration) -> Result<Turned, Objection> {
        let meanwhile = self.spent(now);
        let (turned, spent) = if let Some(Undone { mut ply, spent }) = self.undone.pop() {
            let played = ply.played;
            ply.time_left = ply.time_left.map(|left| left.saturating_sub(meanwhile));
            *self.history.push(played) = ply;
            (Turned::Move(played), spent)
        } else {
            let ending = self.withdrawn.take().ok_or(Objection::NothingToRedo)?;
            self.declared = Some(ending);
            (Turned::Ending(ending), meanwhile)
        };
        self.reopen_turn(spent, now);
        Ok(turned)
    }

    /// Hands a restored game the moves and the ending that had been taken back.
    pub fn restore_redoable(&mut self, undone: Vec<Undone>, withdrawn: Option<Outcome>) {
        (self.undone, self.withdrawn) = (undone, withdrawn);
    }

    /// The game with all that was taken back.
    pub fn redone(&self) -> Cow<'_, Game> {
        let mut game = Cow::Borrowed(self);
        if self.can_redo() {
            let game = game.to_mut();
            game.history.plies.extend(game.undone.drain(..).rev().map(|undone| undone.ply));
            game.declared = game.withdrawn.take();
            game.ruled = game.history.ruling();
        }
        game
    }

    /// The moves taken back, if a new move must not wipe them out: they ended the game, or
    /// somebody has written on them.
    pub(super) fn abandoned_line(&self) -> Vec<Ply> {
        let line: Vec<Ply> = self.undone.iter().rev().map(|undone| undone.ply.clone()).collect();
        let is_finished =
            self.can_redo() && self.friend().is_none() && self.redone().outcome().is_some();
        if is_finished || line.iter().any(|ply| ply.note.is_some()) { line } else { Vec::new() }
    }

    fn is_bound_by_link(&self) -> bool {
        self.friend().is_some() && self.is_last_step_sent()
    }

    fn spent(&self, now: Duration) -> Duration {
        self.clock.map_or(Duration::ZERO, |clock| clock.spent(now))
    }

    /// Sets everything as it stood when so much of the present turn was `spent`.
    fn reopen_turn(&mut self, spent: Duration, now: Duration) {
        self.ruled = self.history.ruling();
        (self.offer, self.touched) = (self.own_offer_sent(), None);
        let goes_on = self.outcome().is_none() && !self.history.plies().is_empty();
        if let Some(clock) = &mut self.clock {
            let was_running = clock.is_running();
            *clock = Clock::after(&self.history, clock.control);
            clock.spent = spent;
            if let Some(Outcome::FlagFell { .. }) = self.declared {
                clock.run_out();
            } else if was_running && goes_on {
                clock.resume(now);
            }
        }
    }
}
