//! Alpha-beta search. A score between `alpha` and `beta` is exact; outside them it is a bound.

use super::evaluate::{evaluate, is_bare_draw};
use super::order::{self, BAD_CAPTURE, is_quiet};
use super::score::{DECIDED, MATE};
use super::table::Bound;
use super::{Analysis, Engine, Limits, Score, Situation, exchange};
use crate::rules::{Move, Position, Role, SquareSet};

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
    moves: Vec<(Move, i32)>,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl<'a> Search<'a> {
    pub fn new(engine: &'a mut Engine, situation: &Situation, limits: Limits<'a>) -> Search<'a> {
        let (keys, lines) = (situation.earlier.clone(), vec![Vec::new(); MAX_PLY + 1]);
        Search { engine, limits, nodes: 0, may_stop: false, keys, moves: Vec::new(), lines }
    }

    /// Searches a narrow window round the last score, and widens it if the score falls outside.
    /// `None`, here and below, means that the budget has run out.
    pub fn root(
        &mut self,
        position: &Position,
        depth: i32,
        Score(guess): Score,
    ) -> Option<Analysis> {
        self.may_stop = depth > 1;
        let mut margin = if depth < 5 { 2 * MATE } else { 30 };
        loop {
            let (alpha, beta) = ((guess - margin).max(-MATE - 1), (guess + margin).min(MATE + 1));
            let score = self.node(position, depth, 0, alpha, beta)?;
            if alpha < score && score < beta {
                return Some(Analysis {
                    score: Score(score),
                    line: self.lines[0].clone(),
                    depth,
                    nodes: self.nodes,
                });
            }
            margin *= 5;
        }
    }

    fn node(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.lines[ply].clear();
        let (key, is_check, is_principal) = (position.key(), position.is_check(), beta - alpha > 1);
        if ply > 0 && self.is_draw(position, key) {
            return Some(0);
        }
        // A check is looked at more deeply, since it forces the reply.
        let depth = depth.max(0) + i32::from(is_check);
        if depth == 0 || ply >= MAX_PLY - 1 {
            return self.quiet(position, ply, alpha, beta);
        }
        self.count_node()?;
        let known = self.engine.table.get(key);
        if let Some(entry) = known.filter(|entry| !is_principal && i32::from(entry.depth) >= depth)
        {
            match (entry.bound, entry.score(ply)) {
                (Bound::Exact | Bound::AtLeast, score) if score >= beta => return Some(score),
                (Bound::Exact | Bound::AtMost, score) if score <= alpha => return Some(score),
                _ => {}
            }
        }
        let standing = (!is_principal && !is_check && beta.abs() < DECIDED)
            .then(|| self.evaluate(position, key));
        if let Some(standing) = standing.filter(|&standing| standing >= beta)
            && self.is_too_good(position, standing - beta, depth, ply, beta)?
        {
            return Some(beta);
        }
        // Without a remembered move the order is poor, and a shallower search finds one cheaply.
        let remembered = known.and_then(|entry| entry.best);
        let depth = depth - i32::from(depth >= 4 && remembered.is_none());

        let start = self.moves.len();
        self.engine.memory.list(position, SquareSet::ALL, remembered, ply, &mut self.moves);
        if self.moves.len() == start {
            return Some(if is_check { ply as i32 - MATE } else { 0 });
        }
        self.keys.push(key);
        let (score, best) = self.best_move(position, start, standing, depth, ply, (alpha, beta))?;
        self.keys.pop();
        self.moves.truncate(start);
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.engine.table.put(key, best, (score, ply), depth, bound);
        Some(score)
    }

    /// Tries the moves listed from `start`. `standing` is the evaluation, where pruning is safe.
    fn best_move(
        &mut self,
        position: &Position,
        start: usize,
        standing: Option<i32>,
        depth: i32,
        ply: usize,
        (mut alpha, beta): (i32, i32),
    ) -> Option<(i32, Option<Move>)> {
        let (mut best_score, mut best) = (-MATE, None);
        for index in start..self.moves.len() {
            let (legal, priority) = order::pick(&mut self.moves[index..]);
            let (after, tried) = (position.after(legal), (index - start) as i32);
            let is_calm =
                (is_quiet(position, legal) || priority < BAD_CAPTURE) && !after.is_check();
            if let Some(standing) =
                standing.filter(|_| is_calm && depth <= 5 && best_score > -DECIDED)
            {
                let is_hopeless =
                    standing + 90 + 90 * depth <= alpha || tried > 4 + 2 * depth * depth;
                if is_hopeless || exchange(position, legal) < 1 - depth {
                    continue;
                }
            }
            // Every move but the first is expected to fail, and late ones get a shallower look.
            let mut score = alpha + 1;
            if tried > 0 {
                let merit = self.engine.memory.merit(position.turn(), legal) / 4000;
                let late = (depth.ilog2() * (tried + 1).ilog2()) as i32 / 4
                    + i32::from(standing.is_some())
                    - merit;
                let reduction =
                    if is_calm && depth >= 3 && tried >= 2 { late.clamp(0, depth - 2) } else { 0 };
                score = -self.node(&after, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha)?;
                if score > alpha && reduction > 0 {
                    score = -self.node(&after, depth - 1, ply + 1, -alpha - 1, -alpha)?;
                }
            }
            if tried == 0 || (alpha < score && score < beta) {
                score = -self.node(&after, depth - 1, ply + 1, -beta, -alpha)?;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(legal));
                self.extend_line(ply, legal);
            }
            if score >= beta {
                if is_quiet(position, legal) {
                    self.engine.memory.reward(
                        position,
                        legal,
                        &self.moves[start..index],
                        depth,
                        ply,
                    );
                }
                break;
            }
        }
        Some((best_score, best))
    }

    /// Whether the side to move is so far ahead of `beta`, or stays there even after passing,
    /// that its moves need no look. With only pawns, passing might be better than any move.
    fn is_too_good(
        &mut self,
        position: &Position,
        lead: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Option<bool> {
        let board = position.board();
        let has_pieces = (board.side(position.turn()) - board.role(Role::Pawn)).has_several();
        if has_pieces && depth <= 6 && lead >= 85 * depth {
            return Some(true);
        }
        let Some(passed) = position.after_passing().filter(|_| has_pieces && depth >= 3) else {
            return Some(false);
        };
        Some(-self.node(&passed, depth - 4 - depth / 4, ply + 1, -beta, 1 - beta)? >= beta)
    }

    /// Plays out the captures, so that no position is judged in the middle of an exchange.
    fn quiet(&mut self, position: &Position, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        self.lines[ply].clear();
        self.count_node()?;
        let is_check = position.is_check() && ply < MAX_PLY - 1;
        let mut best =
            if is_check { ply as i32 - MATE } else { self.evaluate(position, position.key()) };
        if best >= beta || ply >= MAX_PLY - 1 {
            return Some(best);
        }
        alpha = alpha.max(best);
        let (start, onto) = (
            self.moves.len(),
            if is_check { SquareSet::ALL } else { position.board().side(!position.turn()) },
        );
        self.engine.memory.list(position, onto, None, ply, &mut self.moves);
        for index in start..self.moves.len() {
            let (legal, priority) = order::pick(&mut self.moves[index..]);
            if alpha >= beta || (priority < BAD_CAPTURE && best > -DECIDED) {
                break;
            }
            best = best.max(-self.quiet(&position.after(legal), ply + 1, -beta, -alpha)?);
            if best > alpha {
                alpha = best;
                self.extend_line(ply, legal);
            }
        }
        self.moves.truncate(start);
        Some(best)
    }

    /// One repetition counts: if it was best once, it is best again.
    fn is_draw(&self, position: &Position, key: u64) -> bool {
        let recent = self.keys.iter().rev().take(position.quiet_plies() as usize);
        recent.skip(1).step_by(2).any(|&earlier| earlier == key)
            || (position.quiet_plies() >= FIFTY_MOVES && !position.is_checkmate())
            || is_bare_draw(position.board())
    }

    fn evaluate(&self, position: &Position, key: u64) -> i32 {
        let (amount, seed) = self.limits.noise;
        let shake = ((key ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as i32 - 128;
        evaluate(position, &self.engine.weights) + shake * amount / 128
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
