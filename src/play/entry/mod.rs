//! Entering a move: a selection, a promotion or typed text in; a legal move or a refusal out.
//!
//! Nothing here plays the move. That is for whoever owns the line: a game, an exercise or a draft.

mod move_list;
mod pointing;
mod turn;
mod typing;
mod view;

pub use move_list::MoveList;
pub use turn::{TouchRule, Turn, must_move};
pub use typing::{QUOTED_CHARS, nothing_taken, read_move};

use super::feedback::Refusable;
use super::{Command, Event, Feedback, Message, Notice};
use crate::game::History;
use crate::rules::{Color, Move, Reason, Refusal, Role, Square};
use pointing::RefusedTap;

/// A move that is on its way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveEntry {
    selected: Option<Square>,
    /// A pawn's move that waits for the choice of a piece.
    promotion: Option<Move>,
    refused_tap: Option<RefusedTap>,
}

/// What comes of an entry that is not refused.
pub enum Entered {
    /// With a remark on the way it was typed, if one is due.
    Move(Move, Option<Message>),
    /// No move yet, but a piece was picked up or put back, or a promotion is asked about.
    Said(Feedback),
}

impl MoveEntry {
    /// Takes a command that [enters a move](Command::enters_move), or cancels one.
    pub(super) fn apply(&mut self, command: &Command, turn: &mut Turn) -> Refusable<Entered> {
        let last_tap = self.refused_tap.take();
        let waiting = self.promotion.take_if(|_| command.is_pointing());
        match *command {
            // The second half of a double tap does not call a promotion off.
            Command::Touch(square) if let Some(pawn) = waiting.filter(|pawn| pawn.to == square) => {
                self.try_move(pawn, turn)
            }
            Command::Move(ref typed) => self.read(typed, turn),
            Command::Play(tried) => self.try_move(tried, turn),
            Command::Touch(square) => self.point_at(square, last_tap, turn, MoveEntry::touch),
            Command::Lift(square) => self.select(square, turn),
            Command::Drop(square) => self.point_at(square, None, turn, MoveEntry::drop_on),
            Command::Promote(role) => self.promote(role, turn),
            Command::Cancel if self.has_piece_in_hand() => Ok(self.put_back(turn)),
            _ => Err(Notice::NothingAsked.into()),
        }
    }

    /// The side whose pawn waits to become a piece, at the end of this line.
    pub fn promoting(&self, line: &History) -> Option<Color> {
        self.promotion.map(|_| line.last_position().turn())
    }

    /// A pawn that waits to be promoted counts too.
    pub fn has_piece_in_hand(&self) -> bool {
        self.selected.is_some() || self.promotion.is_some()
    }

    /// The move has been made, or the position has gone.
    pub fn clear(&mut self) {
        *self = MoveEntry::default();
    }

    /// The player has done something else, which leaves only the selection.
    pub fn interrupt(&mut self) {
        (self.promotion, self.refused_tap) = (None, None);
    }

    fn try_move(&mut self, tried: Move, turn: &Turn) -> Refusable<Entered> {
        turn.ensure_open()?;
        match turn.position().judge(tried) {
            Ok(legal) => Ok(Entered::Move(legal, None)),
            Err(refusal) => self.refuse_or_ask(refusal, turn.line),
        }
    }

    /// A wrong choice leaves the pawn waiting.
    fn promote(&mut self, role: Role, turn: &Turn) -> Refusable<Entered> {
        turn.ensure_open()?;
        let tried = self.promotion.ok_or(Notice::NothingAsked)?;
        self.try_move(Move { promotion: Some(role), ..tried }, turn)
    }

    fn refuse_or_ask(&mut self, refusal: Refusal, line: &History) -> Refusable<Entered> {
        self.selected = None;
        if refusal.reason != Reason::PromotionNeeded {
            return Err(illegal(line, refusal));
        }
        self.promotion = Some(Move::new(refusal.from, refusal.to));
        Ok(Entered::Said(Feedback::note(Message::Illegal(*line.last_position(), refusal))))
    }

    /// To put a touched piece down does not free the player.
    fn put_back(&mut self, turn: &Turn) -> Entered {
        self.clear();
        let reminder = turn.ensure_untouched().err().unwrap_or_default();
        let feedback = Feedback::new(Event::Handled, Notice::PutBack).marked(reminder.marks);
        Entered::Said(feedback.and_all(reminder.messages))
    }
}

fn illegal(line: &History, refusal: Refusal) -> Feedback {
    Feedback::illegal(line.last_position(), line.with_hindsight(refusal))
}
