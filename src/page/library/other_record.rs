//! The kinds of record that are no games. The backup, the bin and other tabs know them from here.

use super::{Shelved, learners, sole_set};
use crate::game::Pair;
use crate::learn::homework::{Homework, Submission};
use crate::learn::{ExerciseSet, Learner, OwnSet};
use crate::record::exercises::link as set_link;
use crate::record::progress;

const PREFIXES: &[&str] =
    &[learners::PREFIX, Homework::PREFIX, Submission::PREFIX, OwnSet::PREFIX, Pair::PREFIX];

pub(super) enum OtherRecord {
    Learner(Learner),
    Homework(Homework),
    Submission(Submission),
    Pair(Pair),
    OwnSet(OwnSet),
    /// In the bin, what was taken out of a set. Anywhere else, the one set of an earlier release.
    Exercises(ExerciseSet),
}

impl OtherRecord {
    pub fn read(text: &str) -> Option<OtherRecord> {
        (progress::read(text).map(OtherRecord::Learner))
            .or_else(|_| Homework::read(text).map(OtherRecord::Homework))
            .or_else(|_| Submission::read(text).map(OtherRecord::Submission))
            .or_else(|_| Pair::read(text).map(OtherRecord::Pair))
            .or_else(|_| OwnSet::read(text).map(OtherRecord::OwnSet))
            .or_else(|_| set_link::read(text).map(OtherRecord::Exercises))
            .ok()
    }

    pub fn is_key(key: &str) -> bool {
        key == sole_set::KEY || PREFIXES.iter().any(|prefix| key.starts_with(prefix))
    }
}
