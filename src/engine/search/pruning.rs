//! Where the search saves effort, at a small risk of missing something.

use super::order::{Candidate, Promise};
use super::table::Entry;
use super::{Node, Search};
use crate::engine::exchange;
use crate::engine::score::DECIDED;
use crate::rules::Role;

impl Search<'_> {
    /// A score, if the side to move is so far ahead of `beta`, or stays there even after passing,
    /// that its moves need no look.
    pub(super) fn cut_early(
        &mut self,
        node: Node,
        known: Option<Entry>,
        beta: i32,
    ) -> Option<Option<i32>> {
        let Node { position, depth, ply, last_move } = node;
        let standing = self.standings[ply];
        // What a shallower search found is a better guess than the evaluation.
        let guess = known.and_then(|entry| entry.beyond(standing, standing)).unwrap_or(standing);
        let (lead, board) = (guess - beta, position.board());
        // With only pawns, passing might be better than any move.
        let has_pieces = (board.side(position.turn()) - board.role(Role::Pawn)).has_several();
        if lead < 0 || guess > DECIDED || !has_pieces {
            return Some(None);
        }
        if depth <= 6 && lead >= 85 * depth - 50 * i32::from(self.is_improving(ply)) {
            return Some(Some(beta + lead / 2));
        }
        let Some(passed) = position.after_passing().filter(|_| depth >= 3 && last_move.is_some())
        else {
            return Some(None);
        };
        let depth = depth - 4 - depth / 4 - (lead / 250).min(2);
        let reply = Node { position: &passed, depth, ply: ply + 1, last_move: None };
        let score = -self.search(reply, -beta, 1 - beta)?;
        Some((score >= beta).then_some(score.min(DECIDED)))
    }

    /// Whether the quiet moves that remain are too late in the list, or too far behind, to matter.
    pub(super) fn is_hopeless(&self, node: &Node, tried: i32, alpha: i32) -> bool {
        let Node { depth, ply, .. } = *node;
        let enough = (4 + 2 * depth * depth) / if self.is_improving(ply) { 1 } else { 2 };
        depth <= 6 && (tried > enough || self.standings[ply] + 90 + 90 * depth <= alpha)
    }

    /// By how many plies a late, unpromising move is searched less deeply.
    pub(super) fn reduction(
        &self,
        node: &Node,
        candidate: Candidate,
        tried: i32,
        may_prune: bool,
    ) -> i32 {
        if node.depth < 3 || tried < 2 || candidate.promise >= Promise::GoodCapture {
            return 0;
        }
        let lateness = (node.depth.pow(2).ilog2() * (tried + 1).pow(2).ilog2()) as i32;
        let merit = match candidate.promise {
            Promise::Quiet => candidate.merit / 400,
            _ => 16,
        };
        let idleness = 12 * i32::from(may_prune) + 8 * i32::from(!self.is_improving(node.ply));
        ((lateness + idleness - merit) / 16).clamp(0, node.depth - 2)
    }

    /// Whether the side to move stands better than on its last turn.
    fn is_improving(&self, ply: usize) -> bool {
        ply < 2 || self.standings[ply] > self.standings[ply - 2]
    }
}

/// Near the end of a line, there is no time to make good a sacrifice. A check buys some.
pub fn loses_too_much(node: &Node, Candidate { legal, promise, .. }: Candidate) -> bool {
    let allowance = match promise {
        Promise::Quiet => node.depth - 1,
        Promise::BadCapture if node.position.after(legal).is_check() => 4 * node.depth - 3,
        Promise::BadCapture => node.depth,
        Promise::Check => 4 * node.depth - 3,
        _ => return false,
    };
    node.depth <= 5 && exchange(node.position, legal) < -allowance
}
