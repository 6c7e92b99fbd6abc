//! The teacher's table for one set: a row for each pupil, and a column for each exercise.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{MarkedExercise, Submission, Tally};
use crate::game::{History, NameKey, without_accents};
use crate::learn::{Exercise, ExerciseKey, ExerciseSet};
use crate::rules::Move;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gradebook {
    pub title: String,
    pub has_set: bool,
    pub columns: Vec<GradebookColumn>,
    /// In the order of the alphabet.
    pub rows: Vec<GradebookRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GradebookRow {
    pub submission: Submission,
    /// Counts from 1 the pupils who share this name, if there are several.
    pub namesake: Option<usize>,
    /// Of one with other exercises or solutions, that is.
    pub is_of_earlier_edition: bool,
    /// One for each column. `None` where the pupil's edition had no such exercise.
    pub cells: Vec<Option<MarkedExercise>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GradebookColumn {
    /// `None` if this device lacks it.
    pub exercise: Option<Exercise>,
    pub tally: Tally,
    /// The first wrong try that most pupils made, and how many made it.
    pub commonest_wrong: Option<(Vec<Move>, usize)>,
}

impl Gradebook {
    /// The columns are those of the latest edition that is known, from the set or from a result.
    pub fn of(set: Option<&ExerciseSet>, mut submissions: Vec<Submission>) -> Gradebook {
        submissions
            .sort_by_cached_key(|one| (without_accents(&one.pupil).to_lowercase(), one.device));
        let latest = submissions.iter().max_by_key(|one| one.edition);
        let own_keys = set.map(ExerciseSet::keys).unwrap_or_default();
        let (keys, title, fingerprint) =
            match latest.filter(|one| set.is_none_or(|set| set.edition < one.edition)) {
                Some(one) => (one.keys(), one.title.to_string(), one.fingerprint),
                None => (own_keys.clone(), String::new(), set.map(ExerciseSet::fingerprint)),
            };
        let edition = latest.map(|one| one.edition).max(set.map(|set| set.edition));
        let has_other_exercises = |one: &Submission| match one.fingerprint.zip(fingerprint) {
            Some((theirs, latest)) => theirs != latest,
            None => BTreeSet::from_iter(&one.keys()) != BTreeSet::from_iter(&keys),
        };
        let mut rows = Vec::from_iter(submissions.into_iter().map(|submission| GradebookRow {
            cells: cells_of(&submission, &keys),
            is_of_earlier_edition: Some(submission.edition) < edition
                && has_other_exercises(&submission),
            namesake: None,
            submission,
        }));
        number_namesakes(&mut rows);
        let exercises: BTreeMap<_, _> =
            own_keys.into_iter().zip(set.into_iter().flat_map(|set| &set.exercises)).collect();
        let column = |(index, key)| {
            let cells = rows.iter().filter_map(|row| Option::as_ref(&row.cells[index]));
            GradebookColumn::of(exercises.get(key).copied(), &Vec::from_iter(cells))
        };
        Gradebook {
            title: set.map_or(title, |set| set.title.clone()),
            has_set: set.is_some(),
            columns: keys.iter().enumerate().map(column).collect(),
            rows,
        }
    }

    /// The index of each column in which anybody missed, the largest share of misses first.
    /// Of equals, that whose wrong move more pupils share gives the teacher more to talk about.
    pub fn hardest(&self) -> Vec<usize> {
        let tally = |index: usize| self.columns[index].tally;
        let mut missed =
            Vec::from_iter((0..self.columns.len()).filter(|&it| tally(it).missed() > 0));
        missed.sort_by_key(|&index| {
            let Tally { first_try, solved, total } = tally(index);
            let sharing = self.columns[index].commonest_wrong.as_ref().map(|&(_, count)| count);
            (1000 * first_try / total, Reverse(sharing), 1000 * solved / total)
        });
        missed
    }
}

impl GradebookRow {
    pub fn tally(&self) -> Tally {
        Tally::of(self.cells.iter().flatten().map(|cell| cell.mark))
    }
}

impl GradebookColumn {
    fn of(exercise: Option<&Exercise>, cells: &[&MarkedExercise]) -> GradebookColumn {
        let mut tries = BTreeMap::<&[Move], usize>::new();
        for cell in cells.iter().filter(|cell| !cell.first_wrong.is_empty()) {
            *tries.entry(&cell.first_wrong).or_default() += 1;
        }
        let tally = Tally::of(cells.iter().map(|cell| cell.mark));
        let column = GradebookColumn { exercise: exercise.cloned(), tally, commonest_wrong: None };
        tries.retain(|line, _| !column.has_since_accepted(line));
        let commonest = tries.into_iter().min_by_key(|&(line, count)| (Reverse(count), line.len()));
        GradebookColumn {
            commonest_wrong: commonest.map(|(line, count)| (line.to_vec(), count)),
            ..column
        }
    }

    /// Whether a correction has made this try a solution, or the start of one.
    fn has_since_accepted(&self, line: &[Move]) -> bool {
        self.exercise.as_ref().zip(self.replay(line)).is_some_and(|(exercise, history)| {
            exercise.rest_of_solution(&exercise.played(&history)).is_some()
        })
    }

    /// A pupil's try on the board. `None` if the exercise is not here, or the moves do not fit it.
    pub fn replay(&self, line: &[Move]) -> Option<History> {
        let mut history = History::new(*self.exercise.as_ref()?.opening().start());
        for &tried in line {
            let position = history.last_position();
            let legal =
                if tried.is_null() { position.null_move() } else { position.judge(tried).ok() };
            history.push(legal?);
        }
        Some(history)
    }

    /// The board as it stood before the last move of a try, and that move.
    pub fn split_try(&self, line: &[Move]) -> Option<(History, Move)> {
        let mut history = self.replay(line)?;
        let tried = history.plies().last()?.played;
        history.pop();
        Some((history, tried))
    }
}

fn cells_of(submission: &Submission, keys: &[ExerciseKey]) -> Vec<Option<MarkedExercise>> {
    let by_key =
        BTreeMap::from_iter(submission.exercises.iter().map(|marked| (marked.key, marked)));
    keys.iter().map(|key| by_key.get(key).copied().cloned()).collect()
}

fn number_namesakes(rows: &mut [GradebookRow]) {
    let mut by_name = BTreeMap::<NameKey, Vec<&mut GradebookRow>>::new();
    for row in rows {
        by_name.entry(row.submission.pupil.name_key()).or_default().push(row);
    }
    for namesakes in by_name.into_values().filter(|rows| rows.len() > 1) {
        (1..).zip(namesakes).for_each(|(number, row)| row.namesake = Some(number));
    }
}
