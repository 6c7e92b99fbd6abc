//! Counts lines of play, to hold the move generator against published figures.

use super::Position;

impl Position {
    /// How many different series of `depth` legal moves start here.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => u64::from(self.count_legal_moves()),
            _ => {
                let mut nodes = 0;
                self.visit_legal_moves(&mut |moves| {
                    moves.for_each(|legal| nodes += self.after(legal).perft(depth - 1));
                });
                nodes
            }
        }
    }
}
