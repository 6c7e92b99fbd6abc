//! Tunes the engine's weights on its own games, and plays the matches that test a change.
//!
//! `cargo run --release --example tune -- weights GAMES` fits new weights, plays them against the
//! present ones, and rewrites `src/engine/weights.rs` if they win. `-- levels GAMES` plays each
//! level against the one below.

use std::error::Error;
use std::{env, fs, thread};

use arbiter::unstable::{
    Color, Engine, History, Level, Limits, Move, Position, Situation, Term, WEIGHTS, Weights,
    each_term, phase,
};
use fastrand::Rng;

const NODES: u64 = 2500;
const RANDOM_PLIES: usize = 6;
const MAX_PLIES: usize = 240;
const MATCH_GAMES: u64 = 200;
/// The centipawns that multiply the odds of winning by e.
const SCALE: f64 = 190.0;

/// A quiet position: White's counts, the share of the opening weights, and what it was worth.
struct Sample {
    counts: Vec<(usize, f64)>,
    opening: f64,
    target: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [task, games] if task == "weights" => weights(games.parse()?)?,
        [task, games] if task == "levels" => levels(games.parse()?),
        _ => return Err("Usage: tune weights GAMES, or tune levels GAMES".into()),
    }
    Ok(())
}

fn weights(games: u64) -> std::io::Result<()> {
    let samples: Vec<Sample> = on_two_cores(games, self_play).into_iter().flatten().collect();
    let tuned = fit(&samples);
    let share = duel(MATCH_GAMES, |engine, is_new, situation, _| {
        engine.weights = if is_new { tuned } else { WEIGHTS };
        engine.search(situation, Limits::nodes(NODES)).line.first().copied()
    });
    println!("Fitted to {} positions, the new weights score {:.0}%.", samples.len(), share * 100.0);
    if share > 0.5 { fs::write("src/engine/weights.rs", source(&tuned)) } else { Ok(()) }
}

fn levels(games: u64) {
    for pair in Level::ALL.windows(2) {
        let share = duel(games, |engine, is_higher, situation, seed| {
            engine.choose(situation, pair[usize::from(is_higher)], seed)
        });
        println!(
            "Level {} scores {:.0}% against level {}.",
            pair[1].number(),
            share * 100.0,
            pair[0].number()
        );
    }
}

/// The share of the points that go to the player for whom `choose` is given `true`. Each opening
/// is played with both colours.
fn duel(
    games: u64,
    choose: impl Fn(&mut Engine, bool, &Situation, u64) -> Option<Move> + Sync,
) -> f64 {
    let points = on_two_cores(games, |number| {
        let (side, mut engines) =
            (Color::ALL[number as usize % 2], [16, 16].map(Engine::with_table_bits));
        let white = play(u64::MAX - number / 2, |situation| {
            let is_ours = situation.position.turn() == side;
            choose(&mut engines[usize::from(is_ours)], is_ours, situation, number)
        });
        side.pick(white, 1.0 - white)
    });
    points.iter().sum::<f64>() / games as f64
}

/// White's points from a game with a random opening.
fn play(seed: u64, mut choose: impl FnMut(&Situation) -> Option<Move>) -> f64 {
    let (mut dice, mut history) = (Rng::with_seed(seed), History::new(Position::standard()));
    let mut situation = Situation::new(*history.start());
    while history.plies().len() < MAX_PLIES
        && history.occurrences(&situation.position).count() < 3
        && situation.position.quiet_plies() < 100
    {
        let is_random = history.plies().len() < RANDOM_PLIES;
        let Some(legal) = (if is_random {
            dice.choice(situation.position.legal_moves())
        } else {
            choose(&situation)
        }) else {
            break;
        };
        history.push(legal);
        situation.play(legal);
    }
    if situation.position.is_checkmate() { situation.position.turn().pick(0.0, 1.0) } else { 0.5 }
}

fn self_play(seed: u64) -> Vec<Sample> {
    let (mut engine, mut samples) = (Engine::with_table_bits(14), Vec::new());
    let result = play(seed, |situation| {
        let (position, analysis) =
            (&situation.position, engine.search(situation, Limits::nodes(NODES)));
        let (best, score) =
            (*analysis.line.first()?, position.turn().pick(analysis.score, -analysis.score));
        if position.facts(best).captured.is_none()
            && !position.is_check()
            && score.0.abs() < 1000
            && position.board().occupied().len() > 6
        {
            let mut counts = [0; Term::COUNT];
            each_term(position, |color, index, count| counts[index] += color.pick(count, -count));
            let counts = counts
                .into_iter()
                .map(f64::from)
                .enumerate()
                .filter(|&(_, count)| count != 0.0)
                .collect();
            samples.push(Sample {
                counts,
                opening: f64::from(phase(position.board())) / 24.0,
                target: expectation(score.0.into()),
            });
        }
        Some(best)
    });
    // Results are true but noisy; the search's scores are steady but share the weights' faults.
    samples.iter_mut().for_each(|sample| sample.target = (sample.target + result) / 2.0);
    samples
}

/// Gradient descent with a step for each weight that suits its gradients. A slight pull towards
/// the present weights keeps rare terms from chasing noise.
fn fit(samples: &[Sample]) -> Weights {
    let prior = WEIGHTS.map(|(opening, ending)| [f64::from(opening), f64::from(ending)]);
    let (mut weights, mut sizes) = (prior, [[0.0; 2]; Term::COUNT]);
    for round in 0..300 {
        let mut slopes = [[0.0; 2]; Term::COUNT];
        for Sample { counts, opening, target } in samples {
            let shares = [*opening, 1.0 - opening];
            let guess = expectation(
                counts
                    .iter()
                    .map(|&(index, count)| {
                        count * (weights[index][0] * shares[0] + weights[index][1] * shares[1])
                    })
                    .sum(),
            );
            for &(index, count) in counts {
                (0..2).for_each(|stage| {
                    slopes[index][stage] += (guess - target) * count * shares[stage]
                });
            }
        }
        for (index, stage) in (0..Term::COUNT).flat_map(|index| [(index, 0), (index, 1)]) {
            let slope = slopes[index][stage] + 2.0 * (weights[index][stage] - prior[index][stage]);
            sizes[index][stage] = 0.9 * sizes[index][stage] + 0.1 * slope * slope;
            weights[index][stage] -=
                0.8 * f64::from(300 - round) / 300.0 * slope / (sizes[index][stage].sqrt() + 1e-9);
        }
    }
    weights.map(|[opening, ending]| (opening.round() as i16, ending.round() as i16))
}

fn expectation(centipawns: f64) -> f64 {
    1.0 / (1.0 + (-centipawns / SCALE).exp())
}

fn on_two_cores<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let second = scope.spawn(|| (count / 2..count).map(&work).collect::<Vec<T>>());
        (0..count / 2)
            .map(&work)
            .collect::<Vec<T>>()
            .into_iter()
            .chain(second.join().unwrap_or_default())
            .collect()
    })
}

fn source(weights: &Weights) -> String {
    let row = |row: &[(i16, i16)]| {
        format!(
            "    {},\n",
            row.iter().map(|pair| format!("{pair:?}")).collect::<Vec<_>>().join(", ")
        )
    };
    format!(
        "//! The evaluation's weights. `benches/tune.rs` writes this file.\n\nuse super::Term;\n\n\
        /// In centipawns, with all pieces on the board and with none, in the order of [`Term`].\n\
        pub type Weights = [(i16, i16); Term::COUNT];\n\n#[rustfmt::skip]\npub const WEIGHTS: Weights = [\n{}];\n",
        weights.chunks(6).map(row).collect::<String>()
    )
}
