//! Making, refusing and taking back moves, whether they were typed or pointed at.

use std::sync::Arc;
use std::time::Duration;

use super::table::Answer;
use super::{Declared, Question, Reply, Table, Tone, marks, parse};

use crate::game::Turned;
use crate::notation::{MoveError, typed};
use crate::rules::{Move, Reason, Refusal, Role};
use crate::text::{self, Notice};

impl Table {
    pub(super) fn play_typed(&mut self, typed: &str, now: Duration) -> Answer {
        let verdict = self.read_move(typed);
        if verdict.is_err()
            && let Some(answer) = self.play_several(typed, now)
        {
            return answer;
        }
        if verdict == Err(MoveError::NotAMove) {
            return Err(Notice::NotUnderstood(typed).into());
        }
        self.ensure_playable()?;
        match verdict {
            Ok(legal) => self.play(legal, now),
            Err(MoveError::Illegal(refusal)) => self.refuse_or_ask(refusal),
            Err(error) => Err(self.entry_refusal(typed, error)),
        }
    }

    pub(super) fn read_move(&self, typed: &str) -> Result<Move, MoveError> {
        typed::read(self.shown_position(), &parse::in_notation(typed))
    }

    pub(super) fn try_move(&mut self, tried: Move, now: Duration) -> Answer {
        self.ensure_playable()?;
        match self.shown_position().judge(tried) {
            Ok(legal) => self.play(legal, now),
            Err(refusal) => self.refuse_or_ask(refusal),
        }
    }

    pub(super) fn promote(
        &mut self,
        question: Option<Question>,
        role: Role,
        now: Duration,
    ) -> Answer {
        self.ensure_playable()?;
        let Some(Question::Promotion(tried)) = question else {
            return Err(Notice::NothingAsked.into());
        };
        // A wrong choice leaves the question open.
        self.question = question;
        self.try_move(Move { promotion: Some(role), ..tried }, now)
    }

    pub(super) fn claim(&mut self, declared: Declared, now: Duration) -> Answer {
        self.ensure_own_turn()?;
        self.tidy();
        let declared = match declared {
            Declared::Nothing => None,
            Declared::Whatever => self.game.available_claim().and_then(|claim| claim.declared),

            Declared::Typed(text) => {
                Some(self.read_move(&text).map_err(|error| self.entry_refusal(&text, error))?)
            }
        };
        self.act(|game| game.claim_draw(declared, now))?;
        Ok(self.ending())
    }

    pub(super) fn take_back(&mut self, now: Duration) -> Answer {
        let mut turned = self.act(|game| game.take_back(now))?;
        // The computer would only play its move again, so the one before goes too.
        if matches!(turned, Turned::Move(_)) && self.is_computers_turn() {
            turned = self.act(|game| game.take_back(now)).unwrap_or(turned);
        }
        self.tidy();
        Ok(Reply::new(Tone::Move, text::taken_back(&self.game, turned)))
    }

    pub(super) fn redo(&mut self, now: Duration) -> Answer {
        let mut turned = self.act(|game| game.redo(now))?;
        if self.is_computers_turn() {
            turned = self.act(|game| game.redo(now)).unwrap_or(turned);
        }
        self.tidy();
        Ok(Reply::new(self.tone_of_last_move(), text::redone(&self.game, turned)))
    }

    pub(super) fn ensure_playable(&self) -> Result<(), Reply> {
        if !self.is_exploring() {
            return self.ensure_own_turn();
        }
        // A move that comes just after the end was meant for the game, not as a try.
        let is_late = !self.is_looking_back() && !self.game.invites_exploring();
        if is_late {
            self.ensure_in_play()
        } else {
            self.game.ensure_past_is_open().map_err(|objection| self.objection(objection))
        }
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.game.computer(self.game.position().turn()).is_some()
    }

    fn ensure_own_turn(&self) -> Result<(), Reply> {
        self.ensure_in_play()?;
        if self.is_computers_turn() {
            return Err(Notice::ComputersTurn { is_paused: self.is_paused() }.into());
        }
        let turn = self.game.position().turn();
        if self.game.is_here(turn) { Ok(()) } else { Err(Notice::FriendsTurn(turn).into()) }
    }

    fn explain(&self, refusal: Refusal) -> Reply {
        Reply::explaining(self.shown_position(), self.shown_line().with_hindsight(refusal))
    }

    pub(super) fn play(&mut self, legal: Move, now: Duration) -> Answer {
        if self.is_exploring() {
            return self.explore(legal);
        }
        let is_first_move = self.game.history().plies().is_empty();
        self.act(|game| game.play(legal, now))?;
        let details = &mut Arc::make_mut(&mut self.game).details;
        if details.date.is_none() && details.tags.is_empty() && is_first_move {
            details.date = self.today;
        }
        self.tidy();
        self.ask_the_guard();
        Ok(Reply::new(self.tone_of_last_move(), text::played(&self.game)))
    }

    fn refuse_or_ask(&mut self, refusal: Refusal) -> Answer {
        self.selected = None;
        if refusal.reason != Reason::PromotionNeeded {
            return Err(self.explain(refusal));
        }
        self.question = Some(Question::Promotion(Move::new(refusal.from, refusal.to)));
        Ok(Reply::note(text::refusal(self.shown_position(), refusal)))
    }

    pub(super) fn entry_refusal(&self, typed: &str, error: MoveError) -> Reply {
        match error {
            MoveError::Illegal(refusal) => self.explain(refusal),
            _ => Reply {
                marks: marks::of_entry(error),
                ..Reply::refusal(text::move_error(self.shown_position(), typed, error))
            },
        }
    }

    pub(super) fn tone_of_last_move(&self) -> Tone {
        let line = self.shown_line();
        let last = line.step_to(line.plies().len());
        if self.game.outcome().is_some() && !self.is_looking_back() {
            Tone::End
        } else if line.last_position().is_check() {
            Tone::Check
        } else if last.is_some_and(|(before, legal)| before.facts(legal).captured.is_some()) {
            Tone::Capture
        } else {
            Tone::Move
        }
    }
}
