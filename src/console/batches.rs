//! Reviews the games of a file on all cores, for the commands that report on them.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::progress::ProgressReport;
use super::{ConsoleError, complain, games};
use crate::coach::{PlayedLine, Review, ReviewedMove};
use crate::game::Game;
use crate::text::{self, Language, say};

/// Games are reviewed so many for each core at a time, which keeps the memory flat.
const BATCH: usize = 8;

/// A game, or the sentence that says why it is refused.
type Read = Result<Game, String>;
/// For standard output, or else for standard error.
pub(super) type Report = Result<String, String>;

/// Reviews games, and shows how far the batch has come.
pub(super) struct Reviewer<'a> {
    language: &'a Language,
    progress: ProgressReport,
    last_game: usize,
    moves_done: AtomicUsize,
    moves: usize,
}

/// Prints a report on each game, in the order of the file.
pub(super) fn run(
    language: &Language,
    file: Option<&Path>,
    report: impl Fn(usize, Read, &Reviewer) -> Report + Sync,
) -> Result<ExitCode, ConsoleError> {
    let mut batch = Vec::new();
    let count = games::each(language, file, |number, read| {
        read.iter()
            .flat_map(|read| &read.warnings)
            .for_each(|warning| complain(&text::pgn_warning(language, number, warning)));
        let game = read.and_then(|read| match read.game.position().variant().can_be_analysed() {
            true => Ok(read.game),
            false => Err(say!(language, "mini-not-reviewed", game = number)),
        });
        batch.push((number, game));
        if batch.len() < BATCH * rayon::current_num_threads() {
            Ok(())
        } else {
            print(language, std::mem::take(&mut batch), &report)
        }
    })?;
    count.finish(print(language, batch, &report))
}

fn print(
    language: &Language,
    batch: Vec<(usize, Read)>,
    report: &(impl Fn(usize, Read, &Reviewer) -> Report + Sync),
) -> io::Result<()> {
    let games = batch.iter().filter_map(|(_, game)| game.as_ref().ok());
    let reviewer = Reviewer {
        language,
        progress: ProgressReport::start(),
        last_game: batch.last().map_or(0, |&(number, _)| number),
        moves_done: AtomicUsize::new(0),
        moves: games.map(|game| game.history().plies().len()).sum(),
    };
    let reports: Vec<Report> =
        batch.into_par_iter().map(|(number, game)| report(number, game, &reviewer)).collect();
    reviewer.progress.clear();
    reports.iter().try_for_each(|report| match report {
        Ok(text) => io::stdout().write_all(text.as_bytes()),
        Err(error) => {
            complain(error);
            Ok(())
        }
    })
}

impl Reviewer<'_> {
    pub fn review(&self, game: &Game) -> Vec<ReviewedMove> {
        let line = PlayedLine::of(game.history());
        let review = Review::new(&line);
        let stretches = review.stretches().into_par_iter().map(|number| review.stretch(number));
        review.conclude(stretches.inspect(|moves| self.count(moves.len())).flatten_iter().collect())
    }

    fn count(&self, moves: usize) {
        let done = self.moves_done.fetch_add(moves, Ordering::Relaxed) + moves;
        let (game, total) = (self.last_game, self.moves);
        self.progress.show(|| {
            say!(self.language, "progress-review", game = game, done = done, total = total)
        });
    }
}
