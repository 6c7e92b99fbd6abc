//! The position editor's state, and its reducer.

use super::{Choice, Gesture, Hand, Message, Sheet};
use crate::notation::fen;
use crate::play::{Edit, Editor, Reply};
use crate::rules::Position;
use crate::text::page;

#[derive(Clone, Debug)]
pub struct Editing {
    pub editor: Editor,
    pub message: Message,
}

impl Editing {
    pub fn new(text: &str, hand: Hand) -> Editing {
        // It is Chess960 only if its castling rights need that.
        let position =
            fen::read(text, fen::plainest_variant(text)).unwrap_or_else(|_| Position::standard());
        let help = if hand == Hand::Finger { page::EDITOR_TAP } else { page::EDITOR_CLICK };
        Editing {
            editor: Editor::new(&position),
            message: Message::new(Reply::note(help.to_owned())),
        }
    }

    pub fn after(&self, edit: Edit) -> Editing {
        let mut editor = self.editor;
        let message = Message::new(editor.apply(edit));
        Editing { editor, message }
    }

    /// On to the choices for a new game, if the position can be played.
    pub fn choice(&self) -> Option<Choice> {
        let position = self.editor.position().ok()?;
        Some(Choice::Show(Sheet::NewGame(Some(fen::write(&position).into()))))
    }
}

impl Gesture {
    pub fn edit(self) -> Edit {
        match self {
            Gesture::Touch(square) => Edit::Touch(square),
            Gesture::Lift(square) => Edit::Lift(square),
            Gesture::Drop(target) => Edit::Drop(target),
            Gesture::Cancel | Gesture::Stroke(..) => Edit::PutBack,
        }
    }
}
