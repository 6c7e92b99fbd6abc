//! The computer as an opponent.
//!
//! A weak level errs as a beginner does: now and then it looks only at its own move, and so
//! overlooks a threat. It does not put a piece where that is simply taken.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::evaluate::evaluate;
use super::{Engine, Limits, Situation, exchange};
use crate::rules::{Move, Position};

/// From 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level(u8);

/// For each level: how many moves in a hundred are careless, the budget of nodes, and the noise
/// in centipawns.
const HABITS: [(u32, u64, i32); 6] =
    [(90, 1, 150), (40, 100, 90), (12, 600, 50), (2, 3000, 30), (0, 20_000, 14), (0, 400_000, 6)];
/// Enough to mate a bare king, which every level should manage.
const MATING_NODES: u64 = 30_000;

impl Level {
    pub const ALL: [Level; 6] = [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6)];

    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl Engine {
    /// `None` if there is no legal move.
    pub fn choose(&mut self, situation: &Situation, level: Level, seed: u64) -> Option<Move> {
        let (carelessness, nodes, noise) = HABITS[usize::from(level.0 - 1)];
        let (position, mut dice) =
            (&situation.position, Rng::with_seed(seed ^ situation.position.key()));
        let limits = if !position.board().side(!position.turn()).has_several() {
            Limits::nodes(nodes.max(MATING_NODES))
        } else if dice.u32(..100) < carelessness {
            return position
                .legal_moves()
                .into_iter()
                .max_by_key(|&legal| self.at_a_glance(position, legal) + dice.i32(0..=noise));
        } else {
            Limits { noise: (noise, seed), ..Limits::nodes(nodes) }
        };
        self.search(situation, limits).line.first().copied()
    }

    /// It agrees when it stands worse, or level in a game that has had its chance.
    pub fn accepts_draw(&mut self, situation: &Situation, is_to_move: bool) -> bool {
        let score = self.search(situation, Limits::nodes(MATING_NODES)).score;
        let own = if is_to_move { score } else { -score };
        own.0 < -100 || (own.0 < 40 && situation.position.move_number() >= 30)
    }

    /// How a move looks to somebody who asks only whether the moved piece is safe.
    fn at_a_glance(&self, position: &Position, legal: Move) -> i32 {
        let after = position.after(legal);
        let taken = position.board().material(after.turn()) - after.board().material(after.turn());
        let mate = if after.is_checkmate() { 10_000 } else { 0 };
        mate - evaluate(&after, &self.weights) + 100 * (exchange(position, legal) - taken).min(0)
    }
}
