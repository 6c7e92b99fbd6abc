//! The changes that rewrite a game, and the one undo that they share.

use std::sync::Arc;
use std::time::Duration;

use super::entry::{nothing_taken, read_move};
use super::feedback::Refusable;
use super::{Arbiter, Event, Feedback, Message, Notice, PlayedMove, status};
use crate::game::{Game, GameResult, Objection, TreePath};

/// A change that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    Deletion,
    MainLine,
    Replacement,
    Result,
}

impl Rewrite {
    fn event(self) -> Event {
        match self {
            Rewrite::Deletion => Event::VariationChanged,
            Rewrite::MainLine | Rewrite::Replacement => Event::Rewritten,
            Rewrite::Result => Event::ResultRecorded,
        }
    }
}

/// The way back from the last [`Rewrite`].
#[derive(Clone, Debug)]
pub(super) struct Undo {
    rewrite: Rewrite,
    pub(super) before: Arc<Game>,
    path: TreePath,
    /// The undo holds only while this is the game, so it never wipes out later work.
    pub(super) after: Arc<Game>,
}

impl Arbiter {
    /// What a take-back would undo now, instead of a move.
    pub fn undoable(&self) -> Option<Rewrite> {
        self.undo.as_ref().filter(|undo| undo.after == self.game).map(|undo| undo.rewrite)
    }

    pub(super) fn undo(&mut self, undo: Undo) -> Feedback {
        let event =
            if undo.rewrite == Rewrite::Result { Event::TookBack } else { undo.rewrite.event() };
        let undone = Feedback::new(event, Notice::Undone(undo.rewrite));
        self.redo = Some(self.revert(undo));
        self.with_whereabouts(undone)
    }

    pub(super) fn redo_rewrite(&mut self, redo: Undo) -> Feedback {
        let event = redo.rewrite.event();
        let restores_try = redo.rewrite == Rewrite::Deletion
            && redo.before.history().size().0 > redo.after.history().size().0;
        self.undo = Some(self.revert(redo)).filter(|_| !restores_try);
        self.with_whereabouts(Feedback::of_all(event, Vec::new()))
    }

    /// Gives the way back again.
    fn revert(&mut self, Undo { rewrite, before, path, after }: Undo) -> Undo {
        let back = Undo { rewrite, before: after, path: self.path(), after: before.clone() };
        self.game = before;
        self.show(path);
        back
    }

    /// Lets the change stand, so that a take-back is about a move again.
    pub(super) fn keep_rewrite(&mut self) -> Feedback {
        self.undo = None;
        self.with_whereabouts(Feedback::default())
    }

    pub(super) fn delete(&mut self, now: Duration) -> Refusable {
        let path = self.path();
        let before = self.rewrite(Rewrite::Deletion, now, |game| game.cut(&path))?;
        self.show(before);
        Ok(Feedback::new(Event::VariationChanged, Notice::Deleted))
    }

    /// As a deletion that the next take-back does not undo, since that is about the move before.
    pub(super) fn take_back_try(&mut self, now: Duration) -> Refusable {
        self.delete(now)?;
        self.redo = self.undo.take();
        Ok(Feedback::new(Event::VariationChanged, self.viewing()))
    }

    pub(super) fn make_main_line(&mut self, now: Duration) -> Refusable {
        let path = self.path();
        let path = self.rewrite(Rewrite::MainLine, now, |game| game.promote(&path))?;
        self.show(path);
        Ok(Feedback::new(Event::Rewritten, Notice::Promoted))
    }

    /// Puts a typed move in place of the one on show.
    pub(super) fn replace(&mut self, typed: &str, now: Duration) -> Refusable {
        let (path, mut earlier) = (self.path(), self.shown_line().clone());
        earlier.pop().ok_or_else(|| Feedback::objection(&self.game, Objection::NoMoveHere))?;
        if self.cursor.is_in_variation() {
            return Err(Notice::ReplaceInVariation.into());
        }
        // A refusal's marks would belong to the position before the one on show.
        let played = read_move(&earlier, typed, self.alphabet)
            .map_err(|refusal| refusal.marked(Vec::new()))?;
        let index = earlier.plies().len();
        let left = self.rewrite(Rewrite::Replacement, now, |game| game.replace(index, played))?;
        let kept = self.game.history().plies().len() - path.plies;
        self.show(path);
        let by = PlayedMove { before: *earlier.last_position(), played };
        let mut feedback = Feedback::new(Event::Rewritten, Message::Replaced { by, kept, left });
        feedback.messages.extend(nothing_taken(&by.before, typed, played));
        Ok(feedback)
    }

    pub(super) fn record_result(&mut self, result: Option<GameResult>, now: Duration) -> Refusable {
        self.rewrite(Rewrite::Result, now, |game| game.record_result(result, now))?;
        self.tidy();
        Ok(Feedback::of_all(Event::ResultRecorded, status::in_brief(&self.game)))
    }

    /// As [`Arbiter::act`], and keeps the game before.
    pub(super) fn rewrite<T>(
        &mut self,
        rewrite: Rewrite,
        now: Duration,
        change: impl FnOnce(&mut Game) -> Result<T, Objection>,
    ) -> Refusable<T> {
        let (mut before, path) = (self.game.clone(), self.path());
        let answer = self.act(change)?;
        if before != self.game {
            // Nobody is to be charged for the time until the undo.
            _ = Arc::make_mut(&mut before).pause(now);
            self.undo = Some(Undo { rewrite, before, path, after: self.game.clone() });
        }
        Ok(answer)
    }

    /// Adds which position is on show, or how the game stands if it is the live one.
    fn with_whereabouts(&self, mut feedback: Feedback) -> Feedback {
        if self.cursor.is_looking_back() {
            return feedback.and(self.viewing());
        }
        feedback.messages.extend(status::in_brief(&self.game));
        feedback
    }
}
