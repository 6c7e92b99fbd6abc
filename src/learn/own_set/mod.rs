//! A set that a teacher keeps. It remembers when each exercise last came, changed or went, so that
//! copies from tabs and backups merge, and none undoes later work.

mod change;
mod merge;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use change::{SetChange, SetChanged};

use super::{Edition, Exercise, ExerciseSet, Fingerprint, SetId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnSet {
    pub set: Rc<ExerciseSet>,
    pub origin: SetOrigin,
    /// The edition that gave it its title.
    pub titled_in: Edition,
    /// For every exercise that it has or has had: the edition that last touched it, or 0 if none has.
    pub touched_in: BTreeMap<Fingerprint, Edition>,
}

/// Of two copies, the merged one has the later of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SetOrigin {
    /// From a link or a file that says which set it is. Only its author may change it.
    Received,
    Made,
    /// From the time when a teacher had one set. Old backups and old entries of the bin belong to it.
    Migrated,
}

impl OwnSet {
    pub fn new(set: ExerciseSet, origin: SetOrigin) -> OwnSet {
        let untouched = |exercise: &Exercise| (exercise.fingerprint(), Edition::default());
        OwnSet {
            touched_in: set.exercises.iter().map(untouched).collect(),
            set: ExerciseSet { given_id: Some(set.id()), ..set }.into(),
            origin,
            titled_in: Edition::default(),
        }
    }

    pub fn id(&self) -> SetId {
        self.set.id()
    }

    pub fn can_change(&self) -> bool {
        self.origin != SetOrigin::Received
    }

    pub fn has_had(&self, exercise: &Exercise) -> bool {
        self.touched_in.contains_key(&exercise.fingerprint())
    }
}
