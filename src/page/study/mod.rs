//! Going over the table's game: its review, or the engine's analysis, beside the board.

mod analysis;
mod details_form;
mod review;
mod stop;
#[cfg(test)]
mod tests;

use std::mem::take;

use serde::{Deserialize, Serialize};

pub use analysis::LiveAnalysis;
pub use details_form::{BadDate, DetailsForm};
pub use review::ReviewStage;
pub use stop::ReviewStop;

use super::Context;
use super::table::{Prompt, Table};
use crate::coach::{EngineRequest, EngineResponse, EngineTask, PlayedLine};
use crate::game::{FaultyMove, Game};
use crate::play::{Arbiter, Command, EngineFailure, Mark, Overview};
use crate::rules::Color;

#[derive(Default)]
pub enum Study {
    #[default]
    Closed,
    /// What it finds is kept in the game.
    Review(ReviewStage),
    /// With the review that it was opened from, and goes back to.
    Analysis(Box<LiveAnalysis>, Option<ReviewStage>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyAction {
    Review,
    /// With this player's moments alone.
    ReviewFor(Color),
    Analyse,
    /// Closes the panel that is on show.
    Close,
    /// To the review's stop with this place in the walk.
    GoTo(usize),
    /// From Try again to the review, or else as `Close`.
    Back,
    Resume(StudyPlace),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyPlace {
    review_stop: Option<usize>,
    has_analysis: bool,
    reviewer: Option<Color>,
}

/// What stands beside the board in place of the usual buttons.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyPanel {
    Review(ReviewView),
    Analysis(LiveAnalysis),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub stage: ReviewStage,
    /// The one player whose review this is, if it is not for both.
    pub reviewer: Option<Color>,
    /// While the summary's card is on show.
    pub overview: Option<Overview>,
    /// The index of the move that the board is about, and what is wrong with it.
    pub move_on_show: Option<usize>,
    pub faulty: Option<FaultyMove>,
    pub is_exercising: bool,
}

impl StudyPanel {
    /// Its card then takes the room of the message, which says the same.
    pub fn is_summary(&self) -> bool {
        matches!(self, StudyPanel::Review(view) if view.overview.is_some())
    }
}

impl Study {
    pub fn review(&self) -> Option<&ReviewStage> {
        match self {
            Study::Closed => None,
            Study::Review(stage) => Some(stage),
            Study::Analysis(_, stage) => stage.as_ref(),
        }
    }

    fn review_mut(&mut self) -> Option<&mut ReviewStage> {
        match self {
            Study::Closed => None,
            Study::Review(stage) => Some(stage),
            Study::Analysis(_, stage) => stage.as_mut(),
        }
    }

    pub(super) fn depth(&self) -> usize {
        usize::from(self.review().is_some()) + usize::from(matches!(self, Study::Analysis(..)))
    }

    /// A review is of the game as it stood. An analysis goes on, unless the game is now a contest.
    pub(super) fn hear_game_go_on(&mut self, game: &Game) {
        *self = match take(self) {
            Study::Analysis(analysis, _) if analysis::is_allowed(game) => {
                Study::Analysis(analysis, None)
            }
            _ => Study::Closed,
        };
    }

    /// A step to one of the review's moves makes that the current stop.
    pub(super) fn hear_look(&mut self, arbiter: &Arbiter) {
        if let (Some(stage), Some(index)) = (self.review_mut(), arbiter.move_on_show()) {
            stage.go_to_move(index);
        }
    }
}

impl Table {
    pub(super) fn study_place(&self) -> Option<StudyPlace> {
        (self.study.depth() > 0).then(|| StudyPlace {
            review_stop: self.study.review().map(ReviewStage::current),
            has_analysis: matches!(self.study, Study::Analysis(..)),
            reviewer: self.reviewer(),
        })
    }

    /// The player whose own review is open.
    pub(super) fn reviewer(&self) -> Option<Color> {
        self.study.review().and(self.reviewer)
    }
    pub(super) fn update_study(&mut self, action: StudyAction, cx: &mut Context) {
        match action {
            StudyAction::Review => self.open_review(None, cx),
            StudyAction::ReviewFor(player) => self.open_review(Some(player), cx),
            StudyAction::Analyse => self.open_analysis(),
            StudyAction::Back if self.is_trying_again() => self.leave_try(cx),
            StudyAction::Close | StudyAction::Back => match take(&mut self.study) {
                Study::Analysis(_, Some(stage)) => self.study = Study::Review(stage),
                Study::Review(_) if self.arbiter.cursor().is_exercising() => {
                    self.apply(Command::View(self.path()), cx);
                }
                // The summary is too long for a message.
                Study::Review(_) if self.message.overview().is_some() => {
                    self.message = self.arbiter.reminder().into();
                }
                _ => {}
            },
            StudyAction::GoTo(place) => self.go_to_stop(place, cx),

            StudyAction::Resume(StudyPlace { review_stop, has_analysis, reviewer }) => {
                self.reviewer = reviewer;
                let stage =
                    review_stop.map(|current| ReviewStage::of(self.game(), reviewer, current));
                self.study = stage.map_or(Study::Closed, Study::Review);
                if has_analysis {
                    self.open_analysis();
                } else if review_stop == Some(0) && !self.is_looking_back() {
                    self.go_to_stop(0, cx);
                }
            }
        }
    }

    pub(super) fn study_request(&self) -> Option<EngineRequest> {
        if let Some(&ReviewStage::Underway { done, .. }) = self.study.review() {
            let line = PlayedLine::of(self.game().history());
            return Some(EngineRequest { task: EngineTask::Review { done }, line });
        }
        self.analysis()?.request()
    }

    pub(super) fn receive_for_study(
        &mut self,
        response: Result<EngineResponse, EngineFailure>,
        cx: &mut Context,
    ) {
        match (self.analysis(), &mut self.study) {
            (Some(current), Study::Analysis(kept, None | Some(ReviewStage::Ready { .. }))) => {
                **kept = current.after(response);
            }
            _ => self.receive_review(response, cx),
        }
    }

    /// It gives way to a prompt that cannot wait.
    pub fn study_panel(&self) -> Option<StudyPanel> {
        let review = || {
            Some(StudyPanel::Review(ReviewView {
                stage: self.study.review()?.clone(),
                reviewer: self.reviewer,
                overview: self.message.overview().cloned(),
                move_on_show: self.arbiter.move_on_show(),
                faulty: self.arbiter.fault_on_show(),
                is_exercising: self.arbiter.cursor().is_exercising(),
            }))
        };
        let panel = self.analysis().map(StudyPanel::Analysis).or_else(review)?;
        let is_urgent = self.arbiter.question().is_some()
            || matches!(self.prompt(false), Some(Prompt::Rewritten(_) | Prompt::Drawing(_)));
        (!is_urgent).then_some(panel)
    }

    pub fn marks(&self) -> Vec<Mark> {
        let best = self.analysis().and_then(|analysis| analysis.arrow());
        // Two suggestions at once could not be told apart.
        let is_rival = |mark: &Mark| best.is_some() && matches!(mark, Mark::Suggestion(..));
        self.message.marks().iter().copied().filter(|mark| !is_rival(mark)).chain(best).collect()
    }
}
