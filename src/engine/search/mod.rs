//! Alpha-beta search. A score between `alpha` and `beta` is exact; outside them it is a bound.
//! `None` in place of a score means that the budget has run out.

mod memory;
mod order;
mod pruning;
mod quiescence;
mod table;

pub use memory::Memory;
pub use table::Table;

use super::evaluate::{evaluate, is_bare_draw};
use super::score::{DECIDED, MATE};
use super::{Analysis, Engine, Limits, Score, Situation};
use crate::rules::{Move, Position, Role, Square};
use order::{Candidate, Picker, Promise, is_quiet};
use table::{Bound, Entry};

pub const MAX_PLY: usize = 100;
const FIFTY_MOVES: u32 = 100;

pub struct Search<'a> {
    engine: &'a mut Engine,
    limits: Limits<'a>,
    pub nodes: u64,
    /// The first depth is always finished, so that there is a move to give.
    may_stop: bool,
    /// The keys of the game so far, and of the line being searched.
    keys: Vec<u64>,
    /// The move lists of all plies, one after another.
    moves: Vec<Candidate>,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
    /// The evaluation at each ply of the line being searched.
    standings: [i32; MAX_PLY],
    /// The best move at the root so far, with its line and score, even if its depth is unfinished.
    pub best: Analysis,
}

/// A position in the tree, and how far it is to be searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    depth: i32,
    ply: usize,
    /// What has just moved, and where to. `None` at the root and after a pass.
    last_move: Option<(Role, Square)>,
}

impl Node<'_> {
    #[inline(always)]
    fn mover(&self, legal: Move) -> Role {
        self.position.board().role_at(legal.from).unwrap_or(Role::Pawn)
    }

    fn child<'b>(&self, position: &'b Position, legal: Move) -> Node<'b> {
        let last_move = Some((self.mover(legal), legal.to));
        Node { position, depth: self.depth - 1, ply: self.ply + 1, last_move }
    }

    fn mated(&self) -> i32 {
        self.ply as i32 - MATE
    }
}

impl<'a> Search<'a> {
    pub fn new(engine: &'a mut Engine, situation: &Situation, limits: Limits<'a>) -> Search<'a> {
        Search {
            engine,
            limits,
            nodes: 0,
            may_stop: false,
            keys: situation.earlier.clone(),
            moves: Vec::new(),
            lines: vec![Vec::new(); MAX_PLY + 1],
            standings: [0; MAX_PLY],
            best: Analysis::default(),
        }
    }

    /// Searches a narrow window round the last score, and widens it where the score falls outside.
    pub fn root(&mut self, position: &Position, depth: i32) -> Option<()> {
        self.may_stop = depth > 1;
        let guess = self.best.score.0;
        let mut margin = if depth < 5 { 2 * MATE } else { 25 + guess.abs() / 16 };
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        loop {
            let root = Node { position, depth, ply: 0, last_move: None };
            let score = self.search(root, alpha.max(-MATE - 1), beta.min(MATE + 1))?;
            margin *= 3;
            match Bound::of(score, alpha, beta) {
                Bound::AtMost => alpha = score - margin,
                Bound::AtLeast => beta = score + margin,
                Bound::Exact => {
                    let line = self.lines[0].clone();
                    self.best = Analysis { score: Score(score), line, depth, nodes: self.nodes };
                    return Some(());
                }
            }
        }
    }

    fn search(&mut self, mut node: Node, alpha: i32, beta: i32) -> Option<i32> {
        let Node { position, ply, .. } = node;
        self.lines[ply].clear();
        let (key, is_check, is_principal) = (position.key(), position.is_check(), beta - alpha > 1);
        if ply > 0 && self.is_draw(position, key) {
            return Some(0);
        }
        // A check is looked at more deeply, since it forces the reply.
        node.depth = node.depth.max(0) + i32::from(is_check);
        if node.depth == 0 || ply >= MAX_PLY - 1 {
            return self.settle(node, key, is_check, alpha, beta);
        }
        self.count_node()?;
        if alpha >= -node.mated() {
            // A quicker mate is known than any that could start here.
            return Some(alpha);
        }
        let known = self.engine.table.get(key, ply);
        let deep_enough =
            known.filter(|entry| !is_principal && i32::from(entry.depth) >= node.depth);
        if let Some(score) = deep_enough.and_then(|entry| entry.beyond(alpha, beta)) {
            return Some(score);
        }
        let standing = if is_check { node.mated() } else { self.standing(position, key, known) };
        self.standings[ply] = standing;
        let may_prune = !is_principal && !is_check && beta.abs() < DECIDED;
        if may_prune && let Some(score) = self.cut_early(node, known, beta)? {
            return Some(score);
        }
        // Without a remembered move the order is poor, and a shallower search finds one cheaply.
        let remembered = known.and_then(|entry| entry.best);
        node.depth -= i32::from(node.depth >= 4 && remembered.is_none());

        self.keys.push(key);
        let found = self.try_moves(node, remembered, may_prune, alpha, beta)?;
        self.keys.pop();
        let Some((score, best)) = found else {
            return Some(if is_check { node.mated() } else { 0 });
        };
        let (bound, depth) = (Bound::of(score, alpha, beta), node.depth as i8);
        let entry = Entry { best, score: score as i16, bound, depth, standing: standing as i16 };
        self.engine.table.put(key, ply, entry);
        Some(score)
    }

    /// The best score, with its move if that beats `alpha`; or nothing, if there is no move.
    fn try_moves(
        &mut self,
        node: Node,
        remembered: Option<Move>,
        may_prune: bool,
        mut alpha: i32,
        beta: i32,
    ) -> Option<Option<(i32, Option<Move>)>> {
        let mut picker = Picker::new(&node, remembered, &self.engine.memory, &mut self.moves);
        let (mut best_score, mut best, mut tried) = (-MATE, None, 0);
        let mut least = Promise::BadCapture;
        while let Some(candidate) = picker.pick(&node, least, &self.engine.memory, &mut self.moves)
        {
            let (legal, may_skip) = (candidate.legal, may_prune && best_score > -DECIDED);
            if may_skip && pruning::loses_too_much(&node, candidate) {
                continue;
            }
            let after = node.position.after(legal);
            let child = node.child(&after, legal);
            let reduction = self.reduction(&node, candidate, tried, may_prune);
            let score = self.try_move(child, tried == 0, reduction, alpha, beta)?;
            (best_score, tried) = (best_score.max(score), tried + 1);
            if score > alpha {
                (alpha, best) = (score, Some(legal));
                self.extend_line(node.ply, legal);
                if node.ply == 0 && (score < beta || self.best.line.first() != Some(&legal)) {
                    (self.best.score, self.best.line) = (Score(score), self.lines[0].clone());
                }
            }
            if score >= beta {
                if is_quiet(node.position, legal) {
                    let failed = self.moves[picker.start..picker.next - 1].iter();
                    let failed = failed.map(|failed| failed.legal);
                    let failed = failed.filter(|&failed| is_quiet(node.position, failed));
                    self.engine.memory.reward(&node, legal, failed);
                }
                break;
            }
            if may_prune && best_score > -DECIDED && self.is_hopeless(&node, tried, alpha) {
                least = Promise::Check;
            }
        }
        self.moves.truncate(picker.start);
        Some((tried > 0).then_some((best_score, best)))
    }

    /// Every move but the first is expected to fail, which a shut window and a shallower look show
    /// cheaply. Only a move that surprises is searched in full.
    fn try_move(
        &mut self,
        child: Node,
        is_first: bool,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if !is_first {
            let reduced = Node { depth: child.depth - reduction, ..child };
            let mut score = -self.search(reduced, -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 {
                score = -self.search(child, -alpha - 1, -alpha)?;
            }
            if score <= alpha || score >= beta {
                return Some(score);
            }
        }
        Some(-self.search(child, -beta, -alpha)?)
    }

    /// One repetition counts: if it was best once, it is best again.
    fn is_draw(&self, position: &Position, key: u64) -> bool {
        let recent = self.keys.iter().rev().take(position.quiet_plies() as usize);
        recent.skip(1).step_by(2).any(|&earlier| earlier == key)
            || (position.quiet_plies() >= FIFTY_MOVES && !position.is_checkmate())
            || is_bare_draw(position.board())
    }

    fn standing(&self, position: &Position, key: u64, known: Option<Entry>) -> i32 {
        if let Some(entry) = known {
            return entry.standing.into();
        }
        let (amount, seed) = self.limits.noise;
        let shake = ((key ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as i32 - 128;
        let standing = evaluate(position, &self.engine.weights) + shake * amount / 128;
        // A set-up position may have a board full of queens, which is still no mate.
        standing.clamp(-DECIDED, DECIDED)
    }

    fn extend_line(&mut self, ply: usize, first: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(first);
            line.extend_from_slice(rest);
        }
    }

    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        let is_spent = self.nodes > self.limits.nodes
            || (self.nodes.is_multiple_of(512) && (self.limits.must_stop)());
        (!(is_spent && self.may_stop)).then_some(())
    }
}
