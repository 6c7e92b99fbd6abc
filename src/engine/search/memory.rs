//! Which quiet moves have been good elsewhere in the search.

use super::{MAX_PLY, Node};
use crate::rules::{Move, Role, Square};

const MAX_MERIT: i32 = 8192;
/// A role and the square that it goes to.
const ARRIVALS: usize = 6 * 64;

pub struct Memory {
    /// For each ply, the last two that caused a cut-off.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By side, from and to.
    merits: Vec<i16>,
    /// By the arrival that it answers, and its own.
    replies: Vec<i16>,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory {
            killers: [[None; 2]; MAX_PLY],
            merits: vec![0; 2 * 64 * 64],
            replies: vec![0; ARRIVALS * ARRIVALS],
        }
    }
}

impl Memory {
    pub fn killers(&self, ply: usize) -> [Option<Move>; 2] {
        self.killers[ply]
    }

    #[inline]
    pub(super) fn merit(&self, node: &Node, role: Role, quiet: Move) -> i32 {
        let (alone, as_reply) = slots(node, role, quiet);
        i32::from(self.merits[alone]) + i32::from(self.replies[as_reply])
    }

    /// A quiet move has caused a cut-off, after these others failed to.
    pub(super) fn reward(&mut self, node: &Node, quiet: Move, failed: impl Iterator<Item = Move>) {
        let killers = &mut self.killers[node.ply];
        if killers[0] != Some(quiet) {
            *killers = [Some(quiet), killers[0]];
        }
        let bonus = (160 * node.depth - 100).clamp(60, 1400);
        for (legal, change) in failed.map(|other| (other, -bonus)).chain([(quiet, bonus)]) {
            let (alone, as_reply) = slots(node, node.mover(legal), legal);
            for merit in [&mut self.merits[alone], &mut self.replies[as_reply]] {
                // The nearer its limit, the less a merit grows.
                *merit += (change - i32::from(*merit) * bonus / MAX_MERIT) as i16;
            }
        }
    }
}

#[inline(always)]
fn slots(node: &Node, role: Role, legal: Move) -> (usize, usize) {
    let arrival = |(role, to): (Role, Square)| role as usize * 64 + to.index();
    (
        (node.position.turn() as usize * 64 + legal.from.index()) * 64 + legal.to.index(),
        node.last_move.map_or(0, arrival) * ARRIVALS + arrival((role, legal.to)),
    )
}
