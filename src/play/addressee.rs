//! Whom a message is for.

use super::{Advice, Message, Notice};
use crate::rules::{Color, Reason};

impl Message {
    /// The player who must answer it, has asked for it, or is told the answer to their own
    /// question. `None` is for both: nobody can tell whose hand made a refused move.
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
            Message::Illegal(position, refusal) if refusal.reason == Reason::PromotionNeeded => {
                Some(position.turn())
            }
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
