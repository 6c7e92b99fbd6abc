//! What a click, a drag and a drop mean.

use std::time::Duration;

use super::table::Answer;
use super::{Reply, Table, marks};
use crate::rules::{Move, Position, Refusal, Square};
use crate::text::{self, Notice};

impl Table {
    pub(super) fn touch(&mut self, square: Square, now: Duration) -> Answer {
        let Some(from) = self.selected else { return self.select(square) };
        if from == square {
            self.selected = None;
            return Ok(Reply::note(Notice::PutBack.text()));
        }
        let is_own = self.shown_position().own_role(square).is_ok();
        if self.ensure_playable().is_err() || (is_own && !self.is_castling_partner(square)) {
            return self.select(square);
        }
        // A rook that cannot castle just now says why, and is picked up like any other piece.
        self.try_move(Move::new(from, square), now)
            .inspect_err(|_| self.selected = is_own.then_some(square))
    }

    pub(super) fn select(&mut self, square: Square) -> Answer {
        self.selected = None;
        let position = self.shown_position();
        // At mate or stalemate the pieces can still be asked why they are stuck.
        let is_frozen = position.count_legal_moves() == 0;
        if !(is_frozen && position.own_role(square).is_ok()) {
            self.ensure_playable()?;
        }
        let reply = moves_of(position, square)?;
        self.selected = Some(square);
        Ok(reply)
    }

    pub(super) fn drop_on(&mut self, square: Square, now: Duration) -> Answer {
        match self.selected.take() {
            Some(from) => self.try_move(Move::new(from, square), now),
            None => self.ensure_playable().map(|()| Reply::note(Notice::PutBack.text())),
        }
    }

    /// Whether the king is selected, and this is a rook that it has the right to castle with.
    pub(super) fn is_castling_partner(&self, square: Square) -> bool {
        let (position, us) = (self.shown_position(), self.shown_position().turn());
        self.selected == Some(position.king(us)) && position.castling_rooks(us).contains(square)
    }
}

/// Where the piece on a square can go, or why it can go nowhere.
pub(super) fn moves_of(position: &Position, square: Square) -> Answer {
    if let Err(reason) = position.own_role(square) {
        return Err(Reply::explaining(position, Refusal { from: square, to: square, reason }));
    }
    Ok(match position.stuck(square) {
        Some(stuck) => Reply {
            marks: marks::of_stuck(position, square, &stuck),
            ..Reply::note(text::stuck(position, square, &stuck))
        },
        None => Reply::note(text::destinations(position, square)),
    })
}
