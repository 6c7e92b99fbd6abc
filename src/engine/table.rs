//! The transposition table: what earlier searches found, by a position's key.

use super::score::DECIDED;
use crate::rules::Move;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    pub best: Option<Move>,
    score: i16,
    pub depth: i8,
    pub bound: Bound,
}

pub struct Table(Vec<Entry>);

impl Entry {
    /// A mate is stored as its distance from this position, since the root may differ next time.
    pub fn score(&self, ply: usize) -> i32 {
        shift_mate(self.score.into(), -(ply as i32))
    }
}

impl Table {
    pub fn new(bits: u32) -> Table {
        Table(vec![Entry::default(); 1 << bits])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(
        &mut self,
        key: u64,
        best: Option<Move>,
        (score, ply): (i32, usize),
        depth: i32,
        bound: Bound,
    ) {
        let known = self.get(key);
        if known.is_none_or(|known| bound == Bound::Exact || depth + 3 > known.depth.into()) {
            let (slot, score) = (self.slot(key), shift_mate(score, ply as i32) as i16);
            let best = best.or(known.and_then(|known| known.best));
            self.0[slot] = Entry { key, best, score, depth: depth as i8, bound };
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + plies * score.signum() } else { score }
}
