//! A guess at how far a position is from a helped mate. It only orders the search, so a bad
//! guess costs time and never truth.

use crate::rules::{Board, Color, Position, Role, Square, SquareSet};

pub fn distance_from_mate(position: &Position, winner: Color) -> u32 {
    let board = position.board();
    let Some((own_king, king)) = position.king(winner).zip(position.king(!winner)) else {
        return 0;
    };
    let majors = (board.role(Role::Queen) | board.role(Role::Rook)) & board.side(winner);
    let pawns = board.pieces(Role::Pawn.of(winner));
    let hunters = distances(board.side(winner) - pawns, king).min(24);
    let king_gap = u32::from(own_king.distance(king));

    if !majors.is_empty() {
        let flights = Role::King.of(!winner).reach(king, SquareSet::EMPTY) - board.side(!winner);
        return 2 * flights.len() + hunters + king_gap + 2 * board.side(!winner).len();
    }
    if !pawns.is_empty() {
        return 100 + 8 * steps_to_promote(board, winner) + 2 * board.side(!winner).len();
    }
    // Minor pieces mate in a corner, with the loser's own men in the way.
    let blockers = board.side(!winner) - board.role(Role::Pawn) - board.role(Role::King);
    let blocker_gap = match blockers.nearest_to(king) {
        Some(blocker) => u32::from(blocker.distance(king)),
        None => 8 + 2 * steps_to_promote(board, !winner),
    };
    let queens = board.pieces(Role::Queen.of(!winner)).len();
    200 + 4 * corner_gap(board, winner, king)
        + 2 * king_gap
        + hunters
        + 2 * blocker_gap
        + 12 * queens
}

fn distances(men: SquareSet, target: Square) -> u32 {
    men.into_iter().map(|man| u32::from(man.distance(target))).sum()
}

/// For the pawn with the best prospects. A man in its way counts as several steps.
fn steps_to_promote(board: &Board, color: Color) -> u32 {
    let steps = |pawn: Square| {
        let goal = Square::new(pawn.file(), (!color).back_rank());
        let path = crate::rules::lines::between(pawn, goal) | SquareSet::of(goal);
        path.len() + 3 * (path & board.occupied()).len()
    };
    board.pieces(Role::Pawn.of(color)).into_iter().map(steps).min().unwrap_or(0)
}

/// How far the king is from a corner that the winner's pieces can attack.
fn corner_gap(board: &Board, winner: Color, king: Square) -> u32 {
    const CORNERS: SquareSet = SquareSet(0x8100_0000_0000_0081);
    let bishops = board.pieces(Role::Bishop.of(winner));
    let corners = match bishops.first() {
        Some(bishop) if SquareSet::LIGHT.contains(bishop) => CORNERS & SquareSet::LIGHT,
        Some(_) => CORNERS - SquareSet::LIGHT,
        None => CORNERS,
    };
    corners.nearest_to(king).map_or(0, |corner| u32::from(corner.distance(king)))
}
