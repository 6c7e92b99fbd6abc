//! The saved games in this browser, one storage key each.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::bin::Bin;
use super::{RecordKey, Storage, Store};
use crate::game::{Game, GameCopy, GameId, Merge, Relation, ReplicaId};
use crate::record::{RecordError, saved};

/// With a replica that is this tab's alone.
pub struct SavedGames<S>(pub(super) Storage<S>, pub(super) ReplicaId);

/// A copy of a game, and its place in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredCopy {
    pub copy: GameCopy,
    /// Its changes are counted under this key's replica.
    pub key: RecordKey,
    /// What was last read or written under the key.
    pub(super) text: String,
    pub(super) revision: u64,
    pub(super) written_at: u64,
}

/// What became of a copy that arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeResult {
    First,
    Merged(Relation),
    /// It has gone another way than every saved copy, and stands beside them.
    Apart,
}

impl<S: Store> SavedGames<S> {
    pub fn text(&self, key: &RecordKey) -> Option<String> {
        self.0.get(key.name())
    }

    /// Each readable game, the latest first.
    pub fn all(&self) -> Vec<Arc<Game>> {
        let mut all: Vec<StoredCopy> =
            self.keys().filter_map(|key| self.load(&key, None)?.ok()).collect();
        all.sort_by_key(|stored| Reverse(stored.written_at));
        all.into_iter().map(|stored| stored.copy.game).collect()
    }

    /// A clock that was running has the time that it had used. It runs on from `since`, if given.
    pub(super) fn load(
        &self,
        key: &RecordKey,
        since: Option<Duration>,
    ) -> Option<Result<StoredCopy, RecordError>> {
        let text = self.text(key)?;
        Some(saved::read(&text).map(|saved::Saved { mut copy, revision, written_at }| {
            if let Some(spent) = self.clock(key, revision) {
                Arc::make_mut(&mut copy.game).set_clock(spent, since);
            }
            StoredCopy { copy, key: key.clone(), text, revision, written_at }
        }))
    }

    /// A game can have several records, if it has gone several ways.
    pub(super) fn copies_of(&self, id: GameId) -> Vec<StoredCopy> {
        let keys = self.keys().filter(|key| key.game() == Some(id));
        keys.filter_map(|key| self.load(&key, None)?.ok()).collect()
    }

    /// Merges a copy into the closest of `copies`, or else stores it under the `fresh` key.
    pub(super) fn file(
        &self,
        arriving: GameCopy,
        copies: Vec<StoredCopy>,
        fresh: RecordKey,
        now: Duration,
    ) -> (StoredCopy, MergeResult) {
        let arriving = arriving.paused(now);
        self.merge(&arriving, copies, now)
            .unwrap_or_else(|merge_result| (self.create(fresh, arriving, now), merge_result))
    }

    /// For a copy of one's own, or one that is shown.
    pub(super) fn merge(
        &self,
        arriving: &GameCopy,
        copies: Vec<StoredCopy>,
        now: Duration,
    ) -> Result<(StoredCopy, MergeResult), MergeResult> {
        let (stored, merge_result) =
            self.merge_into_closest(copies, |kept, _| kept.merge(arriving), now)?;
        if !arriving.game.details.is_shown {
            self.keep_what_is_lost(arriving, &stored.copy.game, now);
        }
        Ok((stored, merge_result))
    }

    /// The error says why the copy needs a record of its own.
    pub(super) fn merge_into_closest(
        &self,
        copies: Vec<StoredCopy>,
        merge: impl Fn(&GameCopy, ReplicaId) -> Option<Merge>,
        now: Duration,
    ) -> Result<(StoredCopy, MergeResult), MergeResult> {
        let otherwise = if copies.is_empty() { MergeResult::First } else { MergeResult::Apart };
        let merges = copies
            .into_iter()
            .filter_map(|kept| Some((merge(&kept.copy, kept.key.replica())?, kept)));
        let (Merge { copy, relation }, kept) =
            merges.min_by_key(|(merge, _)| merge.relation).ok_or(otherwise)?;
        if kept.copy == copy {
            return Ok((kept, MergeResult::Merged(relation)));
        }
        self.keep_what_is_lost(&kept.copy, &copy.game, now);
        let merged = |by| merge(&kept.copy, by).map_or_else(|| copy.clone(), |merge| merge.copy);
        Ok((self.change(&kept, merged, now), MergeResult::Merged(relation)))
    }

    pub(super) fn create(&self, key: RecordKey, copy: GameCopy, now: Duration) -> StoredCopy {
        self.0.note_gain(is_worth_keeping(&copy.game));
        let text = saved::write(&copy, 1, now);
        self.write_clock(&key, 1, &copy.game, now);
        self.0.set(key.name(), &text);
        StoredCopy { copy, key, text, revision: 1, written_at: now.as_secs() }
    }

    /// Writes a new version, whose changes are counted under the replica that `counted` is given.
    pub(super) fn change(
        &self,
        before: &StoredCopy,
        counted: impl Fn(ReplicaId) -> GameCopy,
        now: Duration,
    ) -> StoredCopy {
        let (key, revision) = (&before.key, before.revision.saturating_add(1));
        let version = |by| {
            let copy = counted(by);
            let text = saved::write(&copy, revision, now);
            StoredCopy { copy, key: key.clone(), text, revision, written_at: now.as_secs() }
        };
        let stored = version(key.replica());
        self.0.note_gain(is_worth_keeping(&stored.copy.game));
        // The clock goes first, so that a tab which hears of the record finds it running.
        let last_clock = self.0.get(&key.clock_name());
        self.write_clock(key, revision, &stored.copy.game, now);
        if self.0.set_now(key.name(), &stored.text).is_ok() {
            return stored;
        }
        match last_clock {
            Some(clock) => self.0.set_if_room(&key.clock_name(), &clock),
            None => self.0.remove(&key.clock_name()),
        }
        // The record may yet give its next count to something else.
        let waiting = version(ReplicaId(key.replica().0 ^ self.1.0));
        self.0.set(key.name(), &waiting.text);
        waiting
    }

    /// To be called before `later` takes a record's place.
    pub(super) fn keep_what_is_lost(&self, earlier: &GameCopy, later: &Game, now: Duration) {
        if earlier.game.lost_in(later).is_some() {
            let game = earlier.game.redone().into_owned().into();
            let whole = GameCopy { game, versions: earlier.versions.clone() };
            // Written with no time, it is the same record whenever it is removed.
            Bin(&self.0).put(&saved::write(&whole, 1, Duration::ZERO), 0, now);
        }
    }

    pub(super) fn remove(&self, key: &RecordKey) {
        self.0.remove(key.name());
        self.0.remove(&key.clock_name());
    }

    /// A running clock changes each second, so it is written apart from its game.
    pub(super) fn write_clock(&self, key: &RecordKey, revision: u64, game: &Game, now: Duration) {
        match game.clock() {
            _ if self.0.is_waiting(key.name()) => {}
            Some(clock) if clock.is_running() => {
                let spent = clock.spent(now).as_millis();
                self.0.set_if_room(&key.clock_name(), &format!("{revision}.{spent}"));
            }
            Some(_) if self.clock(key, revision).is_none() => self.0.remove(&key.clock_name()),
            _ => {}
        }
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = RecordKey> + use<S> {
        self.0.keys().into_iter().filter_map(RecordKey::parse)
    }

    /// The time spent on the turn, if the clock was last seen running in this revision.
    fn clock(&self, key: &RecordKey, revision: u64) -> Option<Duration> {
        let text = self.0.get(&key.clock_name())?;
        text.strip_prefix(&format!("{revision}."))?.parse().ok().map(Duration::from_millis)
    }
}

/// Fewer than four plies are only a try of the board.
fn is_worth_keeping(game: &Game) -> bool {
    game.history().plies().len() >= 4 || game.friend().is_some()
}
