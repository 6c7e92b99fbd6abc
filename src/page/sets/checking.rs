//! The engine checks the exercises of a set while its sheet is open, as far as they are needed.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use super::SetSheet;
use crate::coach::{EngineRequest, EngineResponse};
use crate::learn::{Exercise, ExerciseSet};

/// Of a whole book of exercises, only so many are checked and printed unless more are asked for.
pub const AT_FIRST: usize = 60;

/// It stands beside the set, which is costly to copy and to store.
#[derive(Clone, Debug, PartialEq)]
pub struct Checking {
    pub(super) wanted: Range<usize>,
    /// By index, the exercises of which the engine has said something.
    settled: Rc<BTreeMap<usize, Exercise>>,
}

impl Default for Checking {
    fn default() -> Checking {
        Checking { wanted: 0..AT_FIRST, settled: Rc::default() }
    }
}

impl Checking {
    /// For another set.
    pub(super) fn begin_anew(&mut self) {
        self.settled = Rc::default();
    }
}

impl SetSheet {
    /// With their indices, and as far as they are checked.
    pub fn exercises(&self, range: Range<usize>) -> impl Iterator<Item = (usize, &Exercise)> {
        let read = self.set.exercises.iter().enumerate().take(range.end).skip(range.start);
        read.map(|(index, read)| (index, self.checking.settled.get(&index).unwrap_or(read)))
    }

    /// The set to pass on. Its other exercises take their doubts with them.
    pub(super) fn checked_so_far(&self) -> Rc<ExerciseSet> {
        let mut set = self.set.clone();
        for (&index, exercise) in self.checking.settled.iter() {
            Rc::make_mut(&mut set).exercises[index] = exercise.clone();
        }
        set
    }

    pub(in crate::page) fn engine_request(&self) -> Option<EngineRequest> {
        self.next_unchecked()?.1.question()
    }

    pub(super) fn receive(&mut self, response: &EngineResponse) {
        let Some((index, exercise)) = self.next_unchecked() else { return };
        let mut exercise = exercise.clone();
        exercise.settle(response);
        Rc::make_mut(&mut self.checking.settled).insert(index, exercise);
    }

    fn next_unchecked(&self) -> Option<(usize, &Exercise)> {
        self.exercises(self.checking.wanted.clone()).find(|(_, exercise)| !exercise.is_checked())
    }
}
