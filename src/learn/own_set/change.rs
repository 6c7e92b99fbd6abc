//! What a teacher does to a set. A change names its exercise by content and not by index, since
//! another tab may have changed the order meanwhile.

use std::collections::BTreeMap;
use std::mem::replace;
use std::rc::Rc;
use std::time::Duration;

use super::OwnSet;
use crate::game::Plain;
use crate::learn::{Exercise, ExerciseSet, Fingerprint};

#[derive(Clone, Debug, PartialEq)]
pub enum SetChange {
    /// Adds those that are not there yet. One that is there takes the new caption.
    Add(Vec<Exercise>),
    /// The same, at an index.
    Insert(Vec<Exercise>, usize),
    /// Puts each in the place of its other version, which is looked for near this index.
    Reinstate(Vec<Exercise>, usize),
    Title(String),
    Caption(Exercise, String),
    /// To this index.
    Place(Exercise, usize),
    /// Puts the second in the place of the first.
    Correct(Box<[Exercise; 2]>),
    Remove(Exercise),
}

/// What came of a change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetChanged {
    pub added: usize,
    pub recaptioned: usize,
    /// For the bin: exercises as they were, with their indices.
    pub lost: Vec<(usize, Exercise)>,
}

impl OwnSet {
    /// Whatever changes anything makes a later edition.
    pub fn change(&mut self, change: SetChange, now: Duration) -> SetChanged {
        let mut set = ExerciseSet::clone(&self.set);
        let mut edit = SetEdit { set: &mut set, touched: Vec::new(), outcome: Default::default() };
        edit.apply(change);
        let SetEdit { touched, outcome, .. } = edit;
        if set != *self.set {
            set.edition = set.edition.next(now);
            self.touched_in.extend(touched.into_iter().map(|touched| (touched, set.edition)));
            if set.title != self.set.title {
                self.titled_in = set.edition;
            }
            self.set = Rc::new(set);
        }
        outcome
    }
}

struct SetEdit<'a> {
    set: &'a mut ExerciseSet,
    touched: Vec<Fingerprint>,
    outcome: SetChanged,
}

impl SetEdit<'_> {
    fn apply(&mut self, change: SetChange) -> Option<()> {
        match change {
            SetChange::Add(more) => self.insert(more, usize::MAX),
            SetChange::Insert(more, index) => self.insert(more, index),
            SetChange::Reinstate(versions, index) => self.reinstate(versions, index),
            SetChange::Title(title) => self.set.title = Plain::new(&title).to_string(),
            SetChange::Caption(exercise, caption) => {
                let index = self.index_of(&exercise)?;
                self.set.exercises[index].set_caption(&Plain::new(&caption));
                self.touched.push(exercise.fingerprint());
            }
            SetChange::Place(exercise, to) => {
                let index = self.index_of(&exercise)?;
                let moved = self.set.exercises.remove(index);
                self.set.exercises.insert(to.min(self.set.exercises.len()), moved);
            }
            SetChange::Correct(pair) => match (self.index_of(&pair[0]), *pair) {
                (Some(index), [original, mut corrected]) => {
                    // Another tab may have written one meanwhile.
                    if corrected.caption == original.caption {
                        corrected.set_caption(&self.set.exercises[index].caption);
                    }
                    self.replace(index, corrected)
                }
                (None, [_, corrected]) => self.insert(vec![corrected], usize::MAX),
            },
            SetChange::Remove(exercise) => {
                let index = self.index_of(&exercise)?;
                self.outcome.lost.push((index, self.set.exercises.remove(index)));
                self.touched.push(exercise.fingerprint());
            }
        }
        Some(())
    }

    fn insert(&mut self, more: Vec<Exercise>, at: usize) {
        let present = self.set.exercises.iter().map(Exercise::fingerprint);
        let indices: BTreeMap<Fingerprint, usize> = present.zip(0..).collect();
        let mut new = Vec::new();
        for exercise in more {
            match indices.get(&exercise.fingerprint()) {
                None => new.push(exercise),
                Some(&index)
                    if exercise.caption.is_empty() || exercise == self.set.exercises[index] => {}
                Some(&index) => {
                    self.outcome.recaptioned += 1;
                    self.replace(index, exercise);
                }
            }
        }
        self.outcome.added = new.len();
        self.touched.extend(new.iter().map(Exercise::fingerprint));
        let at = at.min(self.set.exercises.len());
        self.set.exercises.splice(at..at, new);
    }

    /// A set may have one position several times, each with a task of its own.
    fn reinstate(&mut self, versions: Vec<Exercise>, near: usize) {
        let mut by_start = BTreeMap::<_, Vec<_>>::new();
        for (index, one) in self.set.exercises.iter().enumerate() {
            by_start.entry(one.start_key()).or_default().push((index, one.fingerprint()));
        }
        let mut homeless = Vec::new();
        for version in versions {
            let (rivals, own) =
                (by_start.entry(version.start_key()).or_default(), version.fingerprint());
            let likeliest = rivals
                .iter()
                .copied()
                .min_by_key(|&(index, other)| (other != own, index.abs_diff(near)));
            match likeliest {
                Some(rival) => {
                    rivals.retain(|&other| other != rival);
                    self.replace(rival.0, version);
                }
                None => homeless.push(version),
            }
        }
        self.insert(homeless, near);
    }

    fn replace(&mut self, index: usize, exercise: Exercise) {
        if exercise != self.set.exercises[index] {
            self.touched.push(exercise.fingerprint());
            let earlier = replace(&mut self.set.exercises[index], exercise);
            self.touched.push(earlier.fingerprint());
            self.outcome.lost.push((index, earlier));
        }
    }

    /// An exercise is the same under another caption.
    fn index_of(&self, wanted: &Exercise) -> Option<usize> {
        let (exercises, fingerprint) = (&self.set.exercises, wanted.fingerprint());
        let alike = || exercises.iter().position(|one| one.fingerprint() == fingerprint);
        exercises.iter().position(|one| one == wanted).or_else(alike)
    }
}
