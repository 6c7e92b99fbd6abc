//! A review's findings: shown with their moves, and studied one by one.

use super::cursor::ProofPath;
use super::feedback::Refusable;
use super::{Advice, Arbiter, Event, Feedback, Mark, Message, Notice, PlayedMove, marks};
use crate::coach::{Classification, Finding, MistakeKind, ReviewedMove};
use crate::game::{Game, TreePath};
use crate::rules::{Move, Position};

/// Work on the faulty move that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    TryAgain,
    FollowProof,
    ShowBetterMove,
}

impl Arbiter {
    pub fn keep_review(&mut self, review: Vec<ReviewedMove>) {
        self.game_mut().keep_review(review);
    }

    /// What the review found in the move on show, if a person made it.
    pub fn classification(&self) -> Option<(usize, &Classification)> {
        let is_in_game = !self.cursor.is_in_variation() && !self.cursor.is_exercising();
        let index = self.path().plies.checked_sub(1).filter(|_| is_in_game)?;
        let classification = self.game.reviewed_moves().get(index)?.classification.as_ref()?;
        self.game.is_by_a_person(index).then_some((index, classification))
    }

    /// The classification of the move on show, in words and arrows.
    pub(super) fn explain_move(&self) -> Option<Feedback> {
        let (index, classification) = self.classification()?;
        let before = *self.game.history().position(index);
        let (marks, advice) = match classification {
            Classification::Mistake(fault) | Classification::Slip(fault) => {
                (marks::of_fault(&before, fault), Advice::Fault(before, fault.clone()))
            }
            Classification::GoodMove(tactic) => {
                (marks::of_tactic(tactic), Advice::GoodMove(before, tactic.clone()))
            }
        };
        let player = Message::Addressed(self.game.clone(), before.turn());
        Some(Feedback::new(Event::Looked, player).and(advice).marked(marks))
    }

    pub(super) fn study(&mut self, study: Study) -> Refusable {
        let (index, _) = self.classification().ok_or(Notice::NoFaultHere)?;
        let fault = fault_at(&self.game, index)?;
        match study {
            Study::TryAgain => self.try_again(index),
            Study::FollowProof => self.follow_proof(index, &fault),
            Study::ShowBetterMove => {
                self.show(TreePath::main(index));
                let better = PlayedMove { before: *self.shown_position(), played: fault.better };
                let arrow = Mark::suggesting(&better.before, better.played);
                Ok(Feedback::new(Event::Looked, Advice::BetterMove(better)).marked(vec![arrow]))
            }
        }
    }

    /// Keeps moves from the position on show as a variation, and shows the first.
    pub(super) fn add_line(&mut self, moves: &[Move]) -> Refusable {
        let from = self.path();
        let is_legal =
            |position: Position, &tried| Some(position.after(position.judge(tried).ok()?));
        moves.iter().try_fold(*self.shown_position(), is_legal).ok_or(Notice::NoWayThere)?;
        let paths = self.act(|game| game.explore_line(&from, moves))?;
        self.lead_through(&paths)
    }

    fn follow_proof(&mut self, index: usize, fault: &Finding) -> Refusable {
        let paths = self.act(|game| game.explore_line(&TreePath::main(index), &fault.proof()))?;
        let is_answered = fault.kind == MistakeKind::Allows && paths.len() > 1;
        self.lead_through(&paths[usize::from(is_answered)..])
    }

    fn lead_through(&mut self, paths: &[TreePath]) -> Refusable {
        let (start, end) = paths.first().zip(paths.last()).ok_or(Notice::NoWayThere)?;
        self.cursor.proof = Some(ProofPath { start: start.clone(), end: end.clone() });
        self.show(start.clone()).ok_or(Notice::NoWayThere)?;
        let feedback = Feedback::new(Event::Looked, self.viewing());
        Ok(if start == end { feedback } else { feedback.and(Notice::StepOn) })
    }
}

/// What the review found wrong with a move of the main line.
pub fn fault_at(game: &Game, index: usize) -> Refusable<Finding> {
    match game.reviewed_moves().get(index).and_then(|reviewed| reviewed.classification.as_ref()) {
        Some(Classification::Mistake(fault) | Classification::Slip(fault)) => Ok(fault.clone()),
        _ => Err(Notice::NoFaultHere.into()),
    }
}
