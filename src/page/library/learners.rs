//! The learners of this browser. Each has a record, which only ever gains: whatever is written to
//! it is merged with what is there, so tabs and backups need no order.

use std::time::Duration;

use super::bin::Bin;
use super::{BinKey, Library, Storage, Store};
use crate::game::Plain;
use crate::learn::Learner;
use crate::record::{RecordError, percent, progress};

pub(super) const PREFIX: &str = "arbiter:learner:";
const LAST_KEY: &str = "arbiter:last-learner";

pub struct Learners<'a, S>(pub &'a Storage<S>);

/// Where a learner's progress is written: under the first of their keys that holds nothing
/// unreadable. A record that cannot be read is left as it is.
struct Slot {
    key: String,
    stored: Option<Learner>,
    passed_over: Option<RecordError>,
}

impl<S: Store> Library<S> {
    /// Who is learning in this tab. A new tab begins with whoever was chosen last in any.
    pub(in crate::page) fn last_learner(&self) -> Plain {
        let name = self.recall(LAST_KEY).unwrap_or_default();
        _ = self.tab.set(LAST_KEY, &name);
        Plain::new(&name)
    }

    pub(in crate::page) fn remember_learner(&self, name: &Plain) {
        _ = self.tab.set(LAST_KEY, name);
        let lasting = &self.saved_games.0;
        if name.is_empty() { lasting.remove(LAST_KEY) } else { lasting.set_if_room(LAST_KEY, name) }
    }
}

impl<S: Store> Learners<'_, S> {
    /// In the order of the alphabet. The guest is always there, and so is `chosen`.
    pub fn names_beside(&self, chosen: &Plain) -> Vec<Plain> {
        let stored = self.records().filter_map(|record| Some(progress::read(&record).ok()?.name));
        let mut names: Vec<Plain> = stored.chain([Plain::default(), chosen.clone()]).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names.dedup();
        names
    }

    pub fn records(&self) -> impl Iterator<Item = String> {
        let keys = self.0.keys().into_iter().filter(|key| key.starts_with(PREFIX));
        keys.filter_map(|key| self.0.get(&key))
    }

    pub fn load(&self, name: Plain) -> Learner {
        self.slot(&name).stored.unwrap_or(Learner::named(name))
    }

    /// If this begins a record beside one that cannot be read, it says what is wrong with that.
    pub fn save(&self, learner: &Learner) -> Option<RecordError> {
        let Slot { key, stored, passed_over } = self.slot(&learner.name);
        let mut merged = stored.clone().unwrap_or(Learner::named(learner.name.clone()));
        merged.merge(learner.clone());
        let is_worth_keeping = merged.has_begun() || !merged.name.is_empty();
        if is_worth_keeping && stored.as_ref() != Some(&merged) {
            self.0.set(&key, &progress::write(&merged));
            self.0.note_gain(merged.has_begun());
        }
        passed_over.filter(|_| is_worth_keeping && stored.is_none())
    }

    pub fn remove(&self, name: &Plain, now: Duration) -> Option<BinKey> {
        let Slot { key, stored, .. } = self.slot(name);
        self.0.remove(&key);
        Some(Bin(self.0).put(&progress::write(&stored?), 0, now))
    }

    /// A child who types "mia" today is the Mia of yesterday.
    fn slot(&self, name: &Plain) -> Slot {
        let key = format!("{PREFIX}{}", percent::encode(&name.to_lowercase()));
        let mut slot = Slot { key, stored: None, passed_over: None };
        loop {
            match self.0.get(&slot.key).map(|record| progress::read(&record)).transpose() {
                Ok(stored) => return Slot { stored, ..slot },
                Err(error) => slot.passed_over = Some(error),
            }
            slot.key.push('+');
        }
    }
}
