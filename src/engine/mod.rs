//! The best line in a position, within a budget of nodes. It knows nothing of time or threads,
//! so the same question gets the same answer on every device.

mod evaluate;
mod level;
mod mini_game;
mod person;
mod plain_quiescence;
mod rating;
mod score;
mod search;
mod static_exchange;
mod strength;

pub use evaluate::{
    Accumulator, FULL_PHASE, Term, WEIGHTS, Weights, count_terms, phase, static_evaluation,
};
pub use level::Level;
pub use mini_game::search_mini_game;
pub use plain_quiescence::PlainQuiescence;
pub use rating::Rating;
pub use score::Score;
pub use strength::Strength;

pub use static_exchange::static_exchange_evaluation;

use crate::rules::{Move, Position, Square};
use evaluate::PawnCache;
use person::Sight;

use search::{CorrectionHistory, Heuristics, MAX_PLY, Search, TranspositionTable};

pub struct Engine {
    transpositions: TranspositionTable,
    heuristics: Heuristics,
    corrections: CorrectionHistory,
    pawn_cache: PawnCache,
    /// To be changed only before the first search.
    pub weights: Weights,
    /// No search goes beyond this, whatever its limits. The tuner makes the coach quick with it.
    pub max_nodes: u64,
}

/// A position, and the keys of those before it, which tell a repetition.
#[derive(Clone, Debug)]
pub struct Situation {
    pub position: Position,
    earlier: Vec<u64>,
    /// Where the last move went, which is where a person looks first.
    last_arrival: Option<Square>,
}

/// What a search has found. The score is for the side to move.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub score: Score,
    /// The best play for both sides. Empty if there is no legal move.
    pub principal_variation: Vec<Move>,
    /// The last that was finished, or 0 if the budget was too small for any.
    pub depth: i32,
    pub nodes: u64,
}

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub nodes: u64,
    pub depth: i32,
    /// The moves to choose among, or none for all. They must be legal.
    pub root_moves: &'a [Move],
    /// Shakes every evaluation by up to so many centipawns, by this seed, so that games vary.
    pub noise: (i32, u64),
    /// The person whose oversights and tastes the search shares, or none for the plain truth.
    pub sight: Option<Sight>,
    /// Asked now and then. This is how a caller with a clock ends the search.
    pub must_stop: &'a dyn Fn() -> bool,
    /// Told the lines of each finished depth. It says whether to try another.
    pub go_deeper: &'a dyn Fn(&[Analysis]) -> bool,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Move> {
        self.principal_variation.first().copied()
    }
}

impl Limits<'_> {
    pub fn nodes(nodes: u64) -> Limits<'static> {
        Limits {
            nodes,
            depth: MAX_PLY as i32 / 2,
            root_moves: &[],
            noise: (0, 0),
            sight: None,
            must_stop: &|| false,
            go_deeper: &|_| true,
        }
    }

    #[inline]
    fn noise_for(&self, key: u64) -> i32 {
        let (amount, seed) = self.noise;
        let noise = ((key ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as i32 - 128;
        noise * amount / 128
    }

    fn allows(&self, root_move: Move) -> bool {
        self.root_moves.is_empty() || self.root_moves.contains(&root_move)
    }
}

impl Situation {
    pub fn new(position: Position) -> Situation {
        Situation { position, earlier: Vec::new(), last_arrival: None }
    }

    pub fn play(&mut self, legal: Move) {
        self.earlier.push(self.position.key());
        self.position = self.position.after(legal);
        self.last_arrival = Some(legal.to);
        if self.position.halfmove_clock() == 0 || legal.is_null() {
            self.earlier.clear();
        }
    }

    pub fn moves_other_than(&self, excluded: Move) -> Vec<Move> {
        self.position.legal_moves().into_iter().filter(|&legal| legal != excluded).collect()
    }

    pub fn after(&self, legal: Move) -> Situation {
        let mut next = self.clone();
        next.play(legal);
        next
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::with_table_bits(19)
    }
}

impl Engine {
    /// Its transposition table has two to the power of `bits` entries, of 16 bytes each.
    pub fn with_table_bits(bits: u32) -> Engine {
        Engine {
            transpositions: TranspositionTable::new(bits),
            heuristics: Heuristics::default(),
            corrections: CorrectionHistory::default(),
            pawn_cache: PawnCache::default(),
            weights: WEIGHTS,
            max_nodes: u64::MAX,
        }
    }

    /// The best line. It has a move if there is one, however small the budget.
    pub fn search(&mut self, situation: &Situation, limits: Limits) -> Analysis {
        let mut search = Search::new(self, situation, limits);
        search.iterative_deepening(&situation.position, 1);
        Analysis { nodes: search.nodes, ..search.best }
    }

    /// MultiPV: the lines of the `count` best moves, the best first, from the last depth that was
    /// finished for all. If none was, there is one line, of depth 0. They share the budget.
    pub fn search_lines(
        &mut self,
        situation: &Situation,
        limits: Limits,
        count: usize,
    ) -> Vec<Analysis> {
        let mut search = Search::new(self, situation, limits);
        let lines = search.iterative_deepening(&situation.position, count).into_iter();
        let lines = lines.filter(|line| line.best_move().is_some()).take(count);
        lines.map(|line| Analysis { nodes: search.nodes, ..line }).collect()
    }
}
