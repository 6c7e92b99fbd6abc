//! Tunes the engine's weights on its own games, and plays the matches that test a change.

mod duel;
mod fit;
mod games;
mod handicapped;
mod ladder;
mod rival;
mod samples;

use std::error::Error;
use std::{env, fs};

use arbiter::unstable::{Engine, Level, Rating, Situation, Term, WEIGHTS, Weights};
use duel::{Player, duel, searching};
use games::Start;
use rival::Rival;

const USAGE: &str = "\
Usage: tune weights GAMES        fit weights to so many games, and keep them if they win a match
       tune match GAMES PROGRAM  play a UCI program, such as an earlier arbiter, at equal nodes
       tune levels GAMES         play each level against the one below
       tune ratings GAMES        play each rating against the one 200 points below
       tune ladder GAMES         play pairs of ratings at each handicap, and simulate their matches
       tune guard GAMES          compare the quick guard of those games with the real one";
const WEIGHTS_FILE: &str = "src/engine/evaluate/weights.rs";
const TRIAL_GAMES: u64 = 600;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["weights", games] => weights(games.parse()?)?,
        ["match", games, program] => {
            // A program that does not start is an error, not a run of lost games.
            Rival::start(program)?;
            let rival = || Rival::player(program);
            println!(
                "This engine scores {}.",
                duel(games.parse()?, Start::Random, || searching(WEIGHTS), rival)
            );
        }
        ["levels", games] => levels(games.parse()?),
        ["ratings", games] => ratings(games.parse()?),
        ["ladder", games] => ladder::measure(games.parse()?),
        ["guard", games] => ladder::compare_guards(games.parse()?),
        _ => eprintln!("{USAGE}"),
    }
    Ok(())
}

fn weights(games: u64) -> std::io::Result<()> {
    let samples = samples::gather(games);
    let tuned = fit::fit(samples);
    let result = duel(TRIAL_GAMES, Start::Random, || searching(tuned), || searching(WEIGHTS));
    println!("The new weights score {result}.");
    if result.share > 0.5 { fs::write(WEIGHTS_FILE, source(&tuned)) } else { Ok(()) }
}

fn levels(games: u64) {
    let at = |level: Level| -> Player {
        let seed = fastrand::u64(..);
        Box::new(move |_, situation: &Situation| {
            Engine::with_table_bits(16).choose(situation, level, seed)
        })
    };
    for (&lower, &higher) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let result = duel(games, Start::Random, || at(higher), || at(lower));
        println!("Against level {}, level {} scores {result}.", lower.number(), higher.number());
    }
}

fn ratings(games: u64) {
    let at = |points: i32| -> Player {
        let (mut engine, seed) = (Engine::with_table_bits(1), fastrand::u64(..));
        Box::new(move |_, situation| engine.choose_rated(situation, Rating::new(points), seed))
    };
    for lower in (Rating::LOWEST.points()..Rating::HIGHEST.points()).step_by(200) {
        let higher = lower + 200;
        let result = duel(games, Start::Usual, || at(higher), || at(lower));
        println!("Against {lower}, {higher} scores {result}.");
    }
}

fn source(weights: &Weights) -> String {
    let mut text = String::from(
        "//! The evaluation's weights. The tuner in `benches/tune` writes this file.\n\n\
        use super::Weights;\n\n#[rustfmt::skip]\npub const WEIGHTS: Weights = Weights::new([\n",
    );
    for (term, cases) in Term::CASES {
        text += &format!("    // {term:?}\n");
        for row in weights.pairs()[term.index(0)..term.index(cases)].chunks(8) {
            let pairs: Vec<String> = row.iter().map(|pair| format!("{pair:?},")).collect();
            text += &format!("    {}\n", pairs.join(" "));
        }
    }
    text + "]);\n"
}
