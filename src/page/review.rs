//! The review beside the board: first its progress, and then a walk from moment to moment.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::{Announcement, Page};
use crate::coach::{
    EngineRequest, EngineResponse, EngineTask, Habit, PlayedLine, ReviewProgress, ReviewSummary,
};
use crate::game::{Game, GameId, TreePath};
use crate::play::{
    Advice, Command, EngineFailure, Event, Feedback, Message, QueryAnswer, Request, Study,
};
use crate::rules::Color;

/// It lasts while the panel is open. What it found is kept in the game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    game: GameId,
    line: Rc<PlayedLine>,
    pub stage: ReviewStage,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Open,
    Close,
    /// To the stop with this place in the walk.
    GoTo(usize),
    /// Of the current stop.
    Study(Study),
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

impl GameReview {
    pub(super) fn request(&self) -> Option<EngineRequest> {
        let ReviewStage::Underway { done, .. } = self.stage else { return None };
        Some(EngineRequest { task: EngineTask::Review { done }, line: (*self.line).clone() })
    }

    fn stop(&self, place: Option<usize>) -> Option<ReviewStop> {
        let ReviewStage::Ready { stops, current } = &self.stage else { return None };
        stops.get(place.unwrap_or(*current)).copied()
    }
}

impl Page {
    pub(super) fn act_on_review(
        &mut self,
        action: ReviewAction,
        now: Duration,
    ) -> Option<Announcement> {
        match action {
            ReviewAction::Open => self.open_review(now),
            ReviewAction::Close => {
                self.review = None;
                let is_exercising = self.arbiter.cursor().is_exercising();
                is_exercising.then(|| self.arbiter.apply(Command::View(self.path()), now).into())
            }
            ReviewAction::GoTo(place) => self.go_to_stop(place, now),
            ReviewAction::Study(study) => {
                let index = self.review.as_ref()?.stop(None)?.fault_index()?;
                self.arbiter.apply(Command::View(TreePath::main(index + 1)), now);
                Some(self.arbiter.apply(Command::Study(study), now).into())
            }
        }
    }

    pub(super) fn receive_review(
        &mut self,
        response: Result<EngineResponse, EngineFailure>,
        now: Duration,
    ) -> Option<Announcement> {
        let stage = &mut self.review.as_mut()?.stage;
        match (response, &mut *stage) {
            (Ok(EngineResponse::Review(ReviewProgress::Underway { done, total })), _) => {
                *stage = ReviewStage::Underway { done, total, has_failed: false };
            }
            (Ok(EngineResponse::Review(ReviewProgress::Done(moves))), _) => {
                self.arbiter.keep_review(moves);
                return self.begin_walk(now);
            }
            (_, ReviewStage::Underway { has_failed, .. }) => *has_failed = true,
            (_, ReviewStage::Ready { .. }) => {}
        }
        None
    }

    /// The review closes when the game goes on or changes. While it is open, a step to one of its
    /// moves makes that the current stop.
    pub(super) fn keep_review_current(&mut self) {
        let (game, shown) =
            (self.arbiter.game(), self.arbiter.assessment().map(|(index, _)| index));
        self.review.take_if(|review| {
            review.game != game.details.family()
                || game.is_clock_running()
                || *review.line != PlayedLine::of(game.history())
        });
        if let Some(GameReview { stage: ReviewStage::Ready { stops, current }, .. }) =
            &mut self.review
            && shown.is_some()
            && self.message.event() == Event::Looked
        {
            *current = stops.iter().position(|stop| stop.index() == shown).unwrap_or(*current);
        }
    }

    fn open_review(&mut self, now: Duration) -> Option<Announcement> {
        let permission = self.clear().apply(Command::Request(Request::Review), now);
        if permission.is_refusal() {
            return Some(permission.into());
        }
        if self.game().history().plies().is_empty() {
            return Some(Feedback::note(QueryAnswer::NoMovesYet).into());
        }
        self.analysis = None;
        self.review = Some(GameReview {
            game: self.game().details.family(),
            line: PlayedLine::of(self.game().history()).into(),
            stage: ReviewStage::Underway { done: 0, total: 1, has_failed: false },
        });
        if self.game().is_reviewed() { self.begin_walk(now) } else { None }
    }

    fn begin_walk(&mut self, now: Duration) -> Option<Announcement> {
        let stops: Rc<[ReviewStop]> = stops(self.game()).into();
        let is_empty = stops.is_empty();
        self.review.as_mut()?.stage = ReviewStage::Ready { stops, current: 0 };
        if is_empty {
            return Some(Feedback::note(Advice::Review(Vec::new())).into());
        }
        self.go_to_stop(0, now)
    }

    fn go_to_stop(&mut self, place: usize, now: Duration) -> Option<Announcement> {
        let review = self.review.as_mut()?;
        let stop = review.stop(Some(place))?;
        if let ReviewStage::Ready { current, .. } = &mut review.stage {
            *current = place;
        }
        let path =
            stop.index().map_or_else(|| self.game().live(), |index| TreePath::main(index + 1));
        let viewing = self.arbiter.apply(Command::View(path), now);
        let ReviewStop::Habit(player, habit) = stop else { return Some(viewing.into()) };
        let addressed = Message::Addressed(Arc::clone(self.game()), player);
        Some(Feedback::note(addressed).and(Advice::Habit(habit)).into())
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
