//! A match between two players, on all cores.

use std::fmt;

use arbiter::unstable::{Color, Engine, History, Limits, Move, Situation, Weights};
use rayon::prelude::*;

use crate::games::{HOPELESS, Start, play};

pub const MATCH_NODES: u64 = 4000;

pub type Player = Box<dyn FnMut(&History, &Situation) -> Option<Move>>;

pub struct Outcome {
    /// Of the points.
    pub share: f32,
    /// Two standard errors.
    pub doubt: f32,
}

impl Outcome {
    pub fn of(points: &[f32]) -> Outcome {
        let games = points.len() as f32;
        let share = points.iter().sum::<f32>() / games;
        let scatter: f32 = points.iter().map(|points| (points - share).powi(2)).sum();
        Outcome { share, doubt: 2.0 * scatter.sqrt() / games }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1}% ± {:.1}", 100.0 * self.share, 100.0 * self.doubt)
    }
}

pub fn searching(weights: Weights) -> Player {
    let mut engine = Engine::with_table_bits(16);
    engine.weights = weights;
    Box::new(move |_, situation| {
        let analysis = engine.search(situation, Limits::nodes(MATCH_NODES));
        analysis.best_move().filter(|_| analysis.score.0 > -HOPELESS)
    })
}

/// Each opening is played with both colours, by fresh players.
pub fn duel(
    games: u64,
    start: Start,
    ours: impl Fn() -> Player + Sync,
    theirs: impl Fn() -> Player + Sync,
) -> Outcome {
    let game = |number: u64| {
        let (side, mut ours, mut theirs) = (Color::ALL[number as usize % 2], ours(), theirs());
        let white = play(number / 2, start, |history, situation| {
            let player = if situation.position.turn() == side { &mut ours } else { &mut theirs };
            player(history, situation)
        });
        side.pick(white, 1.0 - white)
    };
    let points: Vec<f32> = (0..games).into_par_iter().map(game).collect();
    Outcome::of(&points)
}
