//! What a click, a drag and a drop mean.

use std::time::Duration;

use super::feedback::Attempt;
use super::{Arbiter, Feedback, Notice, Question, queries, turn};
use crate::rules::{Move, Square};

/// The refusal of the last tap or drop, and where that was.
#[derive(Clone, Debug)]
pub(super) struct RefusedTap {
    square: Square,
    refusal: Feedback,
}

impl Arbiter {
    /// With nothing in hand, a tap on an empty square, or on the same square again, belongs to
    /// the try that was just refused. That reason stands.
    pub(super) fn point_at(
        &mut self,
        square: Square,
        last: Option<RefusedTap>,
        gesture: impl FnOnce(&mut Arbiter) -> Attempt,
    ) -> Attempt {
        let is_empty = self.shown_position().board().piece_at(square).is_none();
        let is_sequel = |last: &RefusedTap| is_empty || last.square == square;
        if let Some(last) = last.filter(|last| self.selected.is_none() && is_sequel(last)) {
            return Err(self.refused_tap.insert(last).refusal.clone());
        }
        let is_a_try = self.selected.is_some() || !is_empty;
        gesture(self).inspect_err(|refusal| {
            self.refused_tap = is_a_try.then(|| RefusedTap { square, refusal: refusal.clone() });
        })
    }

    pub(super) fn touch(&mut self, square: Square, now: Duration) -> Attempt {
        let Some(from) = self.selected else { return self.pick_up(square) };
        if from == square {
            self.selected = None;
            return Ok(self.put_back());
        }
        let is_own = self.shown_position().own_role(square).is_ok();
        let is_playable = turn::ensure_playable(&self.game, &self.cursor).is_ok();
        if !is_playable || (is_own && !self.is_castling_partner(square)) {
            return self.pick_up(square);
        }
        // A rook that cannot castle just now says why, and is picked up like any other piece.
        self.try_move(Move::new(from, square), now)
            .inspect_err(|_| self.selected = self.touched().or(is_own.then_some(square)))
    }

    /// If that is refused, a piece that has to move is in hand again.
    fn pick_up(&mut self, square: Square) -> Attempt {
        self.select(square).inspect_err(|_| self.selected = self.touched())
    }

    pub(super) fn select(&mut self, square: Square) -> Attempt {
        self.selected = None;
        let position = self.shown_position();
        // At mate or stalemate the pieces can still be asked why they are stuck.
        let is_frozen = position.count_legal_moves() == 0;
        if !(is_frozen && position.own_role(square).is_ok()) {
            turn::ensure_playable(&self.game, &self.cursor)?;
        }
        let mut feedback = queries::moves_of(position, square)?;
        let offer = self.game.offer();
        self.lay_hand_on(square)?;
        if let Some(by) = offer.filter(|_| self.game.offer().is_none()) {
            feedback = feedback.and(Notice::DrawDeclined { by: !by });
        }
        self.selected = Some(square);
        Ok(feedback)
    }

    pub(super) fn drop_on(&mut self, square: Square, now: Duration) -> Attempt {
        if let Some(from) = self.selected.take() {
            return self.try_move(Move::new(from, square), now);
        }
        turn::ensure_playable(&self.game, &self.cursor)?;
        Ok(self.put_back())
    }

    /// A pawn that waits to be promoted counts too.
    pub fn has_piece_in_hand(&self) -> bool {
        self.selected.is_some() || matches!(self.question, Some(Question::Promotion(_)))
    }

    /// Whether the king is selected, and this is a rook that it has the right to castle with.
    pub(super) fn is_castling_partner(&self, square: Square) -> bool {
        let (position, us) = (self.shown_position(), self.shown_position().turn());
        self.selected == Some(position.king(us)) && position.castling_rooks(us).contains(square)
    }
}
