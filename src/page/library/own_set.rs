//! The set that a teacher is putting together. Each change is made to what is stored at that
//! moment, and names its problem by content, so that no tab undoes the work of another.

use std::mem::{replace, take};
use std::time::Duration;

use super::bin::Bin;
use super::{BinKey, Storage, Store};
use crate::game::Plain;
use crate::learn::{Problem, ProblemSet};
use crate::record::RecordError;
use crate::record::problems::link;

pub(super) const KEY: &str = "arbiter:set";

pub struct OwnSet<'a, S>(pub &'a Storage<S>);

#[derive(Clone, Debug, PartialEq)]
pub enum SetChange {
    /// Adds the problems that are not there yet, and the title if there is none. A problem that is
    /// there takes the new caption.
    Add(ProblemSet),
    /// The same, at an index.
    Insert(ProblemSet, usize),
    /// As `Add`, from a copy that may be older: a caption that is there stays.
    Merge(ProblemSet),
    Title(String),
    Caption(Problem, String),
    /// To this index.
    Place(Problem, usize),
    Remove(ProblemSet),
}

/// What came of a change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SetChanged {
    pub added: usize,
    pub recaptioned: usize,
    pub total: usize,
    pub removed: Option<BinKey>,
}

impl<S: Store> OwnSet<'_, S> {
    pub fn record(&self) -> Option<String> {
        self.0.get(KEY)
    }

    pub fn load(&self) -> Result<ProblemSet, RecordError> {
        self.record().map_or(Ok(ProblemSet::default()), |record| link::read(&record))
    }

    /// A record that cannot be read is left as it is.
    pub fn change(&self, change: SetChange, now: Duration) -> Result<SetChanged, RecordError> {
        let mut edit = SetEdit { set: self.load()?, ..SetEdit::default() };
        edit.apply(change);
        let SetEdit { set, lost, lost_at, outcome } = edit;
        if set == ProblemSet::default() {
            self.0.remove(KEY);
        } else {
            self.0.set(KEY, &link::write(&set));
            self.0.note_gain(!set.problems.is_empty());
        }
        let removed = lost_at.map(|place| Bin(self.0).put(&link::write(&lost), place, now));
        Ok(SetChanged { total: set.problems.len(), removed, ..outcome })
    }

    /// The way out when the record cannot be read.
    pub fn discard(&self, now: Duration) {
        let record = self.record();
        self.0.remove(KEY);
        record.iter().for_each(|record| _ = Bin(self.0).put(record, 0, now));
    }
}

#[derive(Default)]
struct SetEdit {
    set: ProblemSet,
    /// For the bin: the problems as they were, and the index of the first.
    lost: ProblemSet,
    lost_at: Option<usize>,
    outcome: SetChanged,
}

impl SetEdit {
    fn apply(&mut self, change: SetChange) {
        let set = &mut self.set;
        match change {
            SetChange::Add(more) => self.insert(more, usize::MAX),
            SetChange::Insert(more, index) => self.insert(more, index),
            SetChange::Merge(mut more) => {
                let has_caption = |index: usize| !set.problems[index].caption.is_empty();
                more.problems.retain(|problem| !index_of(set, problem).is_some_and(has_caption));
                self.insert(more, usize::MAX);
            }
            SetChange::Title(title) => set.title = Plain::new(&title).to_string(),
            SetChange::Caption(problem, caption) => {
                if let Some(index) = index_of(set, &problem) {
                    set.problems[index].caption = Plain::new(&caption).to_string();
                }
            }
            SetChange::Place(problem, to) => {
                if let Some(index) = index_of(set, &problem) {
                    let moved = set.problems.remove(index);
                    set.problems.insert(to.min(set.problems.len()), moved);
                }
            }
            SetChange::Remove(named) => {
                let is_named = |problem: &Problem| index_of(&named, problem).is_some();
                self.lost_at = set.problems.iter().position(is_named);
                (self.lost.problems, set.problems) =
                    take(&mut set.problems).into_iter().partition(is_named);
                if set.title == named.title {
                    self.lost.title = take(&mut set.title);
                }
            }
        }
    }

    fn insert(&mut self, more: ProblemSet, at: usize) {
        let SetEdit { set, lost, lost_at, outcome } = self;
        if set.title.is_empty() {
            set.title = more.title;
        }
        let at = at.min(set.problems.len());
        for problem in more.problems {
            let Some(index) = index_of(set, &problem) else {
                set.problems.insert(at + outcome.added, problem);
                outcome.added += 1;
                continue;
            };
            if !problem.caption.is_empty() && problem != set.problems[index] {
                outcome.recaptioned += 1;
                let earlier = replace(&mut set.problems[index], problem);
                if !earlier.caption.is_empty() {
                    lost_at.get_or_insert(index);
                    lost.problems.push(earlier);
                }
            }
        }
    }
}

/// A problem is the same under another caption.
fn index_of(set: &ProblemSet, wanted: &Problem) -> Option<usize> {
    let is_it = |one: &Problem| one.start == wanted.start && one.solutions == wanted.solutions;
    set.problems.iter().position(is_it)
}
