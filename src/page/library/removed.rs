//! What the bin holds, and the way back from it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::bin::Bin;
use super::{BinKey, Library, LibraryEvent, Loss, OtherRecord, RecordKey, Store, StoredCopy};
use crate::game::{Difference, Game, GameCopy, GameId, GameSummary, Plain};
use crate::page::Context;
use crate::record::saved;
use crate::rules::ByColor;

/// One row of Recently removed.
#[derive(Clone, Debug, PartialEq)]
pub struct RemovedEntry {
    pub key: BinKey,
    pub what: Removed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Removed {
    Game(GameSummary),
    /// An earlier version of a game that is still here, and what only that version has.
    FromGame(GameSummary, Difference),
    Pair(ByColor<Plain>),
    Learner(Plain),
    Homework {
        pupil: Plain,
        title: String,
    },
    Submission {
        pupil: Plain,
        title: String,
    },
    Set {
        count: usize,
        title: String,
    },
    Exercises {
        count: usize,
        /// Their set's.
        title: String,
        /// The first one's.
        caption: String,
        /// Where a single one stood in its set, from 1. A draft has stood nowhere.
        number: Option<usize>,
        loss: Loss,
    },
    Unreadable,
}

impl Removed {
    fn of(record: OtherRecord, key: BinKey) -> Removed {
        match record {
            OtherRecord::Pair(pair) => Removed::Pair(pair.names),
            OtherRecord::Learner(learner) => Removed::Learner(learner.name),
            OtherRecord::Homework(one) => {
                Removed::Homework { title: one.set.title.clone(), pupil: one.pupil }
            }
            OtherRecord::Submission(one) => {
                Removed::Submission { title: one.title.to_string(), pupil: one.pupil }
            }
            OtherRecord::OwnSet(own) => {
                Removed::Set { count: own.set.exercises.len(), title: own.set.title.clone() }
            }
            OtherRecord::Exercises(set) => Removed::Exercises {
                count: set.exercises.len(),
                caption: set
                    .exercises
                    .first()
                    .map(|first| first.caption.clone())
                    .unwrap_or_default(),
                number: key.place.checked_add(1).filter(|_| set.exercises.len() == 1),
                loss: key.loss,
                title: set.title,
            },
        }
    }
}

/// Where something from the bin now stands.
#[derive(Clone, Debug, PartialEq)]
pub enum BroughtBack {
    Game(RecordKey),
    /// The game has gone on since, so the earlier version is a game of its own.
    GameBeside(RecordKey),
    Pair,
    Learner(Plain),
    /// A pupil's, or a result in a teacher's table.
    Homework,
    Exercises,
}

impl<S: Store> Library<S> {
    /// The latest first. A version that its game has since regained in full is left out.
    pub fn removed(&self) -> Vec<RemovedEntry> {
        let (bin, index) = (Bin(&self.saved_games.0), self.key_index());
        let mut present: HashMap<GameId, Vec<StoredCopy>> = HashMap::new();
        let mut later: HashMap<GameId, Arc<Game>> = HashMap::new();
        let mut describe = |record: String, key| {
            if let Ok(saved) = saved::read(&record) {
                let (game, id) = (&saved.copy.game, saved.copy.game.details.id);
                let copies = present.entry(id).or_insert_with(|| self.indexed_copies(id, &index));
                let losses = same_kind(copies, game).map(|kept| game.lost_in(&kept.copy.game));
                let lost = losses.collect::<Option<Vec<_>>>()?.pop();
                // Of all that it has, name what was removed from it, and not from a later version.
                let next = later.insert(id, game.clone());
                return Some(
                    match lost.map(|lost| next.and_then(|next| game.lost_in(&next)).unwrap_or(lost))
                    {
                        Some(lost) => Removed::FromGame(GameSummary::of(&game.redone()), lost),
                        None => Removed::Game(GameSummary::of(game)),
                    },
                );
            }
            Some(
                OtherRecord::read(&record)
                    .map_or(Removed::Unreadable, |other| Removed::of(other, key)),
            )
        };
        let entry = |key| Some(RemovedEntry { key, what: describe(bin.record(key)?, key)? });
        bin.keys().into_iter().filter_map(entry).collect()
    }

    pub fn delete(&mut self, key: &RecordKey, cx: &mut Context) -> BinKey {
        // Another tab may have written to a record that waits here.
        self.retry(cx);
        let record = self.snapshot(key, cx.now).unwrap_or_default();
        self.saved_games.remove(key);
        if self.open_key().as_ref() == Some(key) {
            self.switch_to(None);
            cx.tell(LibraryEvent::Deleted);
        }
        Bin(&self.saved_games.0).put(&record, 0, cx.now)
    }

    /// `None` if the bin has had to give it up.
    pub fn bring_back(&mut self, key: BinKey, cx: &mut Context) -> Option<BroughtBack> {
        let (record, now) = (Bin(&self.saved_games.0).record(key)?, cx.now);
        // Its room is needed for the record itself.
        Bin(&self.saved_games.0).remove(key);
        let outcome = if let Ok(saved) = saved::read(&record) {
            self.bring_back_game(saved, now)
        } else if let Some(other) = OtherRecord::read(&record) {
            self.bring_back_other(other, key, now)
        } else {
            BroughtBack::Game(self.keep_unreadable(&record, &mut self.key_index()))
        };
        self.follow_storage(None, cx);
        cx.tell(LibraryEvent::OtherRecordChanged);
        Some(outcome)
    }

    fn bring_back_other(&mut self, record: OtherRecord, key: BinKey, now: Duration) -> BroughtBack {
        match record {
            OtherRecord::Pair(pair) => {
                self.shelf().save(pair);
                BroughtBack::Pair
            }
            OtherRecord::Learner(learner) => {
                self.learners().save(&learner);
                self.bring_back_homework_of(&learner.name, key);
                BroughtBack::Learner(learner.name)
            }
            OtherRecord::Homework(homework) => {
                self.put_back_homework(homework);
                BroughtBack::Homework
            }
            OtherRecord::Submission(submission) => {
                self.shelf().save(submission);
                BroughtBack::Homework
            }
            OtherRecord::OwnSet(set) => {
                self.keep_set(set, now);
                BroughtBack::Exercises
            }
            OtherRecord::Exercises(set) => {
                self.migrate_sole_set(now);
                self.put_exercises_back(set, key, now);
                BroughtBack::Exercises
            }
        }
    }

    /// It takes the place of the game only if that undoes nothing which has been done since.
    fn bring_back_game(&mut self, saved: saved::Saved, now: Duration) -> BroughtBack {
        let mut game = saved.copy.game.clone();
        let copies = self.saved_games.copies_of(game.details.id);
        let is_later_version = |kept: &&StoredCopy| {
            kept.copy.merge(&saved.copy).is_some_and(|merge| !merge.relation.brings_news())
        };
        let Some(kept) = same_kind(&copies, &game).find(is_later_version) else {
            let saved = saved::Saved {
                written_at: Some(saved.written_at).filter(|&at| at > 0).unwrap_or(now.as_secs()),
                ..saved
            };
            return BroughtBack::Game(self.put_back(saved, &mut self.key_index(), now).0);
        };
        let present = &kept.copy.game;
        let only_gains = present.lost_in(&game).is_none()
            && (present.sent, present.details.seats) == (game.sent, game.details.seats)
            && (present.details.names == game.details.names && !game.details.is_shown);
        if only_gains {
            let stored = self.saved_games.change(kept, |by| kept.copy.changed_to(&game, by), now);
            return BroughtBack::Game(stored.key);
        }
        let own = Arc::make_mut(&mut game);
        own.branch_off(GameId::drawn_by(self.dice.u64(..)));
        own.unseat_friend();
        let key = RecordKey::fresh(game.details.id, &mut self.dice);
        let copy = GameCopy::first(&game, key.replica());
        BroughtBack::GameBeside(self.saved_games.create(key, copy, now).key)
    }
}

/// A game that is shown is no version of its author's own.
fn same_kind<'a>(
    copies: &'a [StoredCopy],
    game: &Game,
) -> impl Iterator<Item = &'a StoredCopy> + use<'a> {
    let is_shown = game.details.is_shown;
    copies.iter().filter(move |kept| kept.copy.game.details.is_shown == is_shown)
}
