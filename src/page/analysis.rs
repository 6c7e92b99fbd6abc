//! The engine's running opinion of the position on show.

use std::rc::Rc;

use super::{Announcement, Page, PageNotice};
use crate::coach::{
    ANALYSIS_ROUNDS, EngineRequest, EngineResponse, EngineTask, Evaluation, PlayedLine,
};
use crate::game::GameId;
use crate::play::{EngineFailure, Feedback, Mark, Notice, PlayedMove};
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq)]
pub struct LiveAnalysis {
    game: GameId,
    line: Rc<PlayedLine>,
    pub position: Position,
    pub last_move: Option<PlayedMove>,
    rounds_done: u32,
    /// The deepest so far.
    pub evaluation: Option<Rc<Evaluation>>,
    /// The last request failed, and is being tried again.
    pub has_failed: bool,
}

impl LiveAnalysis {
    pub(super) fn request(&self) -> Option<EngineRequest> {
        let task = EngineTask::Analyse { round: self.rounds_done };
        (self.rounds_done < ANALYSIS_ROUNDS)
            .then(|| EngineRequest { task, line: (*self.line).clone() })
    }

    pub(super) fn receive(&mut self, response: Result<EngineResponse, EngineFailure>) {
        let Ok(EngineResponse::Evaluation(new)) = response else {
            self.has_failed = true;
            return;
        };
        (self.rounds_done, self.has_failed) = (self.rounds_done + 1, false);
        if self.evaluation.as_ref().is_none_or(|old| old.depth <= new.depth) {
            self.evaluation = Some(new.into());
        }
    }

    pub(super) fn arrow(&self) -> Option<Mark> {
        let best = self.evaluation.as_ref()?.lines.first()?.moves.first()?;
        Some(Mark::suggesting(&self.position, *best))
    }
}

impl Page {
    /// It would give away the answer to an exercise or a guess, so it waits for those.
    pub fn analysis_on_show(&self) -> Option<&LiveAnalysis> {
        self.analysis.as_ref().filter(|_| !self.hides_future() && self.editing.is_none())
    }

    pub(super) fn switch_analysis(&mut self, is_on: bool) -> Option<Announcement> {
        self.sheet = None;
        self.analysis = is_on.then(|| self.fresh_analysis());
        match is_on {
            true if self.game().position().is_mini_game() => {
                Some(Feedback::refusal(Notice::NoReviewOfMiniGame).into())
            }
            true if !self.allows_analysis() => {
                Some(Announcement::refusal(PageNotice::NoAnalysisInPlay))
            }
            true if self.hides_future() => Some(Announcement::note(PageNotice::AnalysisWaits)),
            _ => None,
        }
    }

    /// The analysis follows the board, and ends with its game.
    pub(super) fn keep_analysis_current(&mut self) {
        let Some(analysis) = &self.analysis else { return };
        if analysis.game != self.game().details.family() || !self.allows_analysis() {
            self.analysis = None;
        } else if *analysis.line != PlayedLine::of(self.arbiter.shown_line()) {
            self.analysis = Some(self.fresh_analysis());
        }
    }

    /// A game by link or on the clock is a contest, until it is over.
    fn allows_analysis(&self) -> bool {
        let game = self.game();
        let is_contest = game.friend().is_some() || game.clock().is_some();
        !game.position().is_mini_game() && (game.outcome().is_some() || !is_contest)
    }

    fn fresh_analysis(&self) -> LiveAnalysis {
        let line = self.arbiter.shown_line();
        LiveAnalysis {
            game: self.game().details.family(),
            line: PlayedLine::of(line).into(),
            position: *line.last_position(),
            last_move: PlayedMove::last_of(line),
            rounds_done: 0,
            evaluation: None,
            has_failed: false,
        }
    }
}
