//! Endgames that a sum of weights misjudges.

use crate::rules::{Board, Color, Position, Role, Square, SquareSet};

/// Kings, and at most one knight or bishop.
pub fn is_insufficient_material(board: &Board) -> bool {
    (board.role(Role::Pawn) | board.role(Role::Rook) | board.role(Role::Queen)).is_empty()
        && board.occupied().len() <= 3
}

/// What the leader's lead is really worth.
pub fn scale(position: &Position, leader: Color, lead: i32) -> i32 {
    let board = position.board();
    if board.pieces(Role::Pawn.of(leader)).is_empty() && seldom_mates(board, leader) {
        lead / 8
    } else if has_opposite_colored_bishops(board) {
        lead / 2
    } else if board.side(!leader).has_several() {
        lead
    } else {
        lead + mop_up(position, leader)
    }
}

/// Without a pawn, it takes about a rook more, and two knights will not do.
fn seldom_mates(board: &Board, leader: Color) -> bool {
    let others = board.side(leader) - board.role(Role::Knight);
    board.material(leader) - board.material(!leader) <= 3
        || (!others.has_several() && board.material(leader) <= 6)
}

fn has_opposite_colored_bishops(board: &Board) -> bool {
    let bishops = board.role(Role::Bishop);
    let is_split = |part: SquareSet| (bishops & part).len() == 1 && (bishops - part).len() == 1;
    board.occupied() == bishops | board.role(Role::Pawn) | board.role(Role::King)
        && is_split(SquareSet::LIGHT)
        && is_split(board.side(Color::White))
}

/// A bare king is mated at the edge, with the other king close by.
fn mop_up(position: &Position, leader: Color) -> i32 {
    let Some((king, bare)) = position.king(leader).zip(position.king(!leader)) else { return 0 };
    let board = position.board();
    let bishops = board.role(Role::Bishop);
    let has_only_minors =
        board.occupied() == bishops | board.role(Role::Knight) | board.role(Role::King);
    let push = match (bishops.meets(SquareSet::LIGHT), bishops.meets(!SquareSet::LIGHT)) {
        (true, false) if has_only_minors => push_to_corner(bare, Square::wrapping(7)),
        (false, true) if has_only_minors => push_to_corner(bare, Square::wrapping(0)),
        _ => push_to_edge(bare),
    };
    push - 14 * manhattan_distance(king, bare)
}

fn push_to_edge(bare: Square) -> i32 {
    let outward = |index: u8| i32::from(index.max(7 - index));
    30 * (outward(bare.file().index()) + outward(bare.rank().index()))
}

/// Bishop and knight force mate only in a `corner` of the bishop's colour, or the one opposite.
/// This grows with each step from the long diagonal that lies midway between those two.
fn push_to_corner(bare: Square, corner: Square) -> i32 {
    120 * (7 - manhattan_distance(bare, corner)).abs()
}

fn manhattan_distance(from: Square, to: Square) -> i32 {
    let (files, ranks) = from.offset_to(to);
    i32::from(files.abs() + ranks.abs())
}
