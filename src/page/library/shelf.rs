//! Records of one kind that only ever gain. Whatever is written is merged with what is there, so
//! tabs and backups need no order.

use std::marker::PhantomData;
use std::time::Duration;

use super::bin::Bin;
use super::{BinKey, Library, Storage, Store};
use crate::record::{RecordError, percent};

pub trait Shelved: Clone + PartialEq {
    /// The start of each key, as in `arbiter:pair:`.
    const PREFIX: &str;

    /// The same for all copies of one record, and for no other of its kind.
    fn name(&self) -> String;

    fn read(text: &str) -> Result<Self, RecordError>;

    fn write(&self) -> String;

    /// The result must not depend on the order, nor on how often a copy comes.
    fn merge(&mut self, other: Self);
}

pub struct Shelf<'a, S, R>(&'a Storage<S>, PhantomData<R>);

impl<S: Store> Library<S> {
    pub(in crate::page) fn shelf<R: Shelved>(&self) -> Shelf<'_, S, R> {
        Shelf(&self.saved_games.0, PhantomData)
    }
}

impl<S: Store, R: Shelved> Shelf<'_, S, R> {
    /// Those that can be read, in the order of their names.
    pub fn all(&self) -> Vec<R> {
        self.all_named("")
    }

    /// Those whose names begin so. The others are not read.
    pub fn all_named(&self, start: &str) -> Vec<R> {
        let (mut keys, start) = (self.0.keys(), format!("{}{}", R::PREFIX, percent::encode(start)));
        keys.retain(|key| key.starts_with(&start));
        keys.sort();
        keys.iter().filter_map(|key| R::read(&self.0.get(key)?).ok()).collect()
    }

    pub fn load(&self, name: &str) -> Option<R> {
        self.find(name).1
    }

    /// Gives the record as it now stands.
    pub fn save(&self, record: R) -> R {
        let (key, stored) = self.find(&record.name());
        let mut merged = stored.clone().unwrap_or_else(|| record.clone());
        merged.merge(record);
        if stored.as_ref() != Some(&merged) {
            self.0.set(&key, &merged.write());
            self.0.note_gain(true);
        }
        merged
    }

    pub fn remove(&self, name: &str, now: Duration) -> Option<BinKey> {
        let (key, stored) = self.find(name);
        let text = stored?.write();
        self.0.remove(&key);
        Some(Bin(self.0).put(&text, 0, now))
    }

    pub fn bring_back(&self, is_wanted: impl Fn(BinKey, &R) -> bool) {
        let bin = Bin(self.0);
        for key in bin.keys() {
            let record = bin.record(key).and_then(|text| R::read(&text).ok());
            if let Some(record) = record.filter(|record| is_wanted(key, record)) {
                bin.remove(key);
                self.save(record);
            }
        }
    }

    /// Drops a record that lives on under another name, once that has found room.
    pub fn forget_for(&self, name: &str, heir: &str) {
        if name != heir && !self.0.is_waiting(&self.find(heir).0) {
            self.0.remove(&self.find(name).0);
        }
    }

    /// A record that cannot be read is never written over: the key gains a `+` instead.
    fn find(&self, name: &str) -> (String, Option<R>) {
        let mut key = format!("{}{}", R::PREFIX, percent::encode(name));
        loop {
            match self.0.get(&key).map(|text| R::read(&text)).transpose() {
                Ok(stored) => return (key, stored),
                Err(_) => key.push('+'),
            }
        }
    }
}
