//! The position editor's state, while it stands in for the table.

use super::{Announcement, Gesture, PageNotice, PointerKind, ProblemDraft};
use crate::play::{BoardView, Edit, Editor};

/// The editor has a message of its own, so that the game's is still there afterwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Editing {
    pub editor: Editor,
    pub message: Announcement,
    /// While there is one, the board takes the moves of its solution.
    pub draft: Option<ProblemDraft>,
    /// The editor was opened for the draft alone, and closes with it.
    pub(super) is_from_game: bool,
}

impl Editing {
    pub(super) fn new(editor: Editor, hand: PointerKind) -> Editing {
        let message = Announcement::note(PageNotice::EditorHelp(hand));
        Editing { editor, message, draft: None, is_from_game: false }
    }

    pub fn board_view(&self) -> BoardView {
        self.draft.as_ref().map_or_else(|| self.editor.board_view(), ProblemDraft::board_view)
    }

    /// Whether there is nothing to cancel.
    pub(super) fn is_at_rest(&self) -> bool {
        self.board_view().selected.is_none()
            && self.draft.as_ref().and_then(ProblemDraft::promoting).is_none()
    }

    pub(super) fn point(&mut self, gesture: Gesture) {
        match &mut self.draft {
            Some(_) if matches!(gesture, Gesture::Stroke(..)) => {}
            Some(draft) => self.message = draft.apply(gesture.command(), None).into(),
            None => self.apply(gesture.edit()),
        }
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        self.message = Announcement::from(self.editor.apply(edit));
    }

    /// Says whether the position can be played. If it cannot, the message says why.
    pub(super) fn confirm(&mut self) -> bool {
        let Err(refusal) = self.editor.position() else { return true };
        self.message = Announcement::from(refusal);
        false
    }
}

impl Gesture {
    pub(super) fn edit(self) -> Edit {
        match self {
            Gesture::Touch(square) => Edit::Touch(square),
            Gesture::Lift(square) => Edit::Lift(square),
            Gesture::Drop(target) => Edit::Drop(target),
            Gesture::Cancel | Gesture::Stroke(..) => Edit::PutBack,
        }
    }
}
