//! The result of a homework, as a pupil sends it back. It holds no position.

use std::cmp::Ordering;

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

    /// Of two results of one pupil, that of the later edition stands. Within an edition they are
    /// joined exercise by exercise. The rest only makes the order of arrival irrelevant.
    pub fn merge(&mut self, other: Submission) {
        let rank = |one: &Submission| (one.edition, one.fingerprint, one.keys());
        match rank(&other).cmp(&rank(self)) {
            Ordering::Less => {}
            Ordering::Greater => *self = other,
            Ordering::Equal => {
                self.pupil = other.pupil.min(self.pupil.clone());
                self.title = other.title.min(self.title.clone());
                self.exercises
                    .iter_mut()
                    .zip(other.exercises)
                    .for_each(|(own, other)| own.merge(other));
            }
        }
    }
}

impl MarkedExercise {
    /// A skip gives way to whatever came of the exercise later. Otherwise the worse mark stands,
    /// since a second go proves nothing, and no wrong try is forgotten.
    fn merge(&mut self, other: MarkedExercise) {
        let weight = |mark| (mark != ExerciseMark::Skipped, mark);
        self.mark = weight(self.mark).max(weight(other.mark)).1;
        self.first_wrong = other.first_wrong.max(std::mem::take(&mut self.first_wrong));
        if !self.first_wrong.is_empty() {
            self.mark = self.mark.max(ExerciseMark::AfterTries);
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
