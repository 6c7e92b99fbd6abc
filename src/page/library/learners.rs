//! The players of this browser. Each has a record, which only ever gains: whatever is written to
//! it is merged with what is there, so tabs and backups need no order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::bin::Bin;
use super::{BinKey, Library, Storage, Store};
use crate::game::{NameKey, Plain, without_accents};
use crate::learn::Learner;
use crate::record::{RecordError, percent, progress, saved};

pub(super) const PREFIX: &str = "arbiter:learner:";
const LAST_KEY: &str = "arbiter:last-learner";
/// In games from elsewhere, a name that comes less often is taken for an opponent's.
const GAMES_TO_BE_KNOWN: usize = 3;
/// So is one that is not in one of every so many of them, as their owner's account is.
const OWNER_IS_IN_ONE_OF: usize = 3;
const MOST_NAMES_FROM_GAMES: usize = 8;

pub struct Learners<'a, S>(pub &'a Storage<S>);

/// All that is stored under the spellings of one name.
#[derive(Default)]
struct Records {
    /// Of those that can be read. Progress is written under the first.
    keys: Vec<String>,
    merged: Option<Learner>,
    /// A record that cannot be read is left as it is.
    passed_over: Option<RecordError>,
}

/// A name in the saved games.
struct Tally {
    name: Plain,
    games: usize,
    /// One of its games was played here.
    is_from_here: bool,
}

impl<S: Store> Library<S> {
    /// Who is learning in this tab. A new tab begins with whoever was chosen last in any.
    pub(in crate::page) fn last_learner(&self) -> Plain {
        let name = self.recall(LAST_KEY).unwrap_or_default();
        Plain::new(&name)
    }

    pub(in crate::page) fn remember_learner_in_tab(&self, name: &Plain) {
        _ = self.tab.set(LAST_KEY, name);
    }

    pub(in crate::page) fn remember_learner_for_next_tab(&self, name: &Plain) {
        let lasting = &self.saved_games.0;
        if name.is_empty() { lasting.remove(LAST_KEY) } else { lasting.set_if_room(LAST_KEY, name) }
    }

    /// The guest, `chosen` and the stored players, and after them the names from games. Each part
    /// is in the order of the alphabet.
    pub(in crate::page) fn player_names(&self, chosen: &Plain) -> Vec<Plain> {
        let always = [Plain::default(), chosen.clone()];
        let stored = Vec::from_iter(always.into_iter().chain(self.learners().names()));
        let (mut names, mut seen) = (Vec::new(), BTreeSet::new());
        for mut part in [stored, self.names_in_own_games()] {
            part.retain(|name| seen.insert(name.name_key()));
            part.sort_by_key(|name| without_accents(name).to_lowercase());
            names.append(&mut part);
        }
        names
    }

    /// Those with the most games first.
    pub(in crate::page) fn names_in_own_games(&self) -> Vec<Plain> {
        let records = self.saved_games.keys().filter_map(|key| self.saved_games.text(&key));
        let mut tallies: BTreeMap<NameKey, Tally> = BTreeMap::new();
        let mut imported = 0;
        for players in records.filter_map(|record| saved::players(&record)) {
            imported += usize::from(players.is_from_elsewhere);
            for name in players.names {
                let tally = tallies.entry(name.name_key()).or_insert(Tally {
                    name,
                    games: 0,
                    is_from_here: false,
                });
                tally.games += 1;
                tally.is_from_here |= !players.is_from_elsewhere;
            }
        }
        let of_an_owner = GAMES_TO_BE_KNOWN.max(imported.div_ceil(OWNER_IS_IN_ONE_OF));
        let mut known = Vec::from_iter(tallies.into_values());
        known.retain(|tally| tally.is_from_here || tally.games >= of_an_owner);
        known.sort_by_key(|tally| Reverse(tally.games));
        known.into_iter().take(MOST_NAMES_FROM_GAMES).map(|tally| tally.name).collect()
    }
}

impl<S: Store> Learners<'_, S> {
    fn records(&self) -> impl Iterator<Item = String> {
        self.keys().into_iter().filter_map(|key| self.0.get(&key))
    }

    pub fn names(&self) -> impl Iterator<Item = Plain> {
        self.records().filter_map(|record| progress::name(&record))
    }

    pub fn load(&self, name: Plain) -> Learner {
        self.records_of(&name).merged.unwrap_or(Learner::named(name))
    }

    /// If this begins a record beside one that cannot be read, it says what is wrong with that.
    pub fn save(&self, learner: &Learner) -> Option<RecordError> {
        let Records { keys, merged: stored, passed_over } = self.records_of(&learner.name);
        let mut merged = stored.clone().unwrap_or(Learner::named(learner.name.clone()));
        merged.merge(learner.clone());
        let is_worth_keeping = merged.has_begun() || !merged.name.is_empty();
        if is_worth_keeping && stored.as_ref() != Some(&merged) {
            let key = keys.into_iter().next().unwrap_or_else(|| self.free_key(&merged.name));
            self.0.set(&key, &progress::write(&merged));
            self.0.note_gain(merged.has_begun());
        }
        passed_over.filter(|_| is_worth_keeping && stored.is_none())
    }

    pub fn remove(&self, name: &Plain, now: Duration) -> Option<BinKey> {
        let Records { keys, merged, .. } = self.records_of(name);
        keys.iter().for_each(|key| self.0.remove(key));
        Some(Bin(self.0).put(&progress::write(&merged?), 0, now))
    }

    /// Whether some of a player's progress has found no room, and would be lost with the tab.
    pub fn is_waiting(&self, name: &Plain) -> bool {
        self.records_of(name).keys.iter().any(|key| self.0.is_waiting(key))
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.0.keys();
        keys.retain(|key| key.starts_with(PREFIX));
        keys.sort();
        keys
    }

    /// Earlier releases kept some spellings apart, so a name may have several records.
    fn records_of(&self, name: &Plain) -> Records {
        let (wanted, mut records) = (name.name_key(), Records::default());
        for key in self.keys().into_iter().filter(|key| name_in(key).as_ref() == Some(&wanted)) {
            match self.0.get(&key).map(|record| progress::read(&record)) {
                Some(Ok(learner)) => {
                    match &mut records.merged {
                        Some(merged) => merged.merge(learner),
                        None => records.merged = Some(learner),
                    }
                    records.keys.push(key);
                }
                Some(Err(error)) => records.passed_over = Some(error),
                None => {}
            }
        }
        records
    }

    fn free_key(&self, name: &Plain) -> String {
        let mut key = format!("{PREFIX}{}", percent::encode(&name.to_lowercase()));
        while self.0.get(&key).is_some() {
            key.push('+');
        }
        key
    }
}

fn name_in(key: &str) -> Option<NameKey> {
    let name = percent::decode(key.strip_prefix(PREFIX)?.trim_end_matches('+'))?;
    Some(Plain::new(&name).name_key())
}
