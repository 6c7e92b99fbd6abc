//! The review beside the board: first its progress, and then a walk from moment to moment.

use std::rc::Rc;

use super::Study;
use crate::coach::{EngineResponse, Habit, ReviewProgress, ReviewSummary};
use crate::game::{Game, TreePath};
use crate::page::table::Table;
use crate::page::{Announcement, Context};
use crate::play::{self, Advice, Command, EngineFailure, Feedback, Message, QueryAnswer, Request};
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

/// A number is the index of a move in the main line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewStop {
    KeyMoment(usize),
    GoodMove(usize),
    Habit(Color, Habit),
    OtherMoment(usize),
}

impl ReviewStop {
    pub fn index(self) -> Option<usize> {
        match self {
            ReviewStop::GoodMove(index) => Some(index),
            _ => self.fault_index(),
        }
    }

    pub fn fault_index(self) -> Option<usize> {
        match self {
            ReviewStop::KeyMoment(index) | ReviewStop::OtherMoment(index) => Some(index),
            ReviewStop::GoodMove(_) | ReviewStop::Habit(..) => None,
        }
    }
}

impl ReviewStage {
    pub(super) fn of(game: &Game, current: usize) -> ReviewStage {
        if !game.is_reviewed() {
            return ReviewStage::Underway { done: 0, total: 1, has_failed: false };
        }
        let stops: Rc<[ReviewStop]> = stops(game).into();
        ReviewStage::Ready { current: current.min(stops.len().saturating_sub(1)), stops }
    }

    pub(super) fn current(&self) -> usize {
        if let ReviewStage::Ready { current, .. } = self { *current } else { 0 }
    }

    pub(super) fn go_to_move(&mut self, index: usize) {
        if let ReviewStage::Ready { stops, current } = self {
            *current =
                stops.iter().position(|stop| stop.index() == Some(index)).unwrap_or(*current);
        }
    }

    fn stop(&self, place: usize) -> Option<ReviewStop> {
        if let ReviewStage::Ready { stops, .. } = self { stops.get(place).copied() } else { None }
    }
}

impl Table {
    pub(super) fn open_review(&mut self, cx: &mut Context) {
        let permission = self.arbiter.apply(Command::Request(Request::Review), cx.now);
        if permission.is_refusal() {
            self.report(permission, cx);
        } else if self.game().history().plies().is_empty() {
            self.message = Announcement::note(QueryAnswer::NoMovesYet);
        } else {
            self.study = Study::Review(ReviewStage::of(self.game(), 0));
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
                *stage = ReviewStage::of(self.arbiter.game(), 0);
                self.go_to_stop(0, cx);
            }
            (_, ReviewStage::Underway { has_failed, .. }) => *has_failed = true,
            (_, ReviewStage::Ready { .. }) => {}
        }
    }

    pub(super) fn go_to_stop(&mut self, place: usize, cx: &mut Context) {
        let Some(ReviewStage::Ready { stops, .. }) = self.study.review().cloned() else { return };
        let Some(&stop) = stops.get(place) else {
            if stops.is_empty() {
                self.message = Announcement::note(Advice::Review(Vec::new()));
            }
            return;
        };
        let path =
            stop.index().map_or_else(|| self.game().live(), |index| TreePath::main(index + 1));
        self.apply(Command::View(path), cx);
        if let Some(stage) = self.study.review_mut() {
            *stage = ReviewStage::Ready { stops, current: place };
        }
        if let ReviewStop::Habit(player, habit) = stop {
            let addressed = Message::Addressed(self.game().clone(), player);
            self.message = Feedback::note(addressed).and(Advice::Habit(habit)).into();
        }
    }

    pub(super) fn work_on_stop(&mut self, work: play::Study, cx: &mut Context) {
        let stop = self.study.review().and_then(|stage| stage.stop(stage.current()));
        if let Some(index) = stop.and_then(ReviewStop::fault_index) {
            self.apply(Command::View(TreePath::main(index + 1)), cx);
            self.apply(Command::Study(work), cx);
        }
    }
}

/// The key moments, then what went well and what to practise, and the rest one step further.
fn stops(game: &Game) -> Vec<ReviewStop> {
    let summary = ReviewSummary::of(game.history().start(), game.reviewed_moves());
    let moments = summary.moments.iter().filter(|moment| game.is_by_a_person(moment.index));
    let (key, others): (Vec<_>, Vec<_>) = moments.copied().partition(|moment| moment.is_key);
    let people = || Color::ALL.into_iter().filter(|&color| game.computer(color).is_none());
    let key = key.iter().map(|moment| ReviewStop::KeyMoment(moment.index));
    key.chain(people().filter_map(|player| summary.good_moves[player].map(ReviewStop::GoodMove)))
        .chain(
            people().filter_map(|player| Some(ReviewStop::Habit(player, summary.habits[player]?))),
        )
        .chain(others.iter().map(|moment| ReviewStop::OtherMoment(moment.index)))
        .collect()
}
