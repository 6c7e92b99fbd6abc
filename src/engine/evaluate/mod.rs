//! A guess at who stands better, without looking ahead: a sum of counts, each times its weight.

mod danger;
mod endings;
mod pawns;
mod pieces;
mod term;
mod weights;

pub use endings::is_bare_draw;
pub use term::{Term, Weights};
pub use weights::WEIGHTS;

use crate::rules::{Board, Color, Position, Role, Square};

pub const FULL_PHASE: i32 = 24;

/// Is told what is counted. The engine multiplies by the weights, and the tuner keeps the counts.
pub trait Tally {
    fn add(&mut self, side: Color, term: Term, case: usize, count: i32);
}

/// White's lead, by the weights for the opening and by those for the ending.
struct Sum<'a> {
    weights: &'a Weights,
    opening: i32,
    ending: i32,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, case: usize, count: i32) {
        let (count, (opening, ending)) = (side.pick(count, -count), self.weights[term.index(case)]);
        self.opening += count * i32::from(opening);
        self.ending += count * i32::from(ending);
    }
}

/// In centipawns, for the side to move.
pub fn evaluate(position: &Position, weights: &Weights) -> i32 {
    let mut sum = Sum { weights, opening: 0, ending: 0 };
    count_terms(position, &mut sum);
    let phase = phase(position.board());
    let lead = (sum.opening * phase + sum.ending * (FULL_PHASE - phase)) / FULL_PHASE;
    let leader = if lead > 0 { Color::White } else { Color::Black };
    let lead = endings::correct(position, leader, lead.abs());
    if leader == position.turn() { lead } else { -lead }
}

/// The sides are written out, so that each gets code of its own with the colour known.
#[inline(always)]
pub fn count_terms(position: &Position, tally: &mut impl Tally) {
    let white = pieces::count(position, Color::White, tally);
    let black = pieces::count(position, Color::Black, tally);
    pawns::count(position, Color::White, black.all, tally);
    pawns::count(position, Color::Black, white.all, tally);
    danger::count(position, Color::White, &white, &black, tally);
    danger::count(position, Color::Black, &black, &white, tally);
    tally.add(position.turn(), Term::Tempo, 0, 1);
}

/// From [`FULL_PHASE`] with all pieces on the board, down to 0 with only pawns.
pub fn phase(board: &Board) -> i32 {
    let minors = board.role(Role::Knight) | board.role(Role::Bishop);
    let phase = minors.len() + 2 * board.role(Role::Rook).len() + 4 * board.role(Role::Queen).len();
    (phase as i32).min(FULL_PHASE)
}

/// The rank as its owner counts, from 0.
#[inline(always)]
fn advance(square: Square, side: Color) -> usize {
    let rank = square.index() / 8;
    side.pick(rank, 7 - rank)
}
