//! Plays out the captures, so that no position is judged in the middle of an exchange.

use super::order::{Picker, Promise};
use super::table::{Bound, Entry};
use super::{MAX_PLY, Node, Search};
use crate::engine::score::DECIDED;

impl Search<'_> {
    pub(super) fn settle(
        &mut self,
        node: Node,
        key: u64,
        is_check: bool,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let Node { position, ply, .. } = node;
        self.lines[ply].clear();
        self.count_node()?;
        if ply >= MAX_PLY - 1 {
            return Some(self.standing(position, key, None));
        }
        let known = self.engine.table.get(key, ply);
        let decided = known.and_then(|entry| entry.beyond(alpha, beta));
        if let Some(score) = decided.filter(|_| beta - alpha == 1) {
            return Some(score);
        }
        // Nobody has to capture, but a check must be answered.
        let standing = if is_check { node.mated() } else { self.standing(position, key, known) };
        let (mut score, mut best) = (standing, None);
        if score < beta {
            let mut picker = Picker::new(&node, None, &self.engine.memory, &mut self.moves);
            while score < beta {
                let least =
                    if score > -DECIDED { Promise::GoodCapture } else { Promise::BadCapture };
                let next = picker.pick(&node, least, &self.engine.memory, &mut self.moves);
                let Some(legal) = next.map(|candidate| candidate.legal) else { break };
                let (after, floor) = (position.after(legal), alpha.max(score));
                let child = node.child(&after, legal);
                score =
                    score.max(-self.settle(child, after.key(), after.is_check(), -beta, -floor)?);
                if score > floor {
                    best = Some(legal);
                    self.extend_line(ply, legal);
                }
            }
            self.moves.truncate(picker.start);
        }
        let bound = Bound::of(score, alpha, beta);
        let entry = Entry { best, score: score as i16, bound, depth: 0, standing: standing as i16 };
        self.engine.table.put(key, ply, entry);
        Some(score)
    }
}
