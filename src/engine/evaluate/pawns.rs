//! A side's pawns: how they stand together, which may get through, and how they cover the king.

use super::{Accumulator, Term, relative_rank};
use crate::rules::{Color, Pawn, Position, Role, Square, SquareSet};

/// `unsafe_squares` are those that the other side attacks.
#[inline(always)]
pub fn count(
    position: &Position,
    us: Color,
    unsafe_squares: SquareSet,
    accumulator: &mut impl Accumulator,
) {
    let board = position.board();
    let (ours, theirs) = (board.pieces(Role::Pawn.of(us)), board.pieces(Role::Pawn.of(!us)));
    let behind = front_span(ours, !us);
    let files = ours | behind | front_span(ours, us);
    accumulator.add(us, Term::IsolatedPawn, 0, (ours - files.sideways()).len() as i32);
    accumulator.add(us, Term::DoubledPawn, 0, (ours & behind).len() as i32);
    for pawn in ours & Pawn::attacks(ours, us) {
        accumulator.add(us, Term::SupportedPawn, relative_rank(pawn, us), 1);
    }
    for pawn in ours & ours.sideways() {
        accumulator.add(us, Term::Phalanx, relative_rank(pawn, us), 1);
    }
    for pawn in ours - behind - front_span(theirs | theirs.sideways(), !us) {
        count_passed(position, us, pawn, unsafe_squares, accumulator);
    }

    let king = board.pieces(Role::King.of(us));
    let front = (king | king.sideways()).forward(us);
    accumulator.add(us, Term::PawnShield, 0, (ours & front).len() as i32);
    accumulator.add(us, Term::PawnShield, 1, (ours & front.forward(us)).len() as i32);
    accumulator.add(us, Term::PawnShield, 2, (front - files).len() as i32);
}

#[inline(always)]
fn count_passed(
    position: &Position,
    us: Color,
    pawn: Square,
    unsafe_squares: SquareSet,
    accumulator: &mut impl Accumulator,
) {
    let (board, rank) = (position.board(), relative_rank(pawn, us));
    let Some(next) = SquareSet::of(pawn).forward(us).first() else { return };
    let (is_free, urgency) =
        (!(board.occupied() | unsafe_squares).contains(next), rank.saturating_sub(1) as i32);
    accumulator.add(us, Term::PassedPawn, rank, 1);
    accumulator.add(us, Term::FreePasser, rank, is_free.into());
    let Some((our_king, their_king)) = position.king(us).zip(position.king(!us)) else { return };
    accumulator.add(us, Term::PasserKingDistance, 0, urgency * i32::from(our_king.distance(next)));
    accumulator.add(
        us,
        Term::PasserKingDistance,
        1,
        urgency * i32::from(their_king.distance(next)),
    );
    if !(board.side(!us) - board.role(Role::Pawn)).has_several() {
        // The rule of the square. From its first rank a pawn saves a move by the double step.
        let steps = (7 - rank).min(5) + usize::from(position.turn() != us);
        let chase = their_king.distance(Square::new(pawn.file(), (!us).back_rank()));
        let is_clear = !front_span(SquareSet::of(pawn), us).meets(board.occupied());
        accumulator.add(us, Term::UnstoppablePasser, 0, (is_clear && steps < chase.into()).into());
    }
}

/// The squares in front of these, as `side`'s pawns go.
#[inline(always)]
pub fn front_span(squares: SquareSet, side: Color) -> SquareSet {
    let leap = |set: SquareSet, ranks: u8| (0..ranks).fold(set, |set, _| set.forward(side));
    [1, 2, 4].into_iter().fold(squares.forward(side), |found, ranks| found | leap(found, ranks))
}
