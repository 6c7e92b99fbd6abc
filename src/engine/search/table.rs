//! The transposition table: what earlier searches found, by a position's key.

use crate::engine::score::DECIDED;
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
    pub best: Option<Move>,
    pub score: i16,
    pub bound: Bound,
    pub depth: i8,
    /// The evaluation, which is dear enough to keep.
    pub standing: i16,
}

/// Each entry with the upper half of its key. The lower half has chosen the slot.
pub struct Table(Vec<(u32, Entry)>);

impl Bound {
    pub fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score > alpha => Bound::Exact,
            _ => Bound::AtMost,
        }
    }
}

impl Entry {
    /// The score, if it is known to lie outside the window.
    pub fn beyond(&self, alpha: i32, beta: i32) -> Option<i32> {
        let score = i32::from(self.score);
        let is_above = self.bound != Bound::AtMost && score >= beta;
        let is_below = self.bound != Bound::AtLeast && score <= alpha;
        (is_above || is_below).then_some(score)
    }
}

impl Table {
    pub fn new(bits: u32) -> Table {
        Table(vec![(0, Entry::default()); 1 << bits])
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (check, entry) = self.0[self.slot(key)];
        (check == upper_half(key))
            .then(|| Entry { score: shift_mate(entry.score, -(ply as i16)), ..entry })
    }

    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let known = self.get(key, ply);
        if known.is_none_or(|known| entry.bound == Bound::Exact || entry.depth + 3 > known.depth) {
            let (slot, score) = (self.slot(key), shift_mate(entry.score, ply as i16));
            let best = entry.best.or(known.and_then(|known| known.best));
            self.0[slot] = (upper_half(key), Entry { best, score, ..entry });
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

fn upper_half(key: u64) -> u32 {
    (key >> 32) as u32
}

/// A mate is stored as its distance from its own position, since the root may differ next time.
fn shift_mate(score: i16, plies: i16) -> i16 {
    if i32::from(score).abs() > DECIDED { score + plies * score.signum() } else { score }
}
