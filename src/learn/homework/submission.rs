//! The result of a homework, as a pupil sends it back. It holds no position.

use super::ExerciseMark;
use crate::game::Plain;
use crate::learn::{Edition, ExerciseKey, Fingerprint, SetId};
use crate::rules::Move;

#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub set: SetId,
    pub edition: Edition,
    /// Of that edition's exercises. A link may lack it.
    pub fingerprint: Option<Fingerprint>,
    /// For a device that lacks the set.
    pub title: Plain,
    pub pupil: Plain,
    pub device: DeviceId,
    pub exercises: Vec<MarkedExercise>,
}

/// A random number that a browser keeps. It tells apart two pupils who share a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeviceId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkedExercise {
    pub key: ExerciseKey,
    pub mark: ExerciseMark,
    /// As in an `Effort`.
    pub first_wrong: Vec<Move>,
}

/// Some marks, counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub first_try: usize,
    pub solved: usize,
    pub total: usize,
}

impl Submission {
    pub fn keys(&self) -> Vec<ExerciseKey> {
        self.exercises.iter().map(|marked| marked.key).collect()
    }

    /// Of two results of one pupil, that of the later edition stands. Within an edition the worse
    /// does, since a second go proves nothing. The rest only makes the order of arrival irrelevant.
    pub fn merge(&mut self, other: Submission) {
        let rank = |one: &Submission| {
            let burden: usize = one.exercises.iter().map(|marked| marked.mark as usize).sum();
            (one.edition, burden, one.exercises.clone(), one.pupil.clone(), one.title.clone())
        };
        if rank(&other) > rank(self) {
            *self = other;
        }
    }
}

impl Tally {
    pub fn of(marks: impl IntoIterator<Item = ExerciseMark>) -> Tally {
        marks.into_iter().fold(Tally::default(), |tally, mark| Tally {
            first_try: tally.first_try + usize::from(mark == ExerciseMark::FirstTry),
            solved: tally.solved + usize::from(mark.is_solved()),
            total: tally.total + 1,
        })
    }

    pub fn missed(self) -> usize {
        self.total - self.first_try
    }
}
