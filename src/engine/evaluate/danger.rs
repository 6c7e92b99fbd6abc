//! What one side threatens: the other's king, and its men.

use super::pieces::{Attacks, PIECES};
use super::{Tally, Term};
use crate::rules::{Color, Pawn, Position, Role, SquareSet};

#[inline(always)]
pub fn count(
    position: &Position,
    us: Color,
    ours: &Attacks,
    theirs: &Attacks,
    tally: &mut impl Tally,
) {
    count_siege(position, us, ours, theirs, tally);

    let board = position.board();
    let (pawns, enemies) = (board.role(Role::Pawn), board.side(!us) - board.role(Role::King));
    let minors = ours.by(Role::Knight) | ours.by(Role::Bishop);
    for (attacker, attacked) in
        [ours.by(Role::Pawn), minors, ours.by(Role::Rook)].iter().enumerate()
    {
        for (victim, &role) in PIECES.iter().enumerate() {
            let is_attacked = attacked.meets(enemies & board.role(role));
            tally.add(us, Term::Threat, 4 * attacker + victim, is_attacked.into());
        }
    }
    let loose = (enemies & ours.all) - theirs.all;
    tally.add(us, Term::Loose, 0, (loose & pawns).len() as i32);
    tally.add(us, Term::Loose, 1, (loose - pawns).len() as i32);
    let steps = (pawns & board.side(us)).forward(us) - board.occupied() - theirs.by(Role::Pawn);
    let safe_steps = steps & (ours.all | !theirs.all);
    tally.add(us, Term::PawnPush, 0, Pawn::attacks(safe_steps, us).meets(enemies - pawns).into());
}

#[inline(always)]
fn count_siege(
    position: &Position,
    us: Color,
    ours: &Attacks,
    theirs: &Attacks,
    tally: &mut impl Tally,
) {
    let (board, king) = (position.board(), position.king(!us));
    let has_queen = !board.pieces(Role::Queen.of(us)).is_empty();
    let weak = (theirs.by(Role::King) & ours.all) - theirs.twice;
    tally.add(us, Term::Assault, ours.besiegers.min(4), has_queen.into());
    tally.add(us, Term::WeakSquare, has_queen.into(), weak.len() as i32);

    let safe = (!theirs.all | (weak & ours.twice)) - board.side(us);
    let from_king = |role: Role| role.of(us).reach(king, board.occupied());
    let (diagonal, straight) = (from_king(Role::Bishop), from_king(Role::Rook));
    let checks: [SquareSet; 4] = [from_king(Role::Knight), diagonal, straight, diagonal | straight];
    for (case, (&role, squares)) in PIECES.iter().zip(checks).enumerate() {
        tally.add(us, Term::SafeCheck, case, (squares & safe).meets(ours.by(role)).into());
    }
}
