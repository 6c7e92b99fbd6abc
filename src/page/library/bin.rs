//! Recently removed. Whatever removes something that a person made leaves the earlier record here.

use std::time::Duration;

use super::{Storage, Store};

const PREFIX: &str = "arbiter:bin:";
const VERSION_MARK: &str = "version";
const DAYS_IN_BIN: u64 = 30;

/// `arbiter:bin:TIME-SERIAL-PLACE`, perhaps with `-version`. They sort from the oldest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BinKey {
    /// Seconds since 1970.
    pub removed_at: u64,
    serial: u64,
    /// The index in their set at which exercises stood.
    pub(super) place: usize,
    pub(super) loss: Loss,
}

/// How something came to be in the bin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Removed,
    /// Another version of these exercises stands in their set.
    Superseded,
}

impl BinKey {
    pub(super) fn parse(name: &str) -> Option<BinKey> {
        let mut numbers = name.strip_prefix(PREFIX)?.split('-');
        Some(BinKey {
            removed_at: numbers.next()?.parse().ok()?,
            serial: numbers.next()?.parse().ok()?,
            place: numbers.next()?.parse().ok()?,
            loss: if numbers.next() == Some(VERSION_MARK) {
                Loss::Superseded
            } else {
                Loss::Removed
            },
        })
    }

    pub fn name(self) -> String {
        let name = format!("{PREFIX}{}-{}-{}", self.removed_at, self.serial, self.place);
        match self.loss {
            Loss::Removed => name,
            Loss::Superseded => format!("{name}-{VERSION_MARK}"),
        }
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

    pub fn put(&self, record: &str, place: usize, now: Duration) -> BinKey {
        self.put_as(Loss::Removed, record, place, now)
    }

    /// The same record twice in a row is kept once.
    pub fn put_as(&self, loss: Loss, record: &str, place: usize, now: Duration) -> BinKey {
        let keys = self.keys();
        if let Some(&last) = keys
            .first()
            .filter(|&&last| last.loss == loss && self.record(last).as_deref() == Some(record))
        {
            return last;
        }
        let serial = keys.iter().map(|key| key.serial.saturating_add(1)).max().unwrap_or(0);
        let key = BinKey { removed_at: now.as_secs(), serial, place, loss };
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
