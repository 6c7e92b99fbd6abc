//! One game between two players.

use arbiter::unstable::{History, Move, Position, Situation};
use fastrand::Rng;

/// A game is given up this far behind, in centipawns.
pub const HOPELESS: i32 = 1000;
const RANDOM_PLIES: usize = 6;
const MAX_PLIES: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// A few random moves, since the players would play one game over and over.
    Random,
    /// The players choose their own opening.
    Usual,
    /// As they do from a position with odds.
    From(Position),
}

/// White's points. A side for which `choose` gives no move, though it has one, resigns.
pub fn play(
    seed: u64,
    start: Start,
    mut choose: impl FnMut(&History, &Situation) -> Option<Move>,
) -> f32 {
    let first = if let Start::From(position) = start { position } else { Position::standard() };
    let (mut dice, mut history) = (Rng::with_seed(seed), History::new(first));
    let mut situation = Situation::new(*history.start());
    loop {
        let position = situation.position;
        let is_drawn = history.plies().len() >= MAX_PLIES
            || history.occurrences(&position).count() >= 3
            || position.halfmove_clock() >= 100
            || position.count_legal_moves() == 0;
        if is_drawn && !position.is_checkmate() {
            return 0.5;
        }
        let chosen = if start == Start::Random && history.plies().len() < RANDOM_PLIES {
            dice.choice(position.legal_moves())
        } else {
            choose(&history, &situation)
        };
        let Some(legal) = chosen else { return position.turn().pick(0.0, 1.0) };
        history.push(legal);
        situation.play(legal);
    }
}
