//! Exercises in files: read as teachers have them, and written as a set in PGN.
//!
//! A `list` (EPD, a `table`, or FENs and moves as typed) is read row by row as PGN. Then `entry`
//! makes exercises of each game: `marks` and `solver` say where they start, and `solutions` which
//! lines count. No engine runs here: what needs one is left as an exercise's doubts.

mod entry;
pub mod link;
mod list;
mod marks;
pub mod own_set;
mod solutions;
mod solver;
mod stock;
mod table;
mod tags;
mod write;

use super::pgn::{PgnError, Reader, Warning};
use crate::learn::ExerciseSet;

pub use entry::Entry;
pub use list::ListReader;
pub use stock::Stock;
pub use write::{as_game, write};

/// For one exercise's whole tree. Each line is kept from its start, so the size may be squared.
pub const MAX_EXERCISE_PLIES: usize = 1000;

/// Numbers the entries of a set that was written here, which is known by it.
pub const EXERCISE_TAG: &str = "ArbiterExercise";
/// Such an entry is taken at its word, unless it has this tag too.
const UNCHECKED_TAG: &str = "ArbiterUnchecked";

/// An entry of a file that gives no exercise, or a doubtful one.
#[derive(Clone, Debug, PartialEq)]
pub struct BrokenEntry {
    /// Its place in the file, counted from 1.
    pub number: usize,
    /// A row of a list is known by its line instead.
    pub line: Option<u64>,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Unreadable(PgnError),
    NoSolution,
    TooManyMoves,
    WholeGame,
    /// The exercise is in the set all the same.
    Doubtful(Warning),
}

/// A set while its file is being read.
#[derive(Clone, Default)]
pub struct SetReading {
    pub set: ExerciseSet,
    pub broken: Vec<BrokenEntry>,
    entries: usize,
    /// How many of them were written as exercises, and how many are whole games.
    tagged: usize,
    whole_games: usize,
    identity: Option<tags::ClaimedIdentity>,
}

/// Of a file in any of the forms.
pub fn entries(bytes: &[u8]) -> Vec<Entry> {
    if let Some(list) = ListReader::of(bytes) {
        return list.collect();
    }
    let (mut reader, mut entries) = (Reader::from_bytes(bytes.to_vec()), Vec::new());
    entries.extend(reader.by_ref().map(|read| Entry::of_pgn(&read)));
    if let Some(first) = entries.iter_mut().find(|entry| entry.exercises.is_ok()) {
        first.warnings.extend(reader.take_file_warning());
    }
    entries
}

pub fn read(text: &str) -> (ExerciseSet, Vec<BrokenEntry>) {
    let mut reading = SetReading::default();
    entries(text.as_bytes()).into_iter().for_each(|entry| reading.add(entry));
    (reading.finished_set(), reading.broken)
}

impl SetReading {
    /// Whether the file is a set that was written here, and nothing else.
    pub fn is_surely_a_set(&self) -> bool {
        self.tagged > 0 && self.tagged >= self.set.exercises.len() + self.whole_games
    }

    pub fn is_mostly_games(&self) -> bool {
        self.whole_games >= self.set.exercises.len()
    }

    /// Once the last entry has been added.
    pub fn finished_set(&self) -> ExerciseSet {
        let mut set = self.set.clone();
        self.identity.iter().for_each(|identity| identity.confer(&mut set));
        set
    }

    /// Takes the file's next entry.
    pub fn add(&mut self, entry: Entry) {
        self.entries += 1;
        self.identity = self.identity.or(entry.identity);
        self.tagged += usize::from(entry.is_tagged);
        let (number, line) = (self.entries, entry.line);
        match entry.exercises {
            Ok(exercises) => {
                // A title is what all entries have in common.
                if self.set.exercises.is_empty() {
                    self.set.title = entry.title;
                } else if self.set.title != entry.title {
                    self.set.title.clear();
                }
                self.set.exercises.extend(exercises);
                let flaws = entry.warnings.into_iter().map(Flaw::Doubtful);
                self.broken.extend(flaws.map(|flaw| BrokenEntry { number, line, flaw }));
            }
            Err(flaw) => {
                self.whole_games += usize::from(flaw == Flaw::WholeGame);
                self.broken.push(BrokenEntry { number, line, flaw });
            }
        }
    }
}
