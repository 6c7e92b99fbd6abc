//! The three cases in which counting the men proves that a side cannot mate.

use crate::rules::{Board, Color, Role, SquareSet};

pub fn is_too_little(board: &Board, winner: Color) -> bool {
    let men = board.side(winner) - board.role(Role::King);
    let (knights, bishops) = (board.role(Role::Knight), board.role(Role::Bishop));
    if men.is_empty() {
        return true;
    }
    if (men - knights).is_empty() {
        // A lone knight needs a man to hem the king in. A queen there could always take it.
        let blockers = board.side(!winner) - board.role(Role::King) - board.role(Role::Queen);
        return !men.has_several() && blockers.is_empty();
    }
    let on_both_colors = bishops.meets(SquareSet::LIGHT) && bishops.meets(!SquareSet::LIGHT);
    (men - bishops).is_empty() && !on_both_colors && (knights | board.role(Role::Pawn)).is_empty()
}
