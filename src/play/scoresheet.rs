//! Playing several moves from one typed line.

use std::time::Duration;

use super::entry::{MoveList, nothing_taken};
use super::feedback::Refusable;
use super::{Arbiter, Feedback};
use crate::record::pgn::read_result;

impl Arbiter {
    /// Either all the moves are played, or none, so that the line can be corrected and entered again.
    pub(super) fn play_several(&mut self, list: &MoveList, now: Duration) -> Refusable {
        let mut trial = self.clone();
        let (mut feedback, mut remarks) = (Feedback::default(), Vec::new());
        if trial.is_at_unplayed() {
            feedback = trial.correct_unplayed(&list.after(self.shown_line())?, now)?;
        } else {
            for written in &list.moves {
                let before = *trial.shown_position();
                let refused = |refusal| MoveList::refused_at(&before, written.word, refusal);
                trial.turn().ensure_open().map_err(refused)?;
                let legal = written.read(trial.shown_line())?;
                feedback = trial.play(legal, now).map_err(refused)?;
                remarks.extend(nothing_taken(&before, written.word, legal));
            }
        }
        // A `*` says only that the moves stop here.
        if let Some(score) = read_result(list.result) {
            feedback = trial.record_result(Some(score), now).map_err(|refusal| {
                MoveList::refused_at(trial.shown_position(), list.result, refusal)
            })?;
        }
        *self = trial;
        Ok(feedback.and_all(remarks))
    }
}
