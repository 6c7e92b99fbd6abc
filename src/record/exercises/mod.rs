//! A set of exercises as PGN: one game for each, with the solutions as its moves and variations.

mod entry;
pub mod link;
mod solutions;

use super::pgn::{self, PgnError, ReadGame, Reader, Warning};
use crate::game::{Details, Game, History, Plain, Ply};
use crate::learn::{Exercise, ExerciseSet};
use crate::rules::{Move, Position, StartNumber};

pub use entry::exercise_in;

/// For one exercise's whole tree. Each line is kept from its start, so the size may be squared.
pub const MAX_EXERCISE_PLIES: usize = 1000;

/// Numbers the entries of a set that was written here, which is known by it.
pub const EXERCISE_TAG: &str = "ArbiterExercise";

/// An entry of a file that gives no exercise, or not all of it.
#[derive(Clone, Debug, PartialEq)]
pub struct BrokenEntry {
    /// Its place in the file, counted from 1.
    pub number: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Unreadable(PgnError),
    NoSolution,
    TooManyMoves,
    /// The exercise is in the set, without the rest of that variation.
    CutVariation(PgnError),
}

/// A set while its file is being read.
#[derive(Clone, Default)]
pub struct SetReading {
    pub set: ExerciseSet,
    pub broken: Vec<BrokenEntry>,
    entries: usize,
    /// How many of them were written as exercises.
    tagged: usize,
}

/// [`read`] gives the set back, with each exercise's further solutions in the order of its tree.
pub fn write(set: &ExerciseSet) -> String {
    let entry = |(number, exercise): (usize, _)| {
        write_exercise(exercise, &[("Event", &set.title), (EXERCISE_TAG, &number.to_string())])
    };
    (1..).zip(&set.exercises).map(entry).collect()
}

/// With these tags, by name and value. [`exercise_in`] finds the exercise again.
pub fn write_exercise(exercise: &Exercise, tags: &[(&str, &str)]) -> String {
    pgn::write(&as_game(exercise, tags))
}

pub fn read(text: &str) -> (ExerciseSet, Vec<BrokenEntry>) {
    let mut reading = SetReading::default();
    Reader::from_bytes(text.into()).for_each(|entry| reading.add(&entry));
    (reading.set, reading.broken)
}

impl SetReading {
    /// Whether the file is a set that was written here, and nothing else.
    pub fn is_surely_a_set(&self) -> bool {
        self.tagged > 0 && self.tagged >= self.set.exercises.len()
    }

    /// Whether it holds more than whole games.
    pub fn has_positions(&self) -> bool {
        let is_game = |Exercise { start, .. }: &Exercise| {
            // Only in chess does the start tell a game from a position.
            !start.variant().is_chess() || StartNumber::behind(start.board()).is_some()
        };
        !self.set.exercises.iter().all(is_game)
    }

    /// Takes the file's next entry.
    pub fn add(&mut self, entry: &Result<ReadGame, PgnError>) {
        self.entries += 1;
        let number = self.entries;
        let is_tagged = |read: &ReadGame| read.game.details.tag(EXERCISE_TAG).is_some();
        self.tagged += usize::from(entry.as_ref().is_ok_and(is_tagged));
        let game = entry.as_ref().map_err(|error| Flaw::Unreadable(error.clone()));
        match game.and_then(|read| Ok((exercise_in(&read.game)?, title(&read.game.details)))) {
            Ok((exercise, title)) => {
                // A title is what all entries have in common.
                if self.set.exercises.is_empty() {
                    self.set.title = title.to_owned();
                } else if self.set.title != title {
                    self.set.title.clear();
                }
                self.set.exercises.push(exercise);
                let cut = entry.iter().flat_map(|read| &read.warnings).find_map(cut_variation);
                self.broken.extend(cut.map(|flaw| BrokenEntry { number, flaw }));
            }
            Err(flaw) => self.broken.push(BrokenEntry { number, flaw }),
        }
    }
}

fn cut_variation(warning: &Warning) -> Option<Flaw> {
    let Warning::CutVariation(error) = warning else { return None };
    Some(Flaw::CutVariation(error.clone()))
}

fn title(details: &Details) -> &str {
    entry::study_chapter(details).map(|(study, _)| study).or(details.tag("Event")).unwrap_or("")
}

/// For a writer that has more to say of it than tags.
pub fn as_game(exercise: &Exercise, tags: &[(&str, &str)]) -> Game {
    let mut plies = Vec::new();
    exercise.solutions.iter().for_each(|line| graft(&mut plies, exercise.start, line));
    let mut history = History::new(exercise.start);
    for ply in plies {
        history.push(ply.played).note = ply.note;
    }
    let mut details = Details { preface: Plain::new(&exercise.caption), ..Details::default() };
    tags.iter().for_each(|(name, value)| details.set_tag(name, Plain::new(value)));
    Game::new(history, details, None)
}

/// Follows the tree for as long as it has these moves, and adds the rest where they branch off.
fn graft(plies: &mut Vec<Ply>, mut position: Position, moves: &[Move]) {
    for (index, &played) in moves.iter().enumerate() {
        match plies.get_mut(index) {
            None => plies.push(Ply::new(&position, played)),
            Some(ply) if ply.played == played => {}
            Some(ply) => {
                return ply.annotate(|note| {
                    let lines = &mut note.variations;
                    let line = match lines.iter().position(|line| line[0].played == played) {
                        Some(known) => &mut lines[known],
                        None => lines.push_mut(Vec::new()),
                    };
                    graft(line, position, &moves[index..]);
                });
            }
        }
        position = position.after(played);
    }
}
