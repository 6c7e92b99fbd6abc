//! Seeded property tests, and tests of the formats. They need what the crate keeps private.

mod arrows;
mod can_mate;
mod catalogue;
mod course;
mod engine;
mod exercise_sets;
mod fluent_files;
mod formats;
#[cfg(not(target_arch = "wasm32"))]
mod layers;
mod lichess_pgn;
mod mini_games;
mod rated_play;
mod rules;
mod set_identity;
mod translations;
#[cfg(not(target_arch = "wasm32"))]
mod typed_words;

use fastrand::Rng;

use crate::game::History;
use crate::rules::{Position, StartNumber};

/// Random games, every other one of them Chess960.
fn random_games(count: u64, max_plies: usize) -> impl Iterator<Item = History> {
    (0..count).map(move |seed| {
        let mut dice = Rng::with_seed(seed);
        let shuffled = Position::chess960(StartNumber::drawn_by(dice.u64(..)));
        let mut history = History::new(if seed % 2 == 0 { Position::standard() } else { shuffled });
        for _ in 0..max_plies {
            let Some(legal) = dice.choice(history.last_position().legal_moves()) else { break };
            history.push(legal);
        }
        history
    })
}

fn random_positions(games: u64) -> impl Iterator<Item = Position> {
    random_games(games, 200)
        .flat_map(|history| history.steps().map(|(before, _)| *before).collect::<Vec<_>>())
}
