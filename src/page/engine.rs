//! Shares the one engine between the game, the search for puzzles, the review and the analysis,
//! in that order. During practice, the exercise stands in for all but the search.

use std::time::Duration;

use super::{Announcement, Page};
use crate::coach::{EngineRequest, EngineResponse, EngineTask};
use crate::play::EngineFailure;

impl Page {
    /// What the engine is to do now, if anything.
    pub fn engine_request(&self) -> Option<EngineRequest> {
        let for_puzzles = || self.puzzle_request().cloned();
        if let Some(practice) = &self.practice {
            return practice.arbiter.engine_request().or_else(for_puzzles);
        }
        let for_review = || self.review.as_ref()?.request();
        let for_analysis = || self.analysis_on_show()?.request();
        self.arbiter.engine_request().or_else(for_puzzles).or_else(for_review).or_else(for_analysis)
    }

    pub(super) fn receive(
        &mut self,
        task: EngineTask,
        response: Result<EngineResponse, EngineFailure>,
        now: Duration,
    ) -> Option<Announcement> {
        match task {
            EngineTask::Puzzle | EngineTask::Review { .. } if self.puzzle_request().is_some() => {
                self.receive_for_puzzles(response, now)
            }
            EngineTask::Review { .. } => self.receive_review(response, now),
            EngineTask::Analyse { .. } => {
                self.analysis.as_mut()?.receive(response);
                None
            }
            _ => {
                let has_failed = response.is_err();
                let news = Announcement::from(match &mut self.practice {
                    Some(one) => one.arbiter.receive(response),
                    None => self.arbiter.receive(response, now),
                }?);
                // Each new attempt would otherwise be sounded and read out.
                let is_on_show = news.text(&self.language) == self.message.text(&self.language);
                (!(has_failed && is_on_show)).then_some(news)
            }
        }
    }
}
