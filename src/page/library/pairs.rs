//! The pairs who have played at this screen, and how a game reaches their record.

use std::time::Duration;

use super::{BinKey, Library, Shelved, Store};
use crate::game::{Handicap, Meeting, Occasion, Pair, PairEntry, Plain};
use crate::record::{RecordError, pair};
use crate::rules::{ByColor, Color};

impl Shelved for Pair {
    const PREFIX: &str = "arbiter:pair:";

    fn name(&self) -> String {
        let mut keys = Color::ALL.map(|color| self.names[color].name_key());
        keys.sort();
        // A name's key has no space.
        format!("{} {}", keys[0], keys[1])
    }

    fn read(text: &str) -> Result<Pair, RecordError> {
        pair::read(text).map(Pair::sorted)
    }

    fn write(&self) -> String {
        pair::write(self)
    }

    fn merge(&mut self, other: Pair) {
        Pair::merge(self, other);
    }
}

impl<S: Store> Library<S> {
    /// Enters a game as it stands. If its names have changed, it leaves the pair that it was of.
    pub(in crate::page) fn count_meeting(
        &self,
        meeting: &Meeting,
        former_names: &ByColor<Plain>,
        now: Duration,
    ) {
        let occasion = Occasion::Game(meeting.family);
        let mut pair = self.pair(&meeting.names);
        let moved = Some(self.pair(former_names)).filter(|former| former.name() != pair.name());
        let withdrawn = moved.and_then(|former| self.withdraw(former, occasion, now));
        let is_known = pair.entries.contains_key(&occasion);
        let is_own = !meeting.is_branch || withdrawn.is_some();
        if !(is_known || (is_own && meeting.counts())) {
            return;
        }
        pair.enter(occasion, meeting.handicap, meeting.result, now);
        // An old game that gets its names late is not their latest.
        if let Some((entry, withdrawn)) = pair.entries.get_mut(&occasion).zip(withdrawn) {
            entry.happened_at = withdrawn.happened_at;
        }
        self.shelf().save(pair.sorted());
    }

    pub(in crate::page) fn enter_step(
        &self,
        names: &ByColor<Plain>,
        occasion: Occasion,
        handicap: Option<Handicap>,
        now: Duration,
    ) {
        let mut pair = self.pair(names);
        pair.enter(occasion, handicap, None, now);
        self.shelf().save(pair.sorted());
    }

    pub(in crate::page) fn forget_pair(
        &self,
        names: ByColor<Plain>,
        now: Duration,
    ) -> Option<BinKey> {
        self.shelf::<Pair>().remove(&Pair::new(names).name(), now)
    }

    /// In the colours of these names.
    fn pair(&self, names: &ByColor<Plain>) -> Pair {
        let new = Pair::new(names.clone());
        let stored = self.shelf::<Pair>().load(&new.name());
        stored.and_then(|stored| stored.seated_as(names)).unwrap_or(new)
    }

    /// Gives the entry as it was.
    fn withdraw(&self, mut pair: Pair, occasion: Occasion, now: Duration) -> Option<PairEntry> {
        let entry = *pair.entries.get(&occasion)?;
        pair.enter(occasion, None, None, now);
        self.shelf().save(pair.sorted());
        Some(entry)
    }
}
