//! Homework: a set that one pupil works through, and the results that a teacher collects.

mod effort;
mod gradebook;
mod submission;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use effort::{Assistance, Completion, Effort, EffortEvent, ExerciseMark};
pub use gradebook::{Gradebook, GradebookColumn, GradebookRow};
pub use submission::{DeviceId, MarkedExercise, Submission, Tally};

use super::{Exercise, ExerciseKey, ExerciseSet, Fingerprint};
use crate::game::Plain;

#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    /// Empty for the guest.
    pub pupil: Plain,
    /// Where its link was first opened.
    pub device: DeviceId,
    /// Seconds since 1970.
    pub received_at: u64,
    pub set: Rc<ExerciseSet>,
    /// Also at exercises that a correction has since changed or taken out.
    pub efforts: BTreeMap<ExerciseVersion, Effort>,
}

/// An exercise with its solutions. A correction that changes those opens it again, and one that
/// changes only its caption or its place does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ExerciseVersion {
    pub key: ExerciseKey,
    pub fingerprint: Fingerprint,
}

impl Homework {
    /// In the order of the set.
    pub fn versions(&self) -> Vec<ExerciseVersion> {
        let version = |(key, exercise): (_, &Exercise)| ExerciseVersion {
            key,
            fingerprint: exercise.fingerprint(),
        };
        self.set.keys().into_iter().zip(&self.set.exercises).map(version).collect()
    }

    /// One for each exercise of the set, in its order.
    pub fn current_efforts(&self) -> Vec<Effort> {
        let effort = |version| self.efforts.get(version).cloned().unwrap_or_default();
        self.versions().iter().map(effort).collect()
    }

    pub fn marks(&self) -> Vec<Option<ExerciseMark>> {
        self.current_efforts().iter().map(Effort::mark).collect()
    }

    pub fn has_begun(&self) -> bool {
        !self.efforts.is_empty()
    }

    pub fn is_done(&self) -> bool {
        self.next_open(0).is_none()
    }

    pub fn is_sent(&self) -> bool {
        self.current_efforts().iter().all(|effort| effort.is_sent)
    }

    /// The first open exercise from this index on, and then from the start.
    pub fn next_open(&self, from: usize) -> Option<usize> {
        let marks = self.marks();
        (from..marks.len()).chain(0..marks.len()).find(|&index| marks[index].is_none())
    }

    /// Once none is open, those that were skipped come, from this index to the end.
    pub fn next_to_solve(&self, from: usize) -> Option<usize> {
        let marks = self.marks();
        let is_skipped = |&index: &usize| marks[index] == Some(ExerciseMark::Skipped);
        self.next_open(from).or_else(|| (from..marks.len()).find(is_skipped))
    }

    pub fn has_skips(&self) -> bool {
        self.marks().contains(&Some(ExerciseMark::Skipped))
    }

    /// Whether another edition of the set has an exercise that is new, or has new solutions.
    pub fn has_more_to_do_in(&self, edition: &Rc<ExerciseSet>) -> bool {
        let known = BTreeSet::from_iter(self.versions());
        let then = Homework { set: edition.clone(), ..self.clone() };
        let mut marked = then.versions().into_iter().zip(then.marks());
        marked.any(|(version, mark)| mark.is_none() && !known.contains(&version))
    }

    pub fn note(&mut self, version: ExerciseVersion, event: EffortEvent) {
        self.efforts.entry(version).or_default().note(event);
    }

    pub fn note_sent(&mut self) {
        let done = self.efforts.values_mut().filter(|effort| effort.mark().is_some());
        done.for_each(|effort| effort.is_sent = true);
    }

    /// The same set for another pupil, who has yet to begin.
    pub fn blank_for(&self, pupil: Plain) -> Homework {
        Homework { pupil, efforts: BTreeMap::new(), ..self.clone() }
    }

    /// All but the set, of which the caller chooses one.
    pub fn merge_work(&mut self, other: Homework) {
        self.pupil = other.pupil.min(self.pupil.clone());
        (self.received_at, self.device) =
            (self.received_at, self.device).min((other.received_at, other.device));
        for (version, effort) in other.efforts {
            self.efforts.entry(version).or_default().merge(effort);
        }
    }

    /// `None` until it is done.
    pub fn submission(&self) -> Option<Submission> {
        let marked = |(key, effort): (ExerciseKey, Effort)| {
            Some(MarkedExercise { key, mark: effort.mark()?, first_wrong: effort.first_wrong })
        };
        let efforts = self.set.keys().into_iter().zip(self.current_efforts());
        Some(Submission {
            set: self.set.id(),
            edition: self.set.edition,
            fingerprint: Some(self.set.fingerprint()),
            title: Plain::new(&self.set.title),
            pupil: self.pupil.clone(),
            device: self.device,
            exercises: efforts.map(marked).collect::<Option<_>>()?,
        })
    }
}
