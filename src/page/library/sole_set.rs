//! Earlier releases stored one set, with no identity. From storage, a backup or the bin, it becomes
//! one of the teacher's sets. Nothing here is drawn by chance, so all tabs come to the same.

use std::time::Duration;

use super::{Library, Shelved, Store};
use crate::learn::{ExerciseSet, OwnSet, SetChange, SetId, SetOrigin};
use crate::record::exercises::link;

pub(super) const KEY: &str = "arbiter:set";

impl<S: Store> Library<S> {
    /// The old record goes only once the new one has found room. One that cannot be read stays.
    pub(super) fn migrate_sole_set(&self) {
        let Some(set) = self.sole_set() else { return };
        self.take_sole_set(set);
        let storage = &self.saved_games.0;
        let waits = |key: &String| key.starts_with(OwnSet::PREFIX) && storage.is_waiting(key);
        if !storage.keys().iter().any(waits) {
            storage.remove(KEY);
        }
    }

    /// It adds to its heir only what that has never had, so it undoes nothing.
    pub(super) fn take_sole_set(&self, mut set: ExerciseSet) {
        let own = match self.heir_of(&set) {
            Some(mut heir) => {
                set.exercises.retain(|exercise| !heir.has_had(exercise));
                heir.change(SetChange::Add(set.exercises), Duration::ZERO);
                heir
            }
            None => OwnSet::new(set, SetOrigin::Migrated),
        };
        self.shelf().save(own);
    }

    /// The set that this one has become, though it may have been changed and renamed since.
    pub(super) fn heir_of(&self, old: &ExerciseSet) -> Option<OwnSet> {
        let likeness = |own: &OwnSet| {
            let has_had_all = old.exercises.iter().all(|exercise| own.has_had(exercise));
            (own.id() == old.id(), has_had_all, old.title.is_empty() || old.title == own.set.title)
        };
        let sets = self.shelf::<OwnSet>().all().into_iter();
        let migrated = sets.filter(|own| own.origin == SetOrigin::Migrated);
        migrated.max_by_key(likeness).filter(|own| likeness(own) != (false, false, false))
    }

    /// Or a set that is removed while storage is full would be migrated anew.
    pub(super) fn forget_sole_set_in(&self, id: SetId) {
        self.migrate_sole_set();
        if self.sole_set().and_then(|set| self.heir_of(&set)).is_some_and(|heir| heir.id() == id) {
            self.saved_games.0.remove(KEY);
        }
    }

    fn sole_set(&self) -> Option<ExerciseSet> {
        link::read(&self.saved_games.0.get(KEY)?).ok()
    }
}
