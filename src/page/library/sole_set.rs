//! Earlier releases stored one set, with no identity. From storage, a backup or the bin, it becomes
//! one of the teacher's sets. Nothing here is drawn by chance, so all tabs come to the same.

use std::time::Duration;

use super::{Library, Shelved, Store};
use crate::learn::{ExerciseSet, OwnSet, SetChange, SetId, SetOrigin};
use crate::record::exercises::link;

pub(super) const KEY: &str = "arbiter:set";

impl<S: Store> Library<S> {
    /// The old record goes only once the new one has found room. One that cannot be read stays.
    pub(super) fn migrate_sole_set(&self, now: Duration) {
        let Some(set) = self.sole_set() else { return };
        let (storage, heir) = (&self.saved_games.0, self.take_sole_set(set.clone()));
        let waits = |key: &String| key.starts_with(OwnSet::PREFIX) && storage.is_waiting(key);
        if !storage.keys().iter().any(waits) {
            storage.remove(KEY);
            self.bin_missing(&set, &heir, now);
        }
    }

    /// Enough for it to be found among the sets. The old record stays.
    pub(super) fn adopt_sole_set(&self) {
        self.sole_set().into_iter().for_each(|set| _ = self.take_sole_set(set));
    }

    pub(super) fn restore_sole_set(&self, set: &ExerciseSet, now: Duration) {
        self.migrate_sole_set(now);
        self.bin_missing(set, &self.take_sole_set(set.clone()), now);
    }

    /// It adds to its heir only what that has never had, so it undoes nothing.
    fn take_sole_set(&self, mut set: ExerciseSet) -> OwnSet {
        let own = match self.heir_of(&set) {
            Some(mut heir) => {
                set.exercises.retain(|exercise| !heir.has_had(exercise));
                heir.change(SetChange::Add(set.exercises), Duration::ZERO);
                heir
            }
            None => OwnSet::new(set, SetOrigin::Migrated),
        };
        self.shelf().save(own)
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
    pub(super) fn forget_sole_set_in(&self, id: SetId, now: Duration) {
        self.migrate_sole_set(now);
        if self.sole_set().and_then(|set| self.heir_of(&set)).is_some_and(|heir| heir.id() == id) {
            self.saved_games.0.remove(KEY);
        }
    }

    fn sole_set(&self) -> Option<ExerciseSet> {
        link::read(&self.saved_games.0.get(KEY)?).ok()
    }
}
