//! Measures each step of the ladder of handicaps, and follows matches up and down it.

use std::cmp::Ordering;

use arbiter::unstable::{Color, Engine, GameResult, Handicap, Rating, Step};
use fastrand::Rng;
use rayon::prelude::*;

use crate::duel::Outcome;
use crate::games::{Start, play};
use crate::handicapped::{Pair, is_warned_of, quick_guard, weakers_points};

/// The weaker player's rating. Each meets a player who is stronger by each of the gaps.
const RATINGS: [i32; 3] = [400, 800, 1200];
const GAPS: [i32; 3] = [200, 600, 1200];
/// A match is judged by this game, and by the games from it to the last.
const JUDGED_FROM: usize = 10;
const MATCH_GAMES: usize = 20;
const MATCHES: usize = 2000;
/// How often the games are resampled to find the error of a figure.
const RESAMPLES: usize = 200;

/// The weaker player's colour, and the handicap.
type Setting = (Color, Handicap);

/// The weaker player's points in the games of one pair. Each setting is played when first needed.
struct Results {
    pair: Pair,
    games_a_colour: u64,
    played: Vec<(Setting, Vec<f32>)>,
}

impl Results {
    fn at(&mut self, setting @ (weaker, handicap): Setting) -> &[f32] {
        let known = self.played.iter().position(|(played, _)| *played == setting);
        let index = known.unwrap_or(self.played.len());
        if known.is_none() {
            let pair = self.pair;
            let mut dice =
                Rng::with_seed((pair.weaker * 10_000 + pair.stronger) as u64 * 100 + index as u64);
            let seeds = Vec::from_iter((0..self.games_a_colour).map(|_| dice.u64(..)));
            let game = |seed| weakers_points(pair, weaker, handicap, seed);
            self.played.push((setting, seeds.into_par_iter().map(game).collect()));
        }
        &self.played[index].1
    }

    /// With both colours, while the stronger player gives this step.
    fn receiving(&mut self, step: Step) -> Vec<f32> {
        Color::ALL.map(|weaker| self.at((weaker, Handicap::new(!weaker, step))).to_vec()).concat()
    }

    /// As many games again, drawn from these: what another run might have given.
    fn resampled(&self, dice: &mut Rng) -> Results {
        let mut draw =
            |points: &[f32]| points.iter().map(|_| points[dice.usize(..points.len())]).collect();
        let played = self.played.iter().map(|(setting, points)| (*setting, draw(points)));
        Results { played: played.collect(), ..*self }
    }

    /// The weaker player's share in the first game that is judged, and in all that are. Each game
    /// of a match is drawn from those that were played at its setting.
    fn shares(&mut self, dice: &mut Rng) -> [f32; 2] {
        let (mut first, mut all) = (0.0, 0.0);
        for number in 0..MATCHES {
            let (mut weaker, mut handicap) = (Color::ALL[number % 2], Handicap::NONE);
            for game in 1..=MATCH_GAMES {
                let played = self.at((weaker, handicap));
                let points = played[dice.usize(..played.len())];
                first += if game == JUDGED_FROM { points } else { 0.0 };
                all += if game >= JUDGED_FROM { points } else { 0.0 };
                let result = match points.total_cmp(&0.5) {
                    Ordering::Greater => GameResult::Win(weaker),
                    Ordering::Less => GameResult::Win(!weaker),
                    Ordering::Equal => GameResult::Draw,
                };
                (weaker, handicap) = (!weaker, handicap.after(result).swapped());
            }
        }
        [first, all / (MATCH_GAMES - JUDGED_FROM + 1) as f32].map(|sum| sum / MATCHES as f32)
    }

    fn judged(&mut self) -> [Outcome; 2] {
        let mut dice = Rng::with_seed(0);
        let shares = self.shares(&mut dice);
        let others =
            Vec::from_iter((0..RESAMPLES).map(|_| self.resampled(&mut dice).shares(&mut dice)));
        [0, 1].map(|figure| {
            let scatter: f32 =
                others.iter().map(|other| (other[figure] - shares[figure]).powi(2)).sum();
            Outcome { share: shares[figure], doubt: 2.0 * (scatter / RESAMPLES as f32).sqrt() }
        })
    }
}

/// Prints the weaker player's score at each step, and in a match, for each pair.
pub fn measure(games: u64) {
    let mut by_step = Step::ALL.map(|_| Vec::new());
    println!("pair: {}", Step::ALL.map(Step::code).join(" "));
    for (weaker, gap) in RATINGS.into_iter().flat_map(|weaker| GAPS.map(|gap| (weaker, gap))) {
        let pair = Pair { weaker, stronger: weaker + gap };
        let mut results =
            Results { pair, games_a_colour: games.div_ceil(2).max(1), played: Vec::new() };
        print!("{weaker} against {}:", pair.stronger);
        for (step, all) in Step::ALL.into_iter().zip(&mut by_step) {
            let points = results.receiving(step);
            print!(" {:.0}%", 100.0 * Outcome::of(&points).share);
            all.extend(points);
        }
        let [first, all] = results.judged();
        println!("; game {JUDGED_FROM} {first}; games {JUDGED_FROM} to {MATCH_GAMES} {all}");
    }
    for (step, points) in Step::ALL.into_iter().zip(by_step) {
        println!("With {}, the weaker players score {}.", step.code(), Outcome::of(&points));
    }
}

/// Prints how far the quick guard agrees with the real one, on the moves of a beginner.
pub fn compare_guards(games: u64) {
    let (mut moves, mut real, mut quick, mut both) = (0, 0, 0, 0);
    for seed in 0..games {
        let (mut engine, mut guard) = (Engine::with_table_bits(1), quick_guard());
        play(seed, Start::Usual, |history, situation| {
            let chosen = engine.choose_rated(situation, Rating::new(800), seed)?;
            let by_real = is_warned_of(&mut Engine::with_table_bits(17), history, chosen);
            let by_quick = is_warned_of(&mut guard, history, chosen);
            moves += 1;
            real += u32::from(by_real);
            quick += u32::from(by_quick);
            both += u32::from(by_real && by_quick);
            Some(chosen)
        });
    }
    println!(
        "Of {moves} moves, the real guard questions {real}, the quick one {quick}, and both {both}."
    );
}
