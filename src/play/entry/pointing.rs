//! What a click, a drag and a drop mean.

use super::{Entered, MoveEntry, Turn};
use crate::play::feedback::Refusable;
use crate::play::{Event, Feedback, QueryAnswer, queries};
use crate::rules::{Move, Position, Role, Square};

/// The refusal of the last tap or drop, and where that was.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct RefusedTap {
    square: Square,
    refusal: Feedback,
}

impl MoveEntry {
    /// With nothing in hand, a tap on an empty square, or on the same square again, belongs to
    /// the try that was just refused. That reason stands.
    pub(super) fn point_at(
        &mut self,
        square: Square,
        last: Option<RefusedTap>,
        turn: &mut Turn,
        gesture: fn(&mut MoveEntry, Square, &mut Turn) -> Refusable<Entered>,
    ) -> Refusable<Entered> {
        let is_empty = turn.position().board().piece_at(square).is_none();
        let is_second_tap = |last: &RefusedTap| is_empty || last.square == square;
        if let Some(last) = last.filter(|last| self.selected.is_none() && is_second_tap(last)) {
            return Err(self.refused_tap.insert(last).refusal.clone());
        }
        let is_a_try = self.selected.is_some() || !is_empty;
        gesture(self, square, turn).inspect_err(|refusal| {
            self.refused_tap = is_a_try.then(|| RefusedTap { square, refusal: refusal.clone() });
        })
    }

    pub(super) fn touch(&mut self, square: Square, turn: &mut Turn) -> Refusable<Entered> {
        let Some(from) = self.selected else { return self.pick_up(square, turn) };
        if from == square {
            return Ok(self.put_back(turn));
        }
        let is_own = turn.position().own_role(square).is_ok();
        if turn.bar.is_some() || (is_own && !self.is_castling_partner(turn.position(), square)) {
            return self.pick_up(square, turn);
        }
        // A rook that cannot castle just now says why, and is picked up like any other piece.
        self.try_move(Move::new(from, square), turn)
            .inspect_err(|_| self.selected = turn.touched().or(is_own.then_some(square)))
    }

    /// If that is refused, a piece that has to move is in hand again.
    fn pick_up(&mut self, square: Square, turn: &mut Turn) -> Refusable<Entered> {
        self.select(square, turn).inspect_err(|_| self.selected = turn.touched())
    }

    pub(super) fn select(&mut self, square: Square, turn: &mut Turn) -> Refusable<Entered> {
        self.selected = None;
        let position = turn.position();
        // At mate or stalemate the pieces can still be asked why they are stuck.
        let is_frozen = position.count_legal_moves() == 0;
        if !(is_frozen && position.own_role(square).is_ok()) {
            turn.ensure_open()?;
        }
        let feedback = queries::moves_of(position, square, QueryAnswer::InHand)?;
        turn.lay_hand_on(square)?;
        self.selected = Some(square);
        Ok(Entered::Said(Feedback { event: Event::Handled, ..feedback }))
    }

    pub(super) fn drop_on(&mut self, square: Square, turn: &mut Turn) -> Refusable<Entered> {
        if let Some(from) = self.selected.take() {
            return self.try_move(Move::new(from, square), turn);
        }
        turn.ensure_open()?;
        Ok(self.put_back(turn))
    }

    /// Whether the king is selected, and this is a rook that it has the right to castle with.
    pub(super) fn is_castling_partner(&self, position: &Position, square: Square) -> bool {
        let us = position.turn();
        let holds_king =
            self.selected.is_some_and(|held| position.own_role(held) == Ok(Role::King));
        holds_king && position.castling_rooks(us).contains(square)
    }
}
