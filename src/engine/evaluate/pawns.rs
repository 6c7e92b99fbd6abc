//! A side's pawns: how they stand together, which may get through, and how they cover the king.

use super::{Tally, Term, advance};
use crate::rules::{Color, Pawn, Position, Role, Square, SquareSet};

/// `unsafe_squares` are those that the other side attacks.
#[inline(always)]
pub fn count(position: &Position, us: Color, unsafe_squares: SquareSet, tally: &mut impl Tally) {
    let board = position.board();
    let (ours, theirs) = (board.pieces(Role::Pawn.of(us)), board.pieces(Role::Pawn.of(!us)));
    let behind = ahead(ours, !us);
    let files = ours | behind | ahead(ours, us);
    tally.add(us, Term::IsolatedPawn, 0, (ours - files.sideways()).len() as i32);
    tally.add(us, Term::DoubledPawn, 0, (ours & behind).len() as i32);
    for pawn in ours & Pawn::attacks(ours, us) {
        tally.add(us, Term::GuardedPawn, advance(pawn, us), 1);
    }
    for pawn in ours & ours.sideways() {
        tally.add(us, Term::PawnAbreast, advance(pawn, us), 1);
    }
    for pawn in ours - behind - ahead(theirs | theirs.sideways(), !us) {
        count_passed(position, us, pawn, unsafe_squares, tally);
    }

    let king = SquareSet::of(position.king(us));
    let front = (king | king.sideways()).forward(us);
    tally.add(us, Term::Shelter, 0, (ours & front).len() as i32);
    tally.add(us, Term::Shelter, 1, (ours & front.forward(us)).len() as i32);
    tally.add(us, Term::Shelter, 2, (front - files).len() as i32);
}

#[inline(always)]
fn count_passed(
    position: &Position,
    us: Color,
    pawn: Square,
    unsafe_squares: SquareSet,
    tally: &mut impl Tally,
) {
    let (board, rank, their_king) = (position.board(), advance(pawn, us), position.king(!us));
    let Some(next) = SquareSet::of(pawn).forward(us).first() else { return };
    let (is_free, urgency) =
        (!(board.occupied() | unsafe_squares).contains(next), rank.saturating_sub(1) as i32);
    tally.add(us, Term::PassedPawn, rank, 1);
    tally.add(us, Term::FreePawn, rank, is_free.into());
    tally.add(us, Term::Escort, 0, urgency * i32::from(position.king(us).distance(next)));
    tally.add(us, Term::Escort, 1, urgency * i32::from(their_king.distance(next)));
    if !(board.side(!us) - board.role(Role::Pawn)).has_several() {
        // The rule of the square. From its first rank a pawn saves a move by the double step.
        let steps = (7 - rank).min(5) + usize::from(position.turn() != us);
        let chase = their_king.distance(Square::new(pawn.file(), (!us).back_rank()));
        let is_clear = !ahead(SquareSet::of(pawn), us).meets(board.occupied());
        tally.add(us, Term::Runaway, 0, (is_clear && steps < chase.into()).into());
    }
}

/// The squares in front of these, as `side`'s pawns go.
#[inline(always)]
pub fn ahead(squares: SquareSet, side: Color) -> SquareSet {
    let leap = |set: SquareSet, ranks: u8| (0..ranks).fold(set, |set, _| set.forward(side));
    [1, 2, 4].into_iter().fold(squares.forward(side), |found, ranks| found | leap(found, ranks))
}
