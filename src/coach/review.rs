//! A game is reviewed in stretches of a few moves. None depends on another, so any number of
//! cores, taking them in any order, give the same review.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::case::PIECE;
use super::proof::{material_balance, positions};
use super::stretch::{self, before_captures};
use super::{Classification, PlayedLine, ReviewedMove, Tactic, blame};
use crate::rules::{ByColor, Position};

/// Shorter stretches keep more cores busy, but each starts with nothing known.
const STRETCH_PLIES: usize = 12;

pub struct Review<'a> {
    line: &'a PlayedLine,
    positions: Vec<Position>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewProgress {
    /// In stretches.
    Underway { done: usize, total: usize },
    /// One for each move of the line.
    Done(Vec<ReviewedMove>),
}

impl Review<'_> {
    pub fn new(line: &PlayedLine) -> Review<'_> {
        Review { line, positions: positions(&line.start, &line.moves) }
    }

    /// The number of each.
    pub fn stretches(&self) -> Range<usize> {
        0..self.line.moves.len().div_ceil(STRETCH_PLIES)
    }

    pub fn stretch(&self, number: usize) -> Vec<ReviewedMove> {
        let start_of = |number: usize| self.line.moves.len().min(number * STRETCH_PLIES);
        stretch::review(self.line, &self.positions, start_of(number)..start_of(number + 1))
    }

    /// Takes the moves of all stretches, in the order of the game, and settles what depends on
    /// the whole of it.
    pub fn conclude(&self, mut moves: Vec<ReviewedMove>) -> Vec<ReviewedMove> {
        self.ration_praise(&mut moves);
        blame::excuse_defences(&self.positions, &mut moves);
        blame::fall_back_on_slips(&mut moves);
        moves
    }

    /// Does all the work on this thread, and calls `on_move` for each move that is done.
    pub fn finish(&self, mut on_move: impl FnMut()) -> Vec<ReviewedMove> {
        let moves = self.stretches().flat_map(|number| self.stretch(number));
        self.conclude(moves.inspect(|_| on_move()).collect())
    }

    /// A gain of less than a piece is praised only if the player has no later good move.
    fn ration_praise(&self, moves: &mut [ReviewedMove]) {
        let mut is_praised = ByColor::<bool>::default();
        for (index, reviewed) in moves.iter_mut().enumerate().rev() {
            let Some(Classification::GoodMove(tactic)) = &reviewed.classification else { continue };
            let player = self.positions[index].turn();
            if is_praised[player] && !self.is_big(index, tactic) {
                reviewed.classification = None;
            }
            is_praised[player] = true;
        }
    }

    fn is_big(&self, index: usize, tactic: &Tactic) -> bool {
        let (start, base) =
            (self.positions[index], before_captures(self.line, &self.positions, index));
        let end = tactic.line.iter().fold(start, |position, &legal| position.after(legal));
        let balance = |position| material_balance(position, start.turn());
        end.is_checkmate() || balance(&end) - balance(&base) >= PIECE
    }
}
