//! Where a move is entered, and within which limits.

use crate::game::History;
use crate::notation::Alphabet;
use crate::play::feedback::Refusable;
use crate::play::{Feedback, Mark, Notice};
use crate::rules::{Position, Square};

pub struct Turn<'a> {
    /// The move is made at its end.
    pub line: &'a History,
    pub alphabet: Option<Alphabet>,
    /// Why no move may be made just now.
    pub bar: Option<Feedback>,
    /// An entry that touches a piece notes it here.
    pub touch: TouchRule,
}

/// Touch-move (Article 4): a piece that has been touched must move, if it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchRule {
    Off,
    Untouched,
    Touched(Square),
}

impl<'a> Turn<'a> {
    /// With no limits but the rules of movement.
    pub fn free(line: &'a History, alphabet: Option<Alphabet>) -> Turn<'a> {
        Turn { line, alphabet, bar: None, touch: TouchRule::Off }
    }

    pub fn position(&self) -> &'a Position {
        self.line.last_position()
    }

    /// The piece that has to move.
    pub fn touched(&self) -> Option<Square> {
        if let TouchRule::Touched(square) = self.touch { Some(square) } else { None }
    }

    pub(in crate::play) fn ensure_open(&self) -> Refusable<()> {
        self.bar.clone().map_or(Ok(()), Err)
    }

    pub(in crate::play) fn ensure_untouched(&self) -> Refusable<()> {
        self.touched().map_or(Ok(()), |square| Err(must_move(self.position(), square)))
    }

    pub(in crate::play) fn ensure_may_move(&self, from: Square) -> Refusable<()> {
        if self.touched() == Some(from) { Ok(()) } else { self.ensure_untouched() }
    }

    /// Refuses if another piece has to move. Otherwise this one now has to, if the rule applies
    /// and the piece has a move.
    pub(super) fn lay_hand_on(&mut self, square: Square) -> Refusable<()> {
        if self.position().own_role(square).is_err() {
            return Ok(());
        }
        self.ensure_may_move(square)?;
        if self.touch == TouchRule::Untouched && !self.position().destinations(square).is_empty() {
            self.touch = TouchRule::Touched(square);
        }
        Ok(())
    }
}

pub fn must_move(position: &Position, square: Square) -> Feedback {
    let piece = position.board().role_at(square);
    Feedback::refusal(Notice::MustMove(piece, square)).marked(vec![Mark::Ring(square)])
}
