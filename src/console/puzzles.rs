//! `arbiter puzzles`: the positions where the players of a file went wrong, as exercises.

use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use serde_json::json;

use super::batches::{self, Reviewer};
use super::{ConsoleError, complain};
use crate::coach::{MistakeKind, PlayedLine, Puzzle, PuzzleFinder, WrongTurn};
use crate::game::Game;
use crate::learn::Exercise;
use crate::notation::{fen, uci};
use crate::record::exercises::{self, EXERCISE_TAG};
use crate::record::pgn;
use crate::rules::Variant;
use crate::text::{Language, say};

pub(super) fn run(
    language: &Language,
    file: Option<&Path>,
    as_json: bool,
) -> Result<ExitCode, ConsoleError> {
    let (has_games, has_puzzles) = (AtomicBool::new(false), AtomicBool::new(false));
    let write = if as_json { write_json } else { write_pgn };
    let code = batches::run(language, file, |number, game, reviewer| {
        let game = game?;
        let puzzles = find(&game, reviewer);
        has_games.store(true, Ordering::Relaxed);
        has_puzzles.fetch_or(!puzzles.is_empty(), Ordering::Relaxed);
        Ok(puzzles.iter().map(|puzzle| write(number, &game, puzzle)).collect())
    })?;
    if has_games.into_inner() && !has_puzzles.into_inner() {
        complain(&say!(language, "puzzles-none"));
    }
    Ok(code)
}

fn find(game: &Game, reviewer: &Reviewer) -> Vec<Puzzle> {
    let line = PlayedLine::of(game.history());
    let finder = PuzzleFinder::new(&line);
    let turns = WrongTurn::all(&line.start, &reviewer.review(game)).into_par_iter();
    let by_people = turns.filter(|turn| game.is_by_a_person(turn.index));
    Puzzle::distinct(by_people.filter_map(|turn| finder.puzzle(turn)).collect::<Vec<_>>())
}

fn write_json(number: usize, _: &Game, puzzle: &Puzzle) -> String {
    let Puzzle { index, kind, start, solution } = puzzle;
    let described = json!({
        "game": number,
        "ply": index + 1,
        "kind": if *kind == MistakeKind::Allows { "allowed" } else { "missed" },
        "fen": fen::write(start),
        "chess960": start.variant() == Variant::Chess960,
        "solution": uci::line(start, solution),
    });
    format!("{described}\n")
}

fn write_pgn(number: usize, game: &Game, puzzle: &Puzzle) -> String {
    let (number, ply) = (number.to_string(), (puzzle.index + 1).to_string());
    let label = format!("{number}.{ply}");
    let mut tags = vec![(EXERCISE_TAG, &*label), ("SourceGame", &number), ("SourcePly", &ply)];
    for name in ["Event", "Site", "Date", "Round"] {
        tags.extend(game.details.tag(name).map(|value| (name, value)));
    }
    let mut entry = exercises::as_game(&Exercise::from_game(game, puzzle), &tags);
    (entry.details.names, entry.details.date) = (game.details.names.clone(), game.details.date);
    pgn::write(&entry)
}
