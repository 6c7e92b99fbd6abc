//! How a draft ends: in a set, or else in the bin.

use super::{DraftScreen, DraftSource};
use crate::learn::{Exercise, SetChange};
use crate::page::editor::EditorScreen;
use crate::page::sets::{SetsAction, TeachingNews};
use crate::page::{Action, Announcement, Context, Screen, SheetName};
use crate::play::PageNotice;

impl DraftScreen {
    pub(super) fn save(&self, cx: &mut Context) {
        let Some(exercise) = self.exercise() else { return };
        let DraftSource::Set(id, original) = &self.source else {
            return cx.send(SetsAction::AddDrafted(exercise).into());
        };
        self.leave(None, cx);
        let correction = SetChange::Correct([Exercise::clone(original), exercise].into());
        cx.send(SetsAction::Change(*id, correction).into());
    }

    pub(super) fn cancel(&self, cx: &mut Context) {
        let Some(work) = self.exercise().filter(|exercise| self.is_work(exercise)) else {
            return self.leave(None, cx);
        };
        self.leave(Some(PageNotice::DraftInBin), cx);
        let DraftSource::Set(id, original) = &self.source else {
            return cx.send(SetsAction::DropDrafted(work).into());
        };
        cx.send(SetsAction::DropCorrection(*id, [Exercise::clone(original), work].into()).into());
        cx.send(SetsAction::Tell(TeachingNews::CorrectionDropped).into());
    }

    pub(super) fn leave(&self, notice: Option<PageNotice>, cx: &mut Context) {
        match self.source {
            DraftSource::Game => cx.send(Action::Leave(notice)),
            DraftSource::Editor(setup, purpose) => {
                cx.enter(Screen::Editor(EditorScreen::resume(setup, purpose, cx)));
                notice.into_iter().for_each(|notice| cx.say(Announcement::note(notice)));
            }
            DraftSource::Set(id, _) => {
                cx.send(Action::Leave(None));
                cx.send(Action::Show(SheetName::EditSet(id)));
            }
        }
    }

    /// `None` until a move has been played.
    fn exercise(&self) -> Option<Exercise> {
        let drafted = self.draft.exercise(&self.caption)?;
        let DraftSource::Set(_, original) = &self.source else { return Some(drafted) };
        let mut corrected = original.corrected(drafted.solutions);
        corrected.set_caption(&drafted.caption);
        Some(corrected)
    }

    fn is_work(&self, exercise: &Exercise) -> bool {
        match &self.source {
            DraftSource::Set(_, original) => *exercise != **original,
            _ => exercise.solutions != self.offered || !exercise.caption.is_empty(),
        }
    }
}
