//! The sets that a teacher keeps. Each change is made to what is stored at that moment, and
//! whatever it takes out of a set goes to the bin.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::bin::Bin;
use super::{BinKey, Library, Loss, Shelved, Store, sole_set};
use crate::learn::{
    Edition, Exercise, ExerciseSet, OwnSet, SetChange, SetChanged, SetId, SetOrigin,
};
use crate::record::RecordError;
use crate::record::exercises::{link, own_set};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

impl Shelved for OwnSet {
    const PREFIX: &str = "arbiter:own-set:";

    fn name(&self) -> String {
        self.id().to_string()
    }

    fn read(text: &str) -> Result<OwnSet, RecordError> {
        own_set::read(text)
    }

    fn write(&self) -> String {
        own_set::write(self)
    }

    fn merge(&mut self, other: OwnSet) {
        OwnSet::merge(self, other);
    }
}

/// A set after a change, what came of that, and where the bin has what it took out.
pub type ChangedSet = (OwnSet, SetChanged, Option<BinKey>);

impl<S: Store> Library<S> {
    /// The one that was changed last comes first.
    pub(in crate::page) fn own_sets(&self, now: Duration) -> Vec<OwnSet> {
        self.migrate_sole_set(now);
        let mut sets = self.shelf::<OwnSet>().all();
        sets.sort_by_key(|own| Reverse(own.set.edition));
        sets
    }

    pub(in crate::page) fn own_set(&self, id: SetId) -> Option<OwnSet> {
        self.adopt_sole_set();
        self.shelf().load(&id.to_string())
    }

    pub(in crate::page) fn draw_set_id(&mut self) -> SetId {
        SetId::drawn_by(self.dice.u64(..))
    }

    /// Under a new identity, whichever it had.
    pub(in crate::page) fn create_set(&mut self, set: ExerciseSet, now: Duration) -> OwnSet {
        let (given_id, edition) = (Some(self.draw_set_id()), Edition::default().next(now));
        self.shelf().save(OwnSet::new(ExerciseSet { given_id, edition, ..set }, SetOrigin::Made))
    }

    /// Merges a copy with what is stored. What either has and the result lacks goes to the bin.
    pub(in crate::page) fn keep_set(&self, copy: OwnSet, now: Duration) {
        let stored = self.own_set(copy.id());
        let merged = self.shelf().save(copy.clone());
        stored.iter().chain([&copy]).for_each(|one| self.bin_missing(&one.set, &merged, now));
    }

    /// Those of a copy's exercises that are not in the set as it is kept.
    pub(super) fn bin_missing(&self, copy: &ExerciseSet, merged: &OwnSet, now: Duration) {
        let mut kept = BTreeMap::<_, Vec<_>>::new();
        merged
            .set
            .exercises
            .iter()
            .for_each(|one| kept.entry(one.fingerprint()).or_default().push(one));
        let is_lost = |(_, one): &(usize, Exercise)| {
            !kept.get(&one.fingerprint()).is_some_and(|alike| alike.contains(&one))
        };
        let lost = copy.exercises.iter().cloned().enumerate().filter(is_lost);
        let had = BTreeSet::from_iter(copy.exercises.iter().map(Exercise::fingerprint));
        let new = merged.set.exercises.iter().filter(|one| !had.contains(&one.fingerprint()));
        let new_starts = BTreeSet::from_iter(new.map(Exercise::start_key));
        let (superseded, removed) = lost.partition(|(_, one)| {
            kept.contains_key(&one.fingerprint()) || new_starts.contains(&one.start_key())
        });
        self.bin_exercises(&merged.set, superseded, Loss::Superseded, now);
        self.bin_exercises(&merged.set, removed, Loss::Removed, now);
    }

    /// `None` if the set is gone, or is somebody else's.
    pub(in crate::page) fn change_set(
        &self,
        id: SetId,
        change: SetChange,
        now: Duration,
    ) -> Option<ChangedSet> {
        let mut own = self.own_set(id).filter(OwnSet::can_change)?;
        let loss =
            if matches!(change, SetChange::Remove(_)) { Loss::Removed } else { Loss::Superseded };
        let outcome = own.change(change, now);
        let own = self.shelf().save(own);
        let key = self.bin_exercises(&own.set, outcome.lost.clone(), loss, now);
        Some((own, outcome, key))
    }

    pub(in crate::page) fn remove_set(&self, id: SetId, now: Duration) -> Option<BinKey> {
        self.forget_sole_set_in(id, now);
        self.shelf::<OwnSet>().remove(&id.to_string(), now)
    }

    /// As a set of their own, with the identity and the title of the one that they belong to.
    pub(in crate::page) fn bin_exercises(
        &self,
        home: &ExerciseSet,
        lost: Vec<(usize, Exercise)>,
        loss: Loss,
        now: Duration,
    ) -> Option<BinKey> {
        let place = lost.first()?.0;
        let exercises = lost.into_iter().map(|(_, exercise)| exercise).collect();
        let entry = ExerciseSet {
            given_id: Some(home.id()),
            ..ExerciseSet::new(home.title.clone(), exercises)
        };
        let (bin, text) = (Bin(&self.saved_games.0), link::write(&entry));
        // A backup that is restored again brings the same once more.
        let is_same = |key: &BinKey| key.loss == loss && bin.record(*key).as_ref() == Some(&text);
        let known = bin.keys().into_iter().find(is_same);
        let is_recent = |key: &BinKey| now.as_secs().saturating_sub(key.removed_at) < SECONDS_A_DAY;
        Some(known.filter(is_recent).unwrap_or_else(|| bin.put_as(loss, &text, place, now)))
    }

    /// From the bin into their set, which comes back too if it is there. If the set cannot take
    /// them, they become one of their own.
    pub(super) fn put_exercises_back(&mut self, entry: ExerciseSet, key: BinKey, now: Duration) {
        let Some(home) = entry.given_id.or_else(|| Some(self.heir_of(&entry)?.id())) else {
            return self.restore_sole_set(&entry, now);
        };
        if self.own_set(home).is_none() {
            self.shelf::<OwnSet>().bring_back(|_, own| own.id() == home);
        }
        let change = match key.loss {
            Loss::Removed => SetChange::Insert(entry.exercises.clone(), key.place),
            Loss::Superseded => SetChange::Reinstate(entry.exercises.clone(), key.place),
        };
        if self.change_set(home, change, now).is_none() {
            self.create_set(entry, now);
        }
    }

    /// The keys of the stored sets that cannot be read, each with the cause.
    pub(in crate::page) fn unreadable_sets(&self) -> Vec<(String, RecordError)> {
        let storage = &self.saved_games.0;
        let fault = |key: String| {
            let cause = match key.as_str() {
                sole_set::KEY => link::read(&storage.get(&key)?).err(),
                _ if key.starts_with(OwnSet::PREFIX) => own_set::read(&storage.get(&key)?).err(),
                _ => None,
            };
            Some((key, cause?))
        };
        storage.keys().into_iter().filter_map(fault).collect()
    }

    /// One from a newer release stays, since that release can read it.
    pub(in crate::page) fn discard_damaged_sets(&self, now: Duration) {
        let storage = &self.saved_games.0;
        for (key, cause) in self.unreadable_sets() {
            if let Some(text) = storage.get(&key).filter(|_| cause != RecordError::NewerVersion) {
                // A readable copy may stand behind it, under the same key with a `+`.
                let behind = format!("{key}+");
                let copy = storage.get(&behind).and_then(|text| own_set::read(&text).ok());
                storage.remove(&key);
                if let Some(copy) = copy {
                    self.shelf().save(copy);
                    if !storage.is_waiting(&key) {
                        storage.remove(&behind);
                    }
                }
                Bin(storage).put(&text, 0, now);
            }
        }
    }
}
