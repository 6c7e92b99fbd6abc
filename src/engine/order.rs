//! Which move to try first. The sooner the best one comes, the more of the rest is cut off.

use super::exchange;
use super::search::MAX_PLY;
use crate::rules::{Color, Move, Position, SquareSet};

const REMEMBERED: i32 = 4_000_000;
const GOOD_CAPTURE: i32 = 2_000_000;
const KILLER: i32 = 1_000_000;
/// A capture that loses material comes after every quiet move.
pub const BAD_CAPTURE: i32 = -1_000_000;
const MAX_MERIT: i32 = 8192;

/// Which quiet moves have been good elsewhere in the search.
pub struct Memory {
    /// For each ply, the last two that caused a cut-off.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By side, from and to.
    merits: Vec<i32>,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory { killers: [[None; 2]; MAX_PLY], merits: vec![0; 2 * 64 * 64] }
    }
}

pub fn is_quiet(position: &Position, legal: Move) -> bool {
    legal.promotion.is_none() && !position.board().side(!position.turn()).contains(legal.to)
}

impl Memory {
    /// Adds the moves onto some squares to a list, each with its priority.
    pub fn list(
        &self,
        position: &Position,
        onto: SquareSet,
        remembered: Option<Move>,
        ply: usize,
        list: &mut Vec<(Move, i32)>,
    ) {
        let value = |square| position.board().role_at(square).map_or(0, |role| role.value());
        position.each_move_onto(onto, |legal| {
            let priority = if Some(legal) == remembered {
                REMEMBERED
            } else if !is_quiet(position, legal) {
                let (prize, stake) = (
                    value(legal.to) + legal.promotion.map_or(0, |role| role.value()),
                    value(legal.from),
                );
                let is_good = prize >= stake || exchange(position, legal) >= 0;
                16 * prize - stake + if is_good { GOOD_CAPTURE } else { BAD_CAPTURE - 1000 }
            } else if let Some(age) =
                self.killers[ply].iter().position(|&killer| killer == Some(legal))
            {
                KILLER - age as i32
            } else {
                self.merit(position.turn(), legal)
            };
            list.push((legal, priority));
        });
    }

    pub fn merit(&self, side: Color, quiet: Move) -> i32 {
        self.merits[slot(side, quiet)]
    }

    /// A quiet move has caused a cut-off, after these others failed to.
    pub fn reward(
        &mut self,
        position: &Position,
        quiet: Move,
        failed: &[(Move, i32)],
        depth: i32,
        ply: usize,
    ) {
        if self.killers[ply][0] != Some(quiet) {
            self.killers[ply] = [Some(quiet), self.killers[ply][0]];
        }
        let bonus = (16 * depth * depth).min(1200);
        let failed = failed
            .iter()
            .filter(|(other, _)| is_quiet(position, *other))
            .map(|&(other, _)| (other, -bonus));
        for (legal, change) in failed.chain([(quiet, bonus)]) {
            let merit = &mut self.merits[slot(position.turn(), legal)];
            *merit += change - *merit * bonus / MAX_MERIT;
        }
    }
}

/// Brings the most promising move to the front. Most lists are cut short, so none is sorted.
pub fn pick(list: &mut [(Move, i32)]) -> (Move, i32) {
    let best = (1..list.len())
        .fold(0, |best, index| if list[index].1 > list[best].1 { index } else { best });
    list.swap(0, best);
    list[0]
}

fn slot(side: Color, legal: Move) -> usize {
    (side as usize * 64 + legal.from.index()) * 64 + legal.to.index()
}
