//! The parts of the arbiter that can be tried alone. Whole games are in `tests/games`.

mod consultation;
mod cursor;
mod solution_draft;
mod solver;
mod viewpoint;

use std::sync::Arc;
use std::time::Duration;

use super::Arbiter;
use crate::game::Game;

/// Types lines, which are set apart by commas. The engine is never run.
fn game_after(lines: &str) -> Arc<Game> {
    let mut arbiter = Arbiter::new(1);
    for line in lines.split(", ") {
        assert!(!arbiter.hear(line, Duration::ZERO).is_refusal(), "{line}");
    }
    arbiter.game().clone()
}

fn arbiter_after(lines: &str) -> Arbiter {
    let mut arbiter = Arbiter::new(1);
    for line in lines.split(", ") {
        arbiter.hear(line, Duration::ZERO);
    }
    arbiter
}
