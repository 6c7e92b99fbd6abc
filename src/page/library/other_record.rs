//! The kinds of record that are no games. The backup, the bin and other tabs know them from here.

use super::{Shelved, learners, own_set};
use crate::learn::homework::{Homework, Submission};
use crate::learn::{ExerciseSet, Learner};
use crate::record::exercises::link as set_link;
use crate::record::progress;

const PREFIXES: &[&str] = &[learners::PREFIX, Homework::PREFIX, Submission::PREFIX];

pub(super) enum OtherRecord {
    Learner(Learner),
    Homework(Homework),
    Submission(Submission),
    Set(ExerciseSet),
}

impl OtherRecord {
    pub fn read(text: &str) -> Option<OtherRecord> {
        (progress::read(text).map(OtherRecord::Learner))
            .or_else(|_| Homework::read(text).map(OtherRecord::Homework))
            .or_else(|_| Submission::read(text).map(OtherRecord::Submission))
            .or_else(|_| set_link::read(text).map(OtherRecord::Set))
            .ok()
    }

    pub fn is_key(key: &str) -> bool {
        key == own_set::KEY || PREFIXES.iter().any(|prefix| key.starts_with(prefix))
    }
}
