//! King safety: how hard one side presses on the other's king.

use super::pieces::{Attacks, PIECES};
use super::{Accumulator, Term};
use crate::rules::{Color, Position, Role, SquareSet};

#[inline(always)]
pub fn count(
    position: &Position,
    us: Color,
    ours: &Attacks,
    theirs: &Attacks,
    accumulator: &mut impl Accumulator,
) {
    let Some(king) = position.king(!us) else { return };
    let board = position.board();
    let has_queen = !board.pieces(Role::Queen.of(us)).is_empty();
    let weak = (theirs.by(Role::King) & ours.all) - theirs.twice;
    accumulator.add(us, Term::KingAttackers, ours.king_attackers.min(4), has_queen.into());
    accumulator.add(us, Term::WeakSquare, has_queen.into(), weak.len() as i32);

    let safe = (!theirs.all | (weak & ours.twice)) - board.side(us);
    let from_king = |role: Role| role.of(us).reach(king, board.occupied());
    let (diagonal, straight) = (from_king(Role::Bishop), from_king(Role::Rook));
    let checks: [SquareSet; 4] = [from_king(Role::Knight), diagonal, straight, diagonal | straight];
    for (case, (&role, squares)) in PIECES.iter().zip(checks).enumerate() {
        accumulator.add(us, Term::SafeCheck, case, (squares & safe).meets(ours.by(role)).into());
    }
}
