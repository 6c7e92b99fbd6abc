//! Every record on its way out of storage in a backup, and back.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::saved_games::MergeResult;
use super::{Library, LibraryEvent, OtherRecord, RecordKey, Store, StoredCopy};
use crate::game::{Game, GameCopy, GameId};
use crate::page::Context;
use crate::play::PageNotice;
use crate::record::saved::{self, Saved};
use crate::record::{backup, pgn};
use crate::rules::Position;

/// Each game of a file is counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restored {
    /// Added, or brought up to date.
    pub written: usize,
    /// Of those, the ones whose saved form was damaged, and which came from their PGN.
    pub salvaged: usize,
    pub already_here: usize,
    pub unreadable: usize,
    /// Of those written, the ones that wait for room, and are lost if the tab is closed.
    pub without_room: usize,
    /// The teacher's sets that the file holds.
    pub sets: usize,
    /// Those whose progress the file holds.
    pub learners: usize,
    /// The file holds a pupil's homework, or a result that a teacher was sent.
    pub has_homework: bool,
    pub pairs: usize,
}

/// The keys of each saved game, so that a long file need not search the storage for each of its own.
pub(super) type KeyIndex = HashMap<Option<GameId>, Vec<RecordKey>>;

impl<S: Store> Library<S> {
    /// The earliest game first. Records that cannot be read go along as they are.
    pub fn backup(&self, now: Duration) -> String {
        let entry = |key: RecordKey| {
            let record = self.snapshot(&key, now)?;
            let saved = saved::read(&record).ok();
            let game = saved.as_ref().map(|saved| &*saved.copy.game);
            Some((saved.as_ref().map_or(0, |saved| saved.written_at), backup::write(&record, game)))
        };
        let mut entries: Vec<(u64, String)> = self.saved_games.keys().filter_map(entry).collect();
        entries.sort_by_key(|&(written_at, _)| written_at);
        let storage = &self.saved_games.0;
        let mut keys = storage.keys();
        keys.retain(|key| OtherRecord::is_key(key));
        keys.sort();
        let others = keys.iter().filter_map(|key| storage.get(key));
        entries.extend(others.map(|record| (0, backup::write(&record, None))));
        entries.into_iter().map(|(_, text)| text).collect()
    }

    /// Takes a backup, or any PGN.
    pub fn restore(&mut self, bytes: &[u8], cx: &mut Context) -> Restored {
        let now = cx.now;
        let (mut index, mut count) = (self.key_index(), Restored::default());
        let (mut plain, mut unreadable) = (Vec::new(), Vec::new());
        for entry in backup::read(bytes) {
            if entry
                .record
                .as_ref()
                .is_some_and(|record| self.restore_other(record, &mut count, now))
            {
                plain.extend(games_in(entry.appended()).map(|game| (game, false)));
                continue;
            }
            match entry.record.as_deref().map(saved::read) {
                Some(Ok(saved)) => {
                    plain.extend(
                        entry.edited_version_of(&saved.copy.game).map(|game| (Some(game), false)),
                    );
                    let as_pgn = pgn::identity(&saved.copy.game);
                    let (key, is_news) = self.put_back(saved, &mut index, now);
                    self.drop_salvaged(as_pgn, &key, &index);
                    self.count(&mut count, is_news.then_some(&key));
                    plain.extend(games_in(entry.appended()).map(|game| (game, false)));
                }
                Some(Err(_)) => {
                    let mut games = games_in(&entry.pgn);
                    match games.next().flatten().filter(has_content) {
                        Some(game) => plain.push((Some(game), true)),
                        None => unreadable.extend(entry.record),
                    }
                    plain.extend(games.map(|game| (game, false)));
                }
                None => plain.extend(games_in(&entry.pgn).map(|game| (game, false))),
            }
        }
        count.unreadable += unreadable.len();
        unreadable.iter().for_each(|record| _ = self.keep_unreadable(record, &mut index));
        self.add_plain_games(plain, &mut count, now);

        self.follow_storage(Some(PageNotice::UpdatedByBackup), cx);
        self.recount_match(cx);
        cx.tell(LibraryEvent::OtherRecordChanged);
        count
    }

    /// Saves the games of an imported file, apart from those that are here already.
    pub fn keep_all(&mut self, games: &[Game], now: Duration) -> Restored {
        let mut count = Restored::default();
        self.add_plain_games(
            games.iter().map(|game| (Some(game.clone()), false)).collect(),
            &mut count,
            now,
        );
        count
    }

    /// Merges one record of any kind with what is stored.
    pub(super) fn take_record(&mut self, record: &str, now: Duration) {
        match saved::read(record) {
            Ok(saved) => _ = self.put_back(saved, &mut self.key_index(), now),
            Err(_) => _ = self.restore_other(record, &mut Restored::default(), now),
        }
    }

    /// Takes a record that is no game. Says whether it is one.
    fn restore_other(&self, record: &str, count: &mut Restored, now: Duration) -> bool {
        match OtherRecord::read(record) {
            Some(OtherRecord::Homework(homework)) => {
                self.put_back_homework(homework);
                count.has_homework = true;
            }
            Some(OtherRecord::Submission(submission)) => {
                self.shelf().save(submission);
                count.has_homework = true;
            }
            Some(OtherRecord::Pair(pair)) => {
                self.shelf().save(pair);
                count.pairs += 1;
            }
            Some(OtherRecord::Learner(learner)) => {
                self.learners().save(&learner);
                count.learners += 1;
            }
            Some(OtherRecord::OwnSet(set)) => {
                self.keep_set(set, now);
                count.sets += 1;
            }
            Some(OtherRecord::Exercises(set)) => {
                self.restore_sole_set(&set, now);
                count.sets += 1;
            }
            None => return false,
        }
        true
    }

    /// A record as it would be written now, with all the time that its clock has used.
    pub(super) fn snapshot(&self, key: &RecordKey, now: Duration) -> Option<String> {
        let open = self.open.as_ref().filter(|open| open.key == *key && self.is_as_left(open));
        let Ok(stored) = open.cloned().map(Ok).or_else(|| self.saved_games.load(key, None))? else {
            return self.saved_games.text(key);
        };
        Some(saved::write(&stored.copy.paused(now), 1, Duration::from_secs(stored.written_at)))
    }

    /// Says under which key the game stands, and whether that has gained anything.
    pub(super) fn put_back(
        &mut self,
        saved: Saved,
        index: &mut KeyIndex,
        now: Duration,
    ) -> (RecordKey, bool) {
        let id = saved.copy.game.details.id;
        let mut copies = self.indexed_copies(id, index);
        copies.retain(|kept| kept.copy.game.details.is_shown == saved.copy.game.details.is_shown);

        if let Ok((stored, merge_result)) = self.saved_games.merge(&saved.copy, copies, now) {
            return (
                stored.key,
                matches!(merge_result, MergeResult::Merged(relation) if relation.brings_news()),
            );
        }
        let key = RecordKey::fresh(id, &mut self.dice);
        index.entry(Some(id)).or_default().push(key.clone());
        (self.saved_games.create(key, saved.copy, Duration::from_secs(saved.written_at)).key, true)
    }

    /// Counts a game that was `written` under a key, or else was here already.
    fn count(&self, count: &mut Restored, written: Option<&RecordKey>) {
        count.written += usize::from(written.is_some());
        count.already_here += usize::from(written.is_none());
        count.without_room +=
            usize::from(written.is_some_and(|key| self.saved_games.0.is_waiting(key.name())));
    }

    /// A game that once came from its PGN alone gives way to its whole record, if it is unchanged.
    fn drop_salvaged(&self, as_pgn: GameId, whole: &RecordKey, index: &KeyIndex) {
        let is_other =
            |key: &&RecordKey| key.game() != whole.game() && Some(*key) != self.open_key().as_ref();
        for key in index.get(&Some(as_pgn)).into_iter().flatten().filter(is_other) {
            if let Some(Ok(salvaged)) = self.saved_games.load(key, None)
                && pgn::identity(&salvaged.copy.game) == as_pgn
            {
                self.saved_games.remove(key);
            }
        }
    }

    /// PGN has no identity, so a game is known by its text. `None` is one that was refused.
    fn add_plain_games(
        &mut self,
        games: Vec<(Option<Game>, bool)>,
        count: &mut Restored,
        now: Duration,
    ) {
        if games.is_empty() {
            return;
        }
        let here =
            self.saved_games.keys().filter_map(|key| self.saved_games.load(&key, None)?.ok());
        let mut known = HashSet::new();
        for StoredCopy { copy: GameCopy { game, .. }, .. } in here {
            // A game that was imported keeps the identity of its text, whatever was noted since.
            known.extend([game.details.id, pgn::identity(&game)]);
        }
        for (game, is_salvaged) in games {
            let Some(mut game) = game else {
                count.unreadable += 1;
                continue;
            };
            game.details.id = pgn::identity(&game);
            if !known.insert(game.details.id) {
                count.already_here += 1;
                continue;
            }
            let key = RecordKey::fresh(game.details.id, &mut self.dice);
            let copy = GameCopy::first(&game.into(), key.replica());
            self.count(count, Some(&self.saved_games.create(key, copy, now).key));
            count.salvaged += usize::from(is_salvaged);
        }
    }

    /// A later release may make sense of it.
    pub(super) fn keep_unreadable(&mut self, record: &str, index: &mut KeyIndex) -> RecordKey {
        let is_it = |key: &&RecordKey| self.saved_games.text(key).as_deref() == Some(record);
        if let Some(key) = index.values().flatten().find(is_it) {
            return key.clone();
        }
        // A release that can read it looks for it under its game's identity.
        let id = record
            .split('&')
            .find_map(|field| u64::from_str_radix(field.strip_prefix("id=")?, 16).ok());
        let key = RecordKey::fresh(GameId(id.unwrap_or(0)), &mut self.dice);
        self.saved_games.0.set(key.name(), record);
        index.entry(key.game()).or_default().push(key.clone());
        key
    }

    pub(super) fn indexed_copies(&self, id: GameId, index: &KeyIndex) -> Vec<StoredCopy> {
        let keys = index.get(&Some(id)).into_iter().flatten();
        keys.filter_map(|key| self.saved_games.load(key, None)?.ok()).collect()
    }

    pub(super) fn key_index(&self) -> KeyIndex {
        let mut index = KeyIndex::new();
        self.saved_games.keys().for_each(|key| index.entry(key.game()).or_default().push(key));
        index
    }
}

/// A file that is cut short may end in a game's tags.
fn has_content(game: &Game) -> bool {
    !game.history().plies().is_empty() || *game.position() != Position::standard()
}

/// Text that is no game at all, such as a letter's first lines, is passed over.
fn games_in(text: &str) -> impl Iterator<Item = Option<Game>> + use<> {
    let reads = pgn::Reader::from_bytes(text.as_bytes().to_vec());
    let games = reads
        .filter(|read| !read.as_ref().is_err_and(|error| error.fault == pgn::PgnFault::NoGame));
    games.map(|read| read.ok().map(|read| read.game))
}
