//! Which puzzles of the stock go into a teacher's set.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{StockId, StockPuzzle};
use crate::coach::Theme;

/// So many make a set that is put together in one step. They fit a QR code that scans well.
pub const SET_SIZE: usize = 10;

/// Within a theme: its easiest third, its middle one or its hardest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// The easiest first. A puzzle that has been `used` comes again only if the theme has run out.
    pub fn select(
        self,
        theme: Theme,
        stock: impl Iterator<Item = StockPuzzle>,
        used: &BTreeSet<StockId>,
        dice: &mut Rng,
    ) -> Vec<StockId> {
        let mut puzzles = Vec::from_iter(stock.filter(|puzzle| puzzle.id.theme() == Some(theme)));
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        let mut ranks = Vec::from_iter(0..puzzles.len());
        dice.shuffle(&mut ranks);
        ranks.sort_by_key(|&rank| {
            let third = Difficulty::ALL.len() * rank / puzzles.len();
            (used.contains(&puzzles[rank].id), third.abs_diff(self as usize))
        });
        ranks.truncate(SET_SIZE);
        ranks.sort();
        ranks.into_iter().map(|rank| puzzles[rank].id).collect()
    }
}
