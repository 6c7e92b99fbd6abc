//! The board at the end of a line, with the move that is on its way.

use super::MoveEntry;
use crate::game::History;
use crate::play::{BoardView, PlayedMove};
use crate::rules::{Move, Position, Square, SquareSet, Variant};

impl MoveEntry {
    /// `start` is where the next move is made from, if one may be. With a try on the board, that
    /// is not the end of the line.
    pub fn board_view(&self, line: &History, start: Option<&Position>) -> BoardView {
        let position = line.last_position();
        let (board, us) = (*position.board(), position.turn());
        let start = start.filter(|start| start.count_legal_moves() > 0);
        let last = PlayedMove::last_of(line).filter(|last| !last.played.is_null());
        BoardView {
            board,
            movable: start.map_or(SquareSet::EMPTY, |start| {
                start.board().side(start.turn()) & board.side(start.turn())
            }),
            selected: self.selected,
            stars: SquareSet::EMPTY,
            legal: self
                .selected
                .map_or(SquareSet::EMPTY, |from| places_to_point_at(position, from)),
            landings: position
                .castling_rooks(us)
                .filter(|rook| self.is_castling_partner(position, rook)),
            last_move: last.map_or(SquareSet::EMPTY, |PlayedMove { before, played }| {
                SquareSet::of(played.from) | SquareSet::of(before.facts(played).lands_on)
            }),
            check: position.king(us).filter(|_| position.is_check()),
        }
    }
}

/// The rules know castling as the king going to its rook. Players mostly point at the square
/// where the king lands; in Chess960 that may be a plain step away, so the rook is offered too.
fn places_to_point_at(position: &Position, from: Square) -> SquareSet {
    let mut places = position.destinations(from);
    for rook in places & position.castling_rooks(position.turn()) {
        let landing = position.facts(Move::new(from, rook)).lands_on;
        if position.variant() != Variant::Chess960 {
            places -= SquareSet::of(rook);
        }
        if position.castling_meant(landing).is_some() {
            places |= SquareSet::of(landing);
        }
    }
    places
}
