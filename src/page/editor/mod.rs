//! The screen on which a position is set up.

#[cfg(test)]
mod tests;

use super::sets::SetsAction;
use super::{Action, Announcement, Context, Gesture, Input, ScreenPlace, SheetName};
use crate::learn::SetId;
use crate::play::{Edit, Editor, PageNotice};
use crate::rules::{Position, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct EditorScreen {
    pub editor: Editor,
    pub message: Announcement,
    pub purpose: EditorPurpose,
}

/// What the position is set up for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorPurpose {
    Game,
    /// An exercise of the set that the teacher came from.
    Set,
}

#[derive(Clone, Copy, Debug)]
pub enum EditorAction {
    /// With the position on the table.
    Open,
    Edit(Edit),
    /// On to the choices for a new game, if the position can be played.
    Play,
    Cancel,
}

impl EditorScreen {
    pub(super) fn new(position: &Position, purpose: EditorPurpose, cx: &Context) -> EditorScreen {
        EditorScreen::resume(Editor::new(position).setup(), purpose, cx)
    }

    pub(super) fn resume(setup: Setup, purpose: EditorPurpose, cx: &Context) -> EditorScreen {
        let message = Announcement::note(PageNotice::EditorHelp(cx.hand));
        EditorScreen { editor: Editor::resume(setup), message, purpose }
    }

    /// `set` is where a drafted exercise goes.
    pub(super) fn place(&self, set: Option<SetId>) -> ScreenPlace {
        let editor = self.editor.setup();
        match self.purpose {
            EditorPurpose::Game => ScreenPlace::Editor(editor),
            EditorPurpose::Set => ScreenPlace::EditorForSet { editor, set },
        }
    }

    pub(super) fn take(&mut self, input: Input) {
        let Input::Gesture(gesture) = input else { return };
        self.edit(match gesture {
            Gesture::Touch(square) => Edit::Touch(square),
            Gesture::Lift(square) => Edit::Lift(square),
            Gesture::Drop(target) => Edit::Drop(target),
            Gesture::Cancel | Gesture::Stroke(..)
                if self.editor.board_view().selected.is_none() =>
            {
                return;
            }
            Gesture::Cancel | Gesture::Stroke(..) => Edit::PutBack,
        });
    }

    pub(super) fn update(&mut self, action: EditorAction, cx: &mut Context) {
        match action {
            EditorAction::Open => {}
            EditorAction::Edit(edit) => self.edit(edit),
            EditorAction::Play => match self.editor.position() {
                Ok(_) => cx.send(Action::Show(SheetName::NewGame(None))),
                Err(refusal) => self.message = refusal.into(),
            },
            EditorAction::Cancel => {
                cx.send(Action::Leave(None));
                if self.purpose == EditorPurpose::Set {
                    cx.send(SetsAction::ShowDestination.into());
                }
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.message = self.editor.apply(edit).into();
    }
}
