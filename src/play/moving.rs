//! Making, refusing and taking back moves, whether they were typed or pointed at.

use std::time::Duration;

use super::entry::{Entered, MoveList, read_move};
use super::feedback::Refusable;
use super::{
    Arbiter, Command, Declared, Event, Feedback, Message, MoveKind, Notice, PlayedMove, status,
    touch_move, turn,
};
use crate::game::{Game, Turned};
use crate::rules::Move;

impl Arbiter {
    /// Takes a command that enters a move, and plays the move once it is whole.
    pub(super) fn enter(&mut self, command: &Command, now: Duration) -> Refusable {
        if let Command::Move(typed) = command
            && !self.cursor.is_exercising()
            && let Some(list) = MoveList::read(typed, self.shown_position(), self.alphabet)
        {
            return self.play_several(&list, now);
        }
        let mut turn = turn::of(&self.game, &self.cursor, self.alphabet);
        let entered = self.entry.apply(command, &mut turn);
        // A piece counts as touched even if its move is refused.
        let touched = turn.touched().filter(|_| self.game.touched().is_none());
        let declined = touched.and_then(|square| touch_move::touch(self.game_mut(), square));
        match entered? {
            Entered::Said(feedback) => Ok(feedback.and_all(declined)),
            Entered::Move(legal, _)
                if self.is_guard_checking() && !turn::is_exploring(&self.game, &self.cursor) =>
            {
                self.entry.clear();
                Ok(Feedback::deferring(Command::Play(legal)))
            }
            Entered::Move(legal, remark) => Ok(self.play(legal, now)?.and_all(remark)),
        }
    }

    pub(super) fn play(&mut self, legal: Move, now: Duration) -> Refusable {
        if self.is_at_unplayed() {
            return self.correct_unplayed(&[legal], now);
        }
        if turn::is_exploring(&self.game, &self.cursor) {
            return self.explore(legal);
        }
        self.turn().ensure_may_move(legal.from)?;
        let (is_first_move, today) = (self.game.history().plies().is_empty(), self.today);
        // The computer's reply is nobody's work, so it does not end the chance to undo.
        let keeps_undo = self.game.is_computers_turn() && self.undoable().is_some();
        self.act(|game| game.play(legal, now))?;
        let details = &mut self.game_mut().details;
        if details.date.is_none() && details.tags.is_empty() && is_first_move {
            details.date = today;
        }
        self.undo = self.undo.take().filter(|_| keeps_undo);
        self.undo.iter_mut().for_each(|undo| undo.after = self.game.clone());
        self.tidy();
        self.consultation.check_last_move(&self.game);
        Ok(after_move(&self.game))
    }

    pub(super) fn claim(&mut self, declared: Declared, now: Duration) -> Refusable {
        turn::ensure_own_turn(&self.game)?;
        self.tidy();
        // To touch a piece is to give up the claim for this move (Article 9.4).
        self.turn().ensure_untouched()?;
        let declared = match declared {
            Declared::Nothing => None,
            Declared::Whatever => self.game.available_claim().and_then(|claim| claim.declared),
            Declared::Typed(text) => Some(read_move(self.game.history(), &text, self.alphabet)?),
        };
        self.act(|game| game.claim_draw(declared, now))?;
        Ok(self.ending())
    }

    pub(super) fn take_back(&mut self, now: Duration) -> Refusable {
        let mut turned = self.act(|game| game.take_back(now))?;
        // The computer would only play its move again, so the one before goes too.
        if matches!(turned, Turned::Move(_)) && self.game.is_computers_turn() {
            turned = self.act(|game| game.take_back(now)).unwrap_or(turned);
        }
        self.tidy();
        let before = *self.game.position();
        let undone = match turned {
            Turned::Move(played) => Message::TookBack(PlayedMove { before, played }),
            Turned::Ending(_) => Notice::TookBackResult.into(),
        };
        let turn = Notice::ToMove { side: before.turn(), is_check: before.is_check() };
        let feedback = Feedback::new(Event::TookBack, undone).and(turn);
        Ok(feedback.and_all(status::stopped_clock(&self.game)))
    }

    pub(super) fn redo(&mut self, now: Duration) -> Refusable {
        touch_move::ensure_may_redo(&self.game)?;
        let mut turned = self.act(|game| game.redo(now))?;
        if self.game.is_computers_turn() {
            turned = self.act(|game| game.redo(now)).unwrap_or(turned);
        }
        if let Turned::Ending(_) = turned {
            return Ok(self.ending());
        }
        self.tidy();
        Ok(after_move(&self.game).and_all(status::stopped_clock(&self.game)))
    }
}

fn after_move(game: &Game) -> Feedback {
    let event = match game.outcome() {
        Some(_) => Event::Ended,
        None => Event::Moved(MoveKind::of_last(game.history())),
    };
    Feedback::of_all(event, status::after_move(game))
}
