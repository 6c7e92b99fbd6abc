//! Looking through the game and its variations, and trying other moves there.

use std::time::Duration;

use super::feedback::Refusable;
use super::{Arbiter, Event, Feedback, Message, MoveKind, Navigation, Notice, PlayedMove, status};
use crate::game::TreePath;
use crate::rules::Move;

impl Arbiter {
    pub(super) fn step(&mut self, step: Navigation) -> Refusable {
        match self.cursor.target(&self.game, step) {
            Some(_) if step == Navigation::Last && self.cursor.is_future_hidden => {
                let place = TreePath::main(self.path().plies_before_fork());
                Ok(self.view(place)?.and(Notice::FutureHidden))
            }
            Some(target) => self.view(target),
            None if matches!(step, Navigation::First | Navigation::Last) => self.view(self.path()),
            None => Err(Notice::NoWayThere.into()),
        }
    }

    pub(super) fn view(&mut self, path: TreePath) -> Refusable {
        self.show(path).ok_or(Notice::NoWayThere)?;
        self.flag_ruled_at = None;
        // Back at the game, a take-back is about its last move again.
        self.undo.take_if(|_| !self.cursor.is_looking_back());
        if let Some(explanation) = self.explain_move() {
            return Ok(explanation);
        }
        let feedback = Feedback::new(Event::Looked, self.viewing()).and_all(self.grade_move());
        Ok(match self.cursor.choices(&self.game) {
            Some(moves) => feedback.and(Message::Continuations(*self.shown_position(), moves)),
            None => feedback,
        })
    }

    pub(super) fn show(&mut self, path: TreePath) -> Option<()> {
        self.cursor.go_to(&self.game, path).map(|()| self.drop_what_is_in_hand())
    }

    pub(super) fn explore(&mut self, legal: Move) -> Refusable {
        if let Some(retry) = &mut self.cursor.retry {
            self.entry.clear();
            self.consultation.move_on();
            return Ok(retry.try_move(legal, &mut self.consultation));
        }
        let from = self.path();
        let tried = PlayedMove { before: *self.shown_position(), played: legal };
        let path = self.act(|game| game.explore(&from, legal))?;
        self.show(path);
        if self.cursor.is_in_variation() {
            return Ok(status::after_try(self.shown_line(), Message::MovedInVariation(tried)));
        }
        Ok(Feedback::new(Event::Tried(MoveKind::of_last(self.shown_line())), self.viewing()))
    }

    /// Away from the live position, taking back is about the variation on show, and never about
    /// the game, whose end is out of sight.
    pub(super) fn take_back_in_variation(&mut self, now: Duration) -> Refusable {
        if !self.cursor.is_in_variation() {
            return Err(Notice::TakeBackOutOfSight.into());
        }
        if self.cursor.target(&self.game, Navigation::Next).is_some() {
            return Err(Notice::MidVariation.into());
        }
        let has_words = !self.game.comment(&self.path()).is_silent();
        if has_words { self.delete(now) } else { self.take_back_try(now) }
    }

    pub(super) fn viewing(&self) -> Message {
        Message::Viewing(PlayedMove::last_of(self.shown_line()))
    }
}
