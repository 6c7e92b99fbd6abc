//! Two copies of a set become one. The order comes from the later edition, and the title and each
//! exercise from the copy that touched it last.

use std::collections::BTreeMap;
use std::mem::swap;
use std::rc::Rc;
use std::time::Duration;

use super::OwnSet;
use crate::learn::{Exercise, ExerciseSet};

impl OwnSet {
    pub fn merge(&mut self, mut other: OwnSet) {
        if other.rank() > self.rank() {
            swap(self, &mut other);
        }
        self.origin = self.origin.max(other.origin);
        // Somebody else's set is as its author last sent it.
        if !self.can_change() {
            return;
        }
        let mut set = ExerciseSet { exercises: self.exercises_with(&other), ..(*self.set).clone() };
        if other.titled_in > self.titled_in {
            self.titled_in = other.titled_in;
            set.title.clone_from(&other.set.title);
        }
        for (fingerprint, edition) in other.touched_in {
            let touched = self.touched_in.entry(fingerprint).or_default();
            *touched = edition.max(*touched);
        }
        if set != *self.set {
            set.edition = set.edition.next(Duration::ZERO);
            self.set = Rc::new(set);
        }
    }

    fn exercises_with(&self, earlier: &OwnSet) -> Vec<Exercise> {
        let is_overtaken = |exercise: &Exercise| {
            let fingerprint = exercise.fingerprint();
            earlier.touched_in.get(&fingerprint) > self.touched_in.get(&fingerprint)
        };
        let ours = || self.set.exercises.iter().enumerate();
        let indices: BTreeMap<_, _> =
            ours().map(|(index, one)| (one.fingerprint(), index)).collect();
        let theirs = earlier.set.exercises.iter().enumerate().filter(|(_, one)| is_overtaken(one));
        let theirs =
            theirs.map(|(index, one)| (*indices.get(&one.fingerprint()).unwrap_or(&index), one));
        let mut all = Vec::from_iter(theirs.chain(ours().filter(|(_, one)| !is_overtaken(one))));
        all.sort_by_key(|&(index, _)| index);
        all.into_iter().map(|(_, exercise)| exercise.clone()).collect()
    }

    /// Two copies may change in the same millisecond, and every tab must then choose alike.
    fn rank(&self) -> impl Ord {
        let captions = Vec::from_iter(self.set.exercises.iter().map(|one| one.caption.as_str()));
        (self.set.edition, self.set.content_id(), captions)
    }
}
