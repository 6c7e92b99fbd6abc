//! The engine's native speed. It also writes the game and the tactics that `peers/engine.js` uses.

use std::error::Error;
use std::fs;
use std::time::Instant;

use arbiter::unstable::{
    Details, Engine, Game, History, Level, Limits, Move, Position, Situation, fen, pgn, uci,
};

const REVIEWED_PLIES: usize = 80;
const TACTICS: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let long_enough = |game: &History| game.plies().len() == REVIEWED_PLIES;
    let game =
        (0..).map(|seed| casual_game(seed, REVIEWED_PLIES)).find(long_enough).ok_or("no game")?;
    search_speed(&game);
    let pgn = pgn::write(&Game::new(game, Details::default(), None));
    fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/review.pgn"), pgn)?;
    let tactics: String =
        (0..).filter_map(|seed| tactic(&casual_game(seed, 200))).take(TACTICS).collect();
    Ok(fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/tactics.tsv"), tactics)?)
}

/// Between two players who make mistakes.
fn casual_game(seed: u64, plies: usize) -> History {
    let (mut history, mut engine) =
        (History::new(Position::standard()), Engine::with_table_bits(12));
    let mut situation = Situation::new(Position::standard());
    while history.plies().len() < plies
        && let Some(legal) = engine.choose(&situation, Level::ALL[2], seed)
    {
        history.push(legal);
        situation.play(legal);
    }
    history
}

fn search_speed(game: &History) {
    let (mut engine, started) = (Engine::default(), Instant::now());
    let mut search =
        |position| engine.search(&Situation::new(position), Limits::nodes(50_000)).nodes;
    let nodes: u64 = game.plies().iter().map(|ply| search(ply.after)).sum();
    let speed = nodes as f64 / started.elapsed().as_secs_f64() / 1e6;
    println!("| search, native | {speed:.1} M nodes/s | | |");
}

/// The position before a move that allows mate in three, that move, and the only way to begin the
/// mate. Every line is tried, so the answer owes nothing to the engine's opinion.
fn tactic(game: &History) -> Option<String> {
    let index =
        game.plies().len().checked_sub(6).filter(|_| game.last_position().is_checkmate())?;
    let (before, ply) = (game.position(index), game.plies().get(index)?);
    let mut keys = ply.after.legal_moves();
    keys.retain(|&key| forces_mate(&ply.after, key, 3));
    let [key] = keys[..] else { return None };
    let moves = uci::line(before, &[ply.played, key]).join(" ");
    (!forces_mate(&ply.after, key, 2)).then(|| format!("{}\t{moves}\n", fen::write(before)))
}

fn forces_mate(position: &Position, first: Move, moves: u8) -> bool {
    let after = position.after(first);
    if moves == 1 || after.count_legal_moves() == 0 {
        return after.is_checkmate();
    }
    after.legal_moves().into_iter().map(|reply| after.after(reply)).all(|next| {
        next.legal_moves().into_iter().any(|second| forces_mate(&next, second, moves - 1))
    })
}
