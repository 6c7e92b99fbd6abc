//! Recently removed. Whatever removes something that a person made leaves the earlier record here.

use std::time::Duration;

use super::{Storage, Store};

const PREFIX: &str = "arbiter:bin:";
const DAYS_IN_BIN: u64 = 30;

/// `arbiter:bin:TIME-SERIAL-PLACE`. They sort from the oldest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BinKey {
    /// Seconds since 1970.
    pub removed_at: u64,
    serial: u64,
    /// The index in their set at which exercises stood.
    pub(super) place: usize,
}

impl BinKey {
    pub(super) fn parse(name: &str) -> Option<BinKey> {
        let mut numbers = name.strip_prefix(PREFIX)?.split('-');
        Some(BinKey {
            removed_at: numbers.next()?.parse().ok()?,
            serial: numbers.next()?.parse().ok()?,
            place: numbers.next()?.parse().ok()?,
        })
    }

    pub fn name(self) -> String {
        format!("{PREFIX}{}-{}-{}", self.removed_at, self.serial, self.place)
    }
}

pub(super) struct Bin<'a, S>(pub &'a Storage<S>);

impl<S: Store> Bin<'_, S> {
    /// The latest first.
    pub fn keys(&self) -> Vec<BinKey> {
        let mut keys: Vec<BinKey> =
            self.0.keys().iter().filter_map(|name| BinKey::parse(name)).collect();
        keys.sort();
        keys.reverse();
        keys
    }

    pub fn record(&self, key: BinKey) -> Option<String> {
        self.0.get(&key.name())
    }

    /// The same record twice in a row is kept once.
    pub fn put(&self, record: &str, place: usize, now: Duration) -> BinKey {
        let keys = self.keys();
        if let Some(&last) =
            keys.first().filter(|&&last| self.record(last).as_deref() == Some(record))
        {
            return last;
        }
        let serial = keys.iter().map(|key| key.serial.saturating_add(1)).max().unwrap_or(0);
        let key = BinKey { removed_at: now.as_secs(), serial, place };
        self.0.set(&key.name(), record);
        key
    }

    pub fn remove(&self, key: BinKey) {
        self.0.remove(&key.name());
    }

    pub fn remove_expired(&self, now: Duration) {
        let oldest = now.saturating_sub(Duration::from_hours(DAYS_IN_BIN * 24)).as_secs();
        self.keys()
            .into_iter()
            .filter(|key| key.removed_at < oldest)
            .for_each(|key| self.remove(key));
    }
}
