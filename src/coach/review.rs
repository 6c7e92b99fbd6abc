//! A game is reviewed in stretches of a few moves. None depends on another, so any number of
//! cores, taking them in any order, give the same review.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::case::PIECE;
use super::proof::{material_balance, positions};
use super::stretch::{self, before_captures};
use super::{Classification, PlayedLine, ReviewedMove, Tactic, blame};
use crate::rules::{ByColor, Color, Position};

/// Shorter stretches keep more cores busy, but each starts with nothing known.
const STRETCH_PLIES: usize = 12;
/// The plies on either side of a stretch's end that must hold no check and no capture.
const CALM_BEFORE: usize = 2;
const CALM_AFTER: usize = 3;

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
        stretch::review(
            self.line,
            &self.positions,
            self.start_of(number)..self.start_of(number + 1),
        )
    }

    /// A stretch knows nothing of what follows it, so it ends only where the game is calm. Else a
    /// sacrifice would be parted from the move that allowed it.
    fn start_of(&self, number: usize) -> usize {
        let end = self.line.moves.len();
        let is_calm = |&ply: &usize| {
            ply == 0
                || !(ply - CALM_BEFORE..end.min(ply + CALM_AFTER))
                    .any(|index| self.is_forcing(index))
        };
        (number * STRETCH_PLIES..end).find(is_calm).unwrap_or(end)
    }

    fn is_forcing(&self, index: usize) -> bool {
        let [before, after] = [index, index + 1].map(|index| &self.positions[index]);
        after.is_check()
            || material_balance(before, Color::White) != material_balance(after, Color::White)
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
