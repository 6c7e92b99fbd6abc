//! The review beside the board: its progress, its summary, and then a walk from moment to moment.

use std::rc::Rc;
use std::sync::Arc;

use super::{ReviewStop, Study};
use crate::coach::{EngineResponse, ReviewProgress};
use crate::game::{Game, TreePath};
use crate::page::table::Table;
use crate::page::{Announcement, Context};
use crate::play::{
    Advice, Command, EngineFailure, Event, Feedback, Message, Overview, QueryAnswer, Request,
};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewStage {
    Underway {
        done: usize,
        total: usize,
        /// The last request failed, and is being tried again.
        has_failed: bool,
    },
    Ready {
        stops: Rc<[ReviewStop]>,
        current: usize,
    },
}

impl ReviewStage {
    pub(super) fn of(game: &Arc<Game>, reviewer: Option<Color>, current: usize) -> ReviewStage {
        if !game.is_reviewed() {
            return ReviewStage::Underway { done: 0, total: 1, has_failed: false };
        }
        let is_theirs = |stop: &ReviewStop| {
            let mover = stop.index().map(|index| game.history().position(index).turn());
            mover.zip(reviewer).is_none_or(|(mover, reviewer)| mover == reviewer)
        };
        let stops: Rc<[ReviewStop]> =
            ReviewStop::all(&Overview::of(game)).into_iter().filter(is_theirs).collect();
        ReviewStage::Ready { current: current.min(stops.len().saturating_sub(1)), stops }
    }

    pub(super) fn current(&self) -> usize {
        if let ReviewStage::Ready { current, .. } = self { *current } else { 0 }
    }

    /// A move may be both a moment and one of a habit's, so a stop that fits is kept.
    pub(super) fn go_to_move(&mut self, index: usize) {
        if let ReviewStage::Ready { stops, current } = self {
            let fits = |&place: &usize| stops[place].index() == Some(index);
            *current = [*current].into_iter().chain(0..stops.len()).find(fits).unwrap_or(*current);
        }
    }
}

impl Table {
    pub(super) fn open_review(&mut self, reviewer: Option<Color>, cx: &mut Context) {
        let permission = self.arbiter.apply(Command::Request(Request::Review), cx.now);
        if permission.is_refusal() {
            self.report(permission, cx);
        } else if self.game().history().plies().is_empty() {
            self.message = Announcement::note(QueryAnswer::NoMovesYet);
        } else {
            self.reviewer = reviewer;
            self.study = Study::Review(ReviewStage::of(self.game(), reviewer, 0));
            self.go_to_stop(0, cx);
        }
    }

    pub(super) fn receive_review(
        &mut self,
        response: Result<EngineResponse, EngineFailure>,
        cx: &mut Context,
    ) {
        let Some(stage) = self.study.review_mut() else { return };
        match (response, &mut *stage) {
            (Ok(EngineResponse::Review(ReviewProgress::Underway { done, total })), _) => {
                *stage = ReviewStage::Underway { done, total, has_failed: false };
            }
            (Ok(EngineResponse::Review(ReviewProgress::Done(moves))), _) => {
                self.arbiter.keep_review(moves);
                *stage = ReviewStage::of(self.arbiter.game(), self.reviewer, 0);
                self.go_to_stop(0, cx);
            }
            (_, ReviewStage::Underway { has_failed, .. }) => *has_failed = true,
            (_, ReviewStage::Ready { .. }) => {}
        }
    }

    pub(super) fn go_to_stop(&mut self, place: usize, cx: &mut Context) {
        let Some(ReviewStage::Ready { stops, current }) = self.study.review_mut() else { return };
        let Some(&stop) = stops.get(place) else { return };
        *current = place;
        let path =
            stop.index().map_or_else(|| self.game().live(), |index| TreePath::main(index + 1));
        self.apply(Command::View(path), cx);
        match stop {
            ReviewStop::Summary => self.sum_up(),
            ReviewStop::Habit(player, index) => _ = self.tell_habit(player, index),
            _ => {}
        }
    }

    /// A step to the game's last move has made that the current stop, if it is one.
    fn sum_up(&mut self) {
        if let Some(ReviewStage::Ready { current, .. }) = self.study.review_mut() {
            *current = 0;
        }
        self.message = Announcement::note(Advice::Summary(Overview::of(self.game())));
    }

    /// The move keeps its arrows.
    fn tell_habit(&mut self, player: Color, index: usize) -> Option<()> {
        let overview = Overview::of(self.game());
        let habit = overview.summary.habits[player].clone()?;
        let place = habit.moves.iter().position(|&one| one == index)?;
        let told = Feedback::new(Event::Looked, Message::Addressed(self.game().clone(), player))
            .and(Advice::Habit(habit, overview.move_at(index), place));
        self.message = Feedback { marks: self.message.marks().into(), ..told }.into();
        Some(())
    }

    /// From Try again to the move that it was about.
    pub(super) fn leave_try(&mut self, cx: &mut Context) {
        self.apply(Command::View(TreePath::main(self.path().plies + 1)), cx);
    }

    /// In an open review, Try again is a layer of its own.
    pub(in crate::page) fn is_trying_again(&self) -> bool {
        self.study.review().is_some() && self.arbiter.cursor().is_exercising()
    }
}
