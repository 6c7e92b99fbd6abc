//! Alpha-beta search, in its negamax and fail-soft form. A score between `alpha` and `beta` is
//! exact; outside them it is a bound.

mod correction;
mod depth;
mod heuristics;
mod move_loop;
mod move_picker;
mod node;
mod oversight;
mod pruning;
mod quiescence;
mod root;
mod threats;
mod transposition;

pub use correction::CorrectionHistory;
pub use heuristics::Heuristics;
pub use transposition::TranspositionTable;

use super::evaluate::is_insufficient_material;
use super::score::MATE_THRESHOLD;
use super::{Analysis, Engine, Limits, Score, Situation};
use crate::rules::{Move, Position};
use depth::Rest;
use move_loop::Plan;
use move_picker::{ScoredMove, is_quiet};
use node::Node;
use transposition::{Bound, Transposition};

pub const MAX_PLY: usize = 100;
const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;

/// The budget has run out, or the caller has said stop.
pub struct Aborted;

pub struct Search<'a> {
    engine: &'a mut Engine,
    limits: Limits<'a>,
    pub nodes: u64,
    /// The moves that the root does not try.
    excluded: Vec<Move>,
    /// The halfmove clock at which a line is drawn.
    drawing_clock: u32,
    /// The keys of the game so far, and of the line being searched.
    keys: Vec<u64>,
    /// The move lists of all plies, one after another.
    moves: Vec<ScoredMove>,
    /// The triangular PV table: the principal variation from each ply.
    pv_table: Vec<Vec<Move>>,
    /// The corrected static evaluation at each ply of the line being searched.
    static_evals: [i32; MAX_PLY],
    /// The best at the root so far, even if its depth is unfinished.
    pub best: Analysis,
}

impl<'a> Search<'a> {
    pub fn new(engine: &'a mut Engine, situation: &Situation, limits: Limits<'a>) -> Search<'a> {
        let limits = Limits { nodes: limits.nodes.min(engine.max_nodes), ..limits };
        Search {
            engine,
            limits,
            nodes: 0,
            excluded: Vec::new(),
            drawing_clock: drawing_clock(situation.position.halfmove_clock()),
            keys: situation.earlier.clone(),
            moves: Vec::new(),
            pv_table: vec![Vec::new(); MAX_PLY + 1],
            static_evals: [0; MAX_PLY],
            best: Analysis::default(),
        }
    }

    fn alpha_beta(&mut self, mut node: Node, alpha: i32, beta: i32) -> Result<i32, Aborted> {
        let Node { position, ply, .. } = node;
        self.pv_table[ply].clear();
        let (key, is_check, is_pv_node) = (position.key(), position.is_check(), beta - alpha > 1);
        if ply > 0 && self.is_draw(position, key) {
            return Ok(0);
        }
        node.depth = node.depth.max(0) + depth::check_extension(is_check);
        if node.depth == 0 || ply >= MAX_PLY - 1 {
            return self.quiescence(node, key, is_check, alpha, beta);
        }
        self.count_node()?;
        if pruning::mate_distance_pruning(&node, alpha) {
            return Ok(alpha);
        }
        let known = self.engine.transpositions.probe(key, ply);
        let deep_enough = known.filter(|known| !is_pv_node && i32::from(known.depth) >= node.depth);
        if let Some(score) = deep_enough.and_then(|known| known.cutoff(alpha, beta)) {
            return Ok(score);
        }
        let static_eval =
            if is_check { node.mated() } else { self.static_eval(position, key, known) };
        let eval = if is_check { static_eval } else { self.corrected(&node, static_eval) };
        self.static_evals[ply] = eval;
        self.engine.heuristics.forget_killer_moves(ply + 1);
        let may_prune = !is_pv_node && !is_check && beta.abs() < MATE_THRESHOLD;
        if may_prune && let Some(score) = self.prune_node(node, known, beta)? {
            return Ok(score);
        }
        let hash_move =
            if ply == 0 { self.best.best_move() } else { known.and_then(|known| known.best) };
        node.depth -= depth::internal_iterative_reduction(&node, hash_move);

        self.keys.push(key);
        let rest = self.singular_search(node, known)?;
        let is_singular = rest == Some(Rest::FallShort);
        let found = match rest {
            // Multi-cut: the hash move is not the only one to fail high.
            Some(Rest::Reach(score)) if score >= beta && !is_pv_node => Some((score, hash_move)),
            _ => {
                let plan = Plan { hash_move, is_singular, skipped: None, may_prune };
                self.search_moves(node, plan, alpha, beta)?
            }
        };
        self.keys.pop();
        let Some((score, best)) = found else {
            return Ok(if is_check { node.mated() } else { 0 });
        };
        let found = Transposition {
            best,
            score: score as i16,
            bound: Bound::of(score, alpha, beta),
            depth: node.depth as i8,
            static_eval: static_eval as i16,
        };
        // The best of some moves is not the score of the position.
        if ply > 0 || self.excluded.is_empty() {
            self.engine.transpositions.store(key, ply, found);
            // What a capture or a mate brings is no error of the evaluation.
            let is_positional = !is_check
                && score.abs() < MATE_THRESHOLD
                && best.is_none_or(|best| is_quiet(position, best));
            if is_positional && found.cutoff(eval, eval).is_some() {
                self.engine.corrections.update(&node, score - eval);
            }
        }
        Ok(score)
    }

    /// One repetition counts: if it was best once, it is best again.
    fn is_draw(&self, position: &Position, key: u64) -> bool {
        let recent = self.keys.iter().rev().take(position.halfmove_clock() as usize);
        recent.skip(1).step_by(2).any(|&earlier| earlier == key)
            || (position.halfmove_clock() >= self.drawing_clock && !position.is_checkmate())
            || is_insufficient_material(position.board())
    }

    /// The static evaluation with its noise, from the transposition table if it is there.
    fn static_eval(&mut self, position: &Position, key: u64, known: Option<Transposition>) -> i32 {
        if let Some(known) = known {
            return known.static_eval.into();
        }
        let score = self.engine.pawn_cache.static_evaluation(position, &self.engine.weights);
        short_of_mate(score + self.limits.noise_for(key))
    }

    fn corrected(&self, node: &Node, static_eval: i32) -> i32 {
        short_of_mate(static_eval + self.engine.corrections.correction(node))
    }

    /// Whether the side to move stands better than on its last turn.
    fn is_improving(&self, ply: usize) -> bool {
        ply < 2 || self.static_evals[ply] > self.static_evals[ply - 2]
    }

    fn update_pv(&mut self, ply: usize, first: Move) {
        if let [pv, rest, ..] = &mut self.pv_table[ply..] {
            pv.clear();
            pv.push(first);
            pv.extend_from_slice(rest);
        }
    }

    fn set_best(&mut self, score: i32) {
        self.best.score = Score(score);
        self.best.principal_variation.clone_from(&self.pv_table[0]);
    }

    fn count_node(&mut self) -> Result<(), Aborted> {
        self.nodes += 1;
        let is_spent = self.nodes > self.limits.nodes
            || (self.nodes.is_multiple_of(512) && (self.limits.must_stop)());
        if is_spent { Err(Aborted) } else { Ok(()) }
    }
}

/// A set-up position may have a board full of queens, which is still no mate.
fn short_of_mate(eval: i32) -> i32 {
    eval.clamp(1 - MATE_THRESHOLD, MATE_THRESHOLD - 1)
}

/// After fifty moves a draw must be claimed. If nobody has done so, play goes on to seventy-five.
/// The reply to the next move is always searched, since the opponent may rather take a gift.
fn drawing_clock(at_root: u32) -> u32 {
    let limit = if at_root < FIFTY_MOVES { FIFTY_MOVES } else { SEVENTY_FIVE_MOVES };
    limit.max(at_root.saturating_add(2))
}
