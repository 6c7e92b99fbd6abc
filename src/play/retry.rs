//! Try again: to do better than a move of one's own game. Any good move will do, none ends the
//! trying, and no try leaves a trace in the game.

use super::consultation::Consultation;
use super::feedback::Refusable;
use super::reviewing::fault_at;
use super::{Advice, Arbiter, Command, Event, Feedback, Message, MoveKind, Notice, PlayedMove};
use crate::coach::{EngineResponse, EngineTask, Finding, Soundness};
use crate::game::{History, TreePath};
use crate::rules::{Move, Position};

#[derive(Clone, Debug)]
pub(super) struct Retry {
    /// Of the faulty move, in the main line.
    pub index: usize,
    fault: Finding,
    /// The moves before it, and perhaps a try.
    pub line: History,
}

impl Retry {
    /// Where each try starts from.
    pub fn position(&self) -> &Position {
        self.line.position(self.index)
    }

    pub fn is_tried(&self) -> bool {
        self.line.plies().len() > self.index
    }

    /// The review has judged two moves already. Any other is for the engine.
    pub fn try_move(&mut self, legal: Move, consultation: &mut Consultation) -> Feedback {
        let tried = PlayedMove { before: *self.position(), played: legal };
        self.line.push(legal);
        let known = if legal == self.fault.better {
            Some(Soundness::Sound)
        } else {
            (legal == self.fault.played).then(|| Soundness::Fault(self.fault.clone()))
        };
        let advice =
            known.and_then(|known| consultation.advice(EngineResponse::Retry(known), &self.line));
        let feedback = advice.unwrap_or_else(|| {
            consultation.ask(EngineTask::Retry);
            Feedback::note(Advice::Trying(tried))
        });
        Feedback { event: Event::Tried(MoveKind::of_last(&self.line)), ..feedback }
    }
}

impl Arbiter {
    pub(super) fn try_again(&mut self, index: usize) -> Refusable {
        let fault = fault_at(&self.game, index)?;
        self.show(TreePath::main(index)).ok_or(Notice::NoWayThere)?;
        self.cursor.retry = Some(Retry { index, fault, line: self.shown_line().clone() });
        Ok(self.invitation())
    }

    /// Whatever a player does next starts from the position before the try. Gives the answer to
    /// a command that asks for no more than that.
    pub(super) fn withdraw_try(&mut self, command: &Command) -> Option<Refusable> {
        let retry = self.cursor.retry.as_mut().filter(|_| !command.is_aside())?;
        let was_tried = retry.is_tried();
        if was_tried {
            retry.line.pop();
            self.drop_what_is_in_hand();
        }
        match command {
            Command::TakeBack | Command::AskTakeBack(_) | Command::Redo if !was_tried => {
                Some(Err(Notice::NoTryYet.into()))
            }
            Command::Resign(_)
            | Command::OfferDraw(_)
            | Command::AcceptDraw
            | Command::Claim(_) => Some(Err(Notice::OnlyAnExercise.into())),
            Command::Resume => {
                self.tidy();
                None
            }
            _ => (was_tried && command.only_withdraws_try(self.shown_position()))
                .then(|| Ok(self.invitation())),
        }
    }

    fn invitation(&self) -> Feedback {
        let player = Message::Addressed(self.game.clone(), self.shown_position().turn());
        Feedback::new(Event::Looked, player).and(Notice::FindBetterMove)
    }
}
