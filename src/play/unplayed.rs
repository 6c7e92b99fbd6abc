//! Correcting a scoresheet at the move where it cannot be played on.

use std::time::Duration;

use super::entry::{QUOTED_CHARS, read_move};
use super::feedback::Refusable;
use super::{Arbiter, Event, Feedback, Message, Notice, PlayedMove, Rewrite, status};
use crate::game::{Game, LeftBehind, Plain};
use crate::rules::Move;

impl Arbiter {
    /// Opens a game at its end, where the next move has to be corrected.
    pub fn open_to_correct(&mut self, game: Game) -> Feedback {
        self.open(game);
        self.with_unplayed(Feedback::of_all(Event::GameOpened, Vec::new()))
    }

    /// Whether a move made now stands in for one that cannot be played.
    pub(super) fn is_at_unplayed(&self) -> bool {
        !self.cursor.is_looking_back() && !self.game.unplayed().is_empty()
    }

    /// At the end, a move that cannot replace the last one may be meant for the one that waits.
    pub(super) fn replace_in_scoresheet(&mut self, typed: &str, now: Duration) -> Refusable {
        match self.replace(typed, now) {
            Ok(feedback) => Ok(self.with_unplayed(feedback)),
            Err(refusal) if self.is_at_unplayed() => {
                let legal =
                    read_move(self.game.history(), typed, self.alphabet).or(Err(refusal))?;
                self.correct_unplayed(&[legal], now)
            }
            Err(refusal) => Err(refusal),
        }
    }

    pub(super) fn correct_unplayed(&mut self, moves: &[Move], now: Duration) -> Refusable {
        let corrected = self.game.live().plies + moves.len();
        self.rewrite(Rewrite::Replacement, now, |game| game.correct_unplayed(moves))?;
        self.tidy();
        let (kept, left) = (self.game.live().plies - corrected, LeftBehind::default());
        let by = PlayedMove::leading_to(self.game.history(), corrected);
        let mut messages = Vec::from_iter(by.map(|by| Message::Replaced { by, kept, left }));
        if !self.is_at_unplayed() {
            messages.extend(status::in_brief(&self.game));
        }
        Ok(self.with_unplayed(Feedback::of_all(Event::Rewritten, messages)))
    }

    pub(super) fn drop_unplayed(&mut self, now: Duration) -> Refusable {
        self.rewrite(Rewrite::Deletion, now, |game| game.set_unplayed(&[]))?;
        Ok(Feedback::new(Event::VariationChanged, Notice::UnplayedDeleted))
    }

    /// Adds where the game stops and why, if moves wait.
    fn with_unplayed(&self, mut feedback: Feedback) -> Feedback {
        feedback.messages.extend(self.game.first_unplayed().map(|(word, error)| {
            Message::Unplayed(*self.game.position(), Plain::excerpt(&word, QUOTED_CHARS), error)
        }));
        feedback
    }
}
