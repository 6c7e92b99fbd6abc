//! Native speed: perft beside cozy-chess, and the analysis of dead positions.
//!
//! `GAMES` may name a PGN file and `POSITIONS` a file with a FEN at the start of each line.
//! Without them the inputs are made here.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{env, fs};

use arbiter::unstable::{Color, Details, Game, History, Position, fen, pgn};

const PERFT: [(&str, u8); 3] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
];

/// Walls with gaps, which make the search work for its answer.
const HARD_POSITIONS: &str = "\
4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - - 0 1
2b1k3/8/8/p2p2p1/P2P2P1/8/8/4KB2 w - - 0 1
4k3/1p3p2/8/p1p1p1p1/P1P1P1P1/8/1P3P2/4K3 w - - 0 1
4k1n1/8/8/8/8/8/8/2B1K3 w - - 0 1";

fn main() -> Result<(), Box<dyn Error>> {
    let games = match env::var("GAMES") {
        Ok(path) => fs::read(path)?,
        Err(_) => made_up_games().into_bytes(),
    };
    // The comparison with python-chess reads the same games.
    fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/games.pgn"), &games)?;
    let positions =
        env::var("POSITIONS").map_or(Ok(HARD_POSITIONS.to_owned()), fs::read_to_string)?;

    perft()?;
    dead_check(games);
    worst_analysis(&positions);
    Ok(())
}

fn perft() -> Result<(), Box<dyn Error>> {
    let (mut nodes, mut ours, mut theirs) = (0, Duration::ZERO, Duration::ZERO);
    for (text, depth) in PERFT {
        let position = fen::read_any(text).map_err(|error| format!("{error:?}"))?;
        let board: cozy_chess::Board = text.parse().map_err(|error| format!("{error:?}"))?;
        let (count, our_time) = best_of(3, || position.perft(depth));
        let (their_count, their_time) = best_of(3, || cozy_perft(&board, depth));
        assert_eq!(count, their_count);
        (nodes, ours, theirs) = (nodes + count, ours + our_time, theirs + their_time);
    }
    let [ours, theirs] = [ours, theirs].map(|time| nodes as f64 / time.as_secs_f64() / 1e6);
    println!(
        "| perft, native | {ours:.0} M nodes/s | cozy-chess {theirs:.0} M | {:.2}× |",
        ours / theirs
    );
    Ok(())
}

/// Counts the last ply in bulk, as ours does.
fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
        } else {
            for legal in moves {
                let mut next = board.clone();
                next.play_unchecked(legal);
                nodes += cozy_perft(&next, depth - 1);
            }
        }
        false
    });
    nodes
}

fn dead_check(games: Vec<u8>) {
    let mut positions = Vec::new();
    for read in pgn::Reader::from_bytes(games).flatten() {
        positions.extend(read.game.history().plies().iter().map(|ply| ply.after));
    }
    let (_, time) =
        best_of(3, || positions.iter().filter(|position| position.dead().is_some()).count());
    let mean = time.as_secs_f64() * 1e6 / positions.len() as f64;
    println!("| dead-position check, mean of {} moves | {mean:.1} µs | | |", positions.len());
}

fn worst_analysis(lines: &str) {
    let positions = lines.lines().filter_map(|line| fen::read_any(line.split('\t').next()?).ok());
    let times: Vec<Duration> = positions
        .map(|position| best_of(2, || Color::ALL.map(|side| position.can_mate(side))).1)
        .collect();
    let worst = times.iter().max().map_or(0, Duration::as_millis);
    println!("| can-mate for both sides, worst of {} positions | {worst} ms | | |", times.len());
}

fn best_of<T>(runs: u32, work: impl Fn() -> T) -> (T, Duration) {
    let timed = || {
        let started = Instant::now();
        (black_box(work()), started.elapsed())
    };
    (1..runs).map(|_| timed()).fold(timed(), |best, run| if run.1 < best.1 { run } else { best })
}

/// Random games of a usual length.
fn made_up_games() -> String {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut one_game = |_| {
        let mut history = History::new(Position::standard());
        for _ in 0..80 {
            let Some(legal) = dice.choice(history.last_position().legal_moves()) else { break };
            history.push(legal);
        }
        pgn::write(&Game::new(history, Details::default(), None))
    };
    (0..1000).map(&mut one_game).collect()
}
