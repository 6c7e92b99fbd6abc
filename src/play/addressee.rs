//! Whom a message is for.

use super::{Advice, Message, Notice};
use crate::notation::MoveError;
use crate::rules::{Color, Reason, Refusal};

impl Message {
    /// The player who must answer it, has asked for it, or has tried the move that it refuses.
    /// `None` is for both: nobody can tell whose hand was on a piece of the side that waits.
    pub fn addressee(&self) -> Option<Color> {
        match *self {
            Message::Addressed(_, player) | Message::Notice(Notice::ConfirmResignation(player)) => {
                Some(player)
            }
            Message::Notice(
                Notice::AskTakeBack { by }
                | Notice::NoTakeBack { by }
                | Notice::DrawOffered { by }
                | Notice::DrawDeclined { by },
            ) => Some(!by),
            Message::ClaimAvailable { position, .. } => Some(position.turn()),
            Message::Illegal(_, Refusal { reason: Reason::OpponentsPiece, .. })
            | Message::Unreadable(_, _, MoveError::NotAMove) => None,
            Message::Illegal(position, _)
            | Message::Stuck(position, ..)
            | Message::Unreadable(position, ..) => Some(position.turn()),
            Message::Advice(ref advice) => advice.addressee(),
            _ => None,
        }
    }
}

impl Advice {
    fn addressee(&self) -> Option<Color> {
        match self {
            Advice::HintIdea(before, _)
            | Advice::Blunder(before, _)
            | Advice::Retried(before, _) => Some(before.turn()),
            Advice::HintPiece(hinted) | Advice::HintMove(hinted) => Some(hinted.before.turn()),
            Advice::Threat(theirs, _) | Advice::Danger(theirs, _) => Some(!theirs.turn()),
            _ => None,
        }
    }
}
