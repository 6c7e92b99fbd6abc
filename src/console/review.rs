//! `arbiter review`: explains the mistakes in each game of a file, on all cores.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::progress::Progress;
use super::{Failure, complain, games};
use crate::coach::{Finding, Moves, Review, Theme, Verdict};
use crate::game::Game;
use crate::notation::uci;
use crate::play::write_finding;
use crate::record::pgn;
use crate::text::{self, findings};

/// Games are reviewed so many for each core at a time, which keeps the memory flat.
const BATCH: usize = 8;

type Numbered = (usize, Result<Game, String>);

pub(super) fn run(file: Option<&Path>, as_json: bool) -> Result<ExitCode, Failure> {
    let mut batch = Vec::new();
    let tally = games::each(file, |number, read| {
        read.iter()
            .flat_map(|read| &read.warnings)
            .for_each(|warning| complain(&text::pgn_warning(number, warning)));
        batch.push((number, read.map(|read| read.game)));
        if batch.len() < BATCH * rayon::current_num_threads() {
            Ok(())
        } else {
            print(std::mem::take(&mut batch), as_json)
        }
    })?;
    tally.finish(print(batch, as_json))
}

fn print(batch: Vec<Numbered>, as_json: bool) -> io::Result<()> {
    let (progress, done) = (Progress::start(), AtomicUsize::new(0));
    let games = batch.iter().filter_map(|(_, game)| game.as_ref().ok());
    let total: usize = games.map(|game| game.history().plies().len()).sum();
    let last = batch.last().map_or(0, |&(number, _)| number);
    let count_move = || {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        progress.show(|| text::console::reviewing_up_to(last, done, total));
    };
    let report = |(number, game): Numbered| match game {
        Ok(game) => Ok(report(number, game, as_json, count_move)),
        Err(error) if as_json => Ok(format!("{}\n", json!({ "game": number, "error": error }))),
        Err(error) => Err(error),
    };
    let reports: Vec<Result<String, String>> = batch.into_par_iter().map(report).collect();
    progress.clear();
    reports.iter().try_for_each(|report| match report {
        Ok(text) => io::stdout().write_all(text.as_bytes()),
        Err(error) => {
            complain(error);
            Ok(())
        }
    })
}

fn report(number: usize, mut game: Game, as_json: bool, on_move: impl FnMut()) -> String {
    let found = Review::new(&Moves::of(game.history())).findings(on_move);
    if as_json {
        let findings: Vec<Value> =
            found.iter().map(|(index, finding)| describe(&game, *index, finding)).collect();
        return format!("{}\n", json!({ "game": number, "findings": findings }));
    }
    found.iter().for_each(|(index, finding)| _ = write_finding(&mut game, *index, finding));
    pgn::write(&game)
}

fn describe(game: &Game, index: usize, finding: &Finding) -> Value {
    let before = game.history().position(index);
    let mut themes: Vec<&str> =
        finding.tactic.motifs.iter().map(|motif| code(motif.theme)).collect();
    themes.sort_unstable();
    themes.dedup();
    json!({
        "ply": index + 1,
        "verdict": if finding.verdict == Verdict::Blunder { "blunder" } else { "mistake" },
        "line": uci::line(before, &finding.proof()),
        "material": finding.material,
        "themes": themes,
        "better": uci::write(before, finding.better),
        "text": findings::finding(before, finding),
    })
}

fn code(theme: Theme) -> &'static str {
    match theme {
        Theme::BackRank => "back-rank",
        Theme::Mate => "mate",
        Theme::Stalemate => "stalemate",
        Theme::Perpetual => "perpetual-check",
        Theme::GuardTaken => "guard-taken",
        Theme::Deflection => "deflection",
        Theme::MateThreat => "mate-threat",
        Theme::Capture => "material",
        Theme::Hanging => "hanging",
        Theme::Exchange => "exchange",
        Theme::Fork => "fork",
        Theme::Skewer => "skewer",
        Theme::DiscoveredAttack => "discovered-attack",
        Theme::Pin => "pin",
        Theme::Trapped => "trapped",
        Theme::Promotion => "promotion",
    }
}
