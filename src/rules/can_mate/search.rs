//! Walks every position that can be reached, the most promising first.
//!
//! The order only decides how soon a mate turns up. "No" needs the queue to run empty.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{CanMate, NoMateProof, heuristic, material, walls};
use crate::rules::{Color, Position, Role};

/// How many positions one search may look at.
const BUDGET: u32 = 190_000;
/// Looking for walls takes about as long as looking at this many positions.
const WALLS_COST: u32 = 10;

/// Compared in full, never by hash alone: a collision could hide the only mate.
struct Seen(Position);

impl PartialEq for Seen {
    fn eq(&self, other: &Seen) -> bool {
        self.0.is_same_position(&other.0)
    }
}

impl Eq for Seen {}

impl Hash for Seen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let board = self.0.board();
        let mixed = |one, other| board.role(one) | board.role(other);
        // Less than the whole position is quicker, and tells nearly all of them apart.
        (board.occupied(), board.side(self.0.turn())).hash(state);
        (mixed(Role::Pawn, Role::Bishop), mixed(Role::Knight, Role::King)).hash(state);
    }
}

pub fn for_mate(start: &Position, winner: Color) -> CanMate {
    let mut seen = IndexSet::with_hasher(FxBuildHasher);
    seen.insert(Seen(*start));
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut spent = 0;

    while let Some(Reverse((_, depth, index))) = queue.pop() {
        if spent > BUDGET {
            return CanMate::Unknown;
        }
        let Seen(position) = seen[index as usize];
        // Only a capture or a pawn move builds new walls.
        if position.halfmove_clock() == 0 && walls::may_apply(&position) {
            spent += WALLS_COST;
            if position.walls_prevent_mate(winner) {
                continue;
            }
        }
        for legal in position.legal_moves() {
            spent += 1;
            let next = position.after(legal);
            if position.turn() == winner && next.is_checkmate() {
                return CanMate::Yes;
            }
            if material::is_too_little(next.board(), winner) {
                continue;
            }
            if let (index, true) = seen.insert_full(Seen(next)) {
                let rating = heuristic::distance_from_mate(&next, winner) + depth / 2;
                queue.push(Reverse((rating, depth + 1, index as u32)));
            }
        }
    }
    CanMate::No(NoMateProof::EveryLine)
}
