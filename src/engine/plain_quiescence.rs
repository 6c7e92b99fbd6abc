//! Quiescence search in its plain form: plays out the forcing moves, so that no position is judged
//! in mid-exchange. Mini-games and lessons use it, each with its own idea of worth.
//!
//! The search for chess has a faster one, which is bound up with its tables and its move picker.

use crate::rules::{Move, Position};

pub trait PlainQuiescence {
    /// What the side to move has if it stops here. Where it may not stop, that is a loss.
    fn stand_pat(&mut self, position: &Position, ply: i32) -> i32;

    /// The moves to try instead, the most promising first.
    fn forcing_moves(&self, position: &Position, ply: i32) -> Vec<Move>;

    /// The score for the side to move, and the line that leads to it.
    fn quiescence(
        &mut self,
        position: &Position,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Vec<Move>) {
        let (mut best, mut line) = (self.stand_pat(position, ply), Vec::new());
        if best >= beta {
            return (best, line);
        }
        for legal in self.forcing_moves(position, ply) {
            let (reply, rest) =
                self.quiescence(&position.after(legal), ply + 1, -beta, -alpha.max(best));
            if -reply > best {
                (best, line) = (-reply, [&[legal], &rest[..]].concat());
            }
            if best >= beta {
                break;
            }
        }
        (best, line)
    }
}
