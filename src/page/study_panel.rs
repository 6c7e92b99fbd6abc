//! What a review or an analysis shows, beside the board and on it.

use super::{GameReview, LiveAnalysis, Page, Prompt};
use crate::play::Mark;

#[derive(Clone, Debug, PartialEq)]
pub enum StudyPanel {
    Review { review: GameReview, is_exercising: bool },
    Analysis(LiveAnalysis),
}

impl Page {
    pub fn marks(&self) -> Vec<Mark> {
        let best = self.analysis_on_show().and_then(LiveAnalysis::arrow);
        // Two suggestions at once could not be told apart.
        let is_rival = |mark: &Mark| best.is_some() && matches!(mark, Mark::Suggestion(..));
        self.message.marks().iter().copied().filter(|mark| !is_rival(mark)).chain(best).collect()
    }

    /// What stands beside the board in place of the usual buttons. It gives way to a prompt that
    /// cannot wait.
    pub fn study_panel(&self) -> Option<StudyPanel> {
        let analysis = self.analysis_on_show().cloned().map(StudyPanel::Analysis);
        let is_exercising = self.arbiter.cursor().is_exercising();
        let panel = analysis
            .or_else(|| Some(StudyPanel::Review { review: self.review.clone()?, is_exercising }))?;
        let is_urgent = self.arbiter.question().is_some()
            || matches!(self.prompt(), Some(Prompt::Mended(_) | Prompt::Drawing(_)));
        (!is_urgent).then_some(panel)
    }
}
