//! All that the browser keeps for the player: games, learners, exercises, choices and the bin.
//!
//! Only the runner has the library. What it has to tell the page goes back as a [`LibraryEvent`].

mod arrival;
mod autosave;
mod backup;
mod bin;
mod ends;
mod homework;
mod learners;
mod listing;
mod match_score;
mod other_record;
mod own_sets;
mod pairs;
mod places;
mod preferences;
mod record_key;
mod removed;
mod reviews;
mod saved_games;
mod shelf;
mod sole_set;
mod storage;
mod store;
#[cfg(test)]
mod tests;
mod wooden_clocks;

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

pub use backup::Restored;
pub use bin::{BinKey, Loss};
pub use ends::Sitting;
use learners::Learners;
pub use listing::ListedGame;
use other_record::OtherRecord;
pub use preferences::{Preferences, by_code, switch};
pub use record_key::RecordKey;
pub use removed::{BroughtBack, Removed, RemovedEntry};
pub use saved_games::SavedGames;
use saved_games::StoredCopy;
pub use shelf::Shelved;
use storage::Storage;
pub use store::{Store, Unavailable};
pub use wooden_clocks::is_wooden_clock;

use super::{Action, Context};
use crate::game::{Game, GameCopy, HalfPoints, ReplicaId};
use crate::play::PageNotice;
use crate::record::RecordError;
use crate::rules::{ByColor, Color};

pub struct Library<S> {
    pub(super) saved_games: SavedGames<S>,
    /// This tab's own store.
    tab: S,
    dice: Rng,
    was_empty: bool,
    /// The table's game as it was last saved. `None` while it is blank.
    open: Option<StoredCopy>,
    /// When another tab was last heard to be running the clock.
    heard_at: Option<Duration>,
    /// The game before the comment that is being typed. A slip of the keys removes nothing.
    before_typing: Option<StoredCopy>,
}

#[derive(Debug)]
pub enum LibraryEffect {
    /// Brings back the game that the player had open.
    Resume,
    Save(OpenGame),
    /// Lets go of the open game.
    Close,
    /// A link to a game of one's own, or to one that is shown.
    TakeIn(GameCopy),
    HearFromOpponent(GameCopy),
    /// Another tab has written under this key.
    Notice(String),
    /// Without storage, choices still hold until the tab closes.
    Remember(Vec<(String, String)>),
    /// Two people sit down, each at the end that they had before.
    TakeEnds(Sitting),
    /// They have changed ends, colours or names.
    KeepEnds(Sitting),
}

#[derive(Clone, Debug)]
pub enum LibraryEvent {
    Opened(Arc<Game>, Option<PageNotice>),
    /// A saved copy of the open game is further on.
    Followed(Arc<Game>, Option<PageNotice>),
    /// Another tab had taken the game another way, so this one got a record of its own.
    Forked,
    /// A result has been corrected in the open game's match. These are its earlier points now.
    MatchRecounted(ByColor<HalfPoints>),
    /// The open game was deleted.
    Deleted,
    Unreadable(RecordError),
    /// A record that is no game.
    OtherRecordChanged,
    State(StorageState),
    /// The players belong the other way round.
    EndsKnown {
        near: Color,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageState {
    /// A record has found no room, and would be lost with the tab.
    pub has_unsaved: bool,
    /// Something has been written during this visit that is worth asking a browser to keep.
    pub has_gained: bool,
    pub is_empty: bool,
}

/// The table's game.
#[derive(Debug)]
pub struct OpenGame {
    pub game: Arc<Game>,
    pub is_comment_being_typed: bool,
}

impl OpenGame {
    /// Whether nothing has touched it. That is known at a glance, however large the game.
    pub(super) fn is(&self, other: &OpenGame) -> bool {
        Arc::ptr_eq(&self.game, &other.game)
            && self.is_comment_being_typed == other.is_comment_being_typed
    }
}

impl<S: Store> Library<S> {
    pub(super) fn new(lasting: S, tab: S, seed: u64) -> Library<S> {
        // The table has the same seed, and must not draw the same identities.
        let mut dice = Rng::with_seed(seed).fork();
        let saved_games = SavedGames(Storage::new(lasting), ReplicaId(dice.u32(1..)));
        let library = Library {
            saved_games,
            tab,
            dice,
            was_empty: false,
            open: None,
            heard_at: None,
            before_typing: None,
        };
        Library { was_empty: library.is_empty(), ..library }
    }

    pub(super) fn perform(&mut self, effect: LibraryEffect, cx: &mut Context) {
        match effect {
            LibraryEffect::Resume => self.resume(cx),
            LibraryEffect::Save(open) => self.save(&open, cx),
            LibraryEffect::Close => self.switch_to(None),
            LibraryEffect::TakeIn(copy) => self.take_in(copy, cx),
            LibraryEffect::HearFromOpponent(copy) => self.hear_from_opponent(&copy, cx),
            LibraryEffect::Notice(key) if OtherRecord::is_key(&key) => {
                cx.tell(LibraryEvent::OtherRecordChanged)
            }
            LibraryEffect::Notice(key) => self.notice(&key, cx),
            LibraryEffect::TakeEnds(sitting) => self.take_ends(sitting, cx),
            LibraryEffect::KeepEnds(sitting) => self.keep_ends(&sitting, cx),
            LibraryEffect::Remember(choices) => {
                choices.iter().for_each(|(key, value)| self.saved_games.0.set_if_room(key, value));
            }
        }
    }

    /// This tab's own value, or else what the last tab has left for a new one.
    fn recall(&self, key: &str) -> Option<String> {
        self.tab.get(key).or_else(|| self.saved_games.0.get(key))
    }

    pub(super) fn learners(&self) -> Learners<'_, S> {
        Learners(&self.saved_games.0)
    }

    pub(super) fn is_empty(&self) -> bool {
        let is_record = |key: String| OtherRecord::is_key(&key) || RecordKey::parse(key).is_some();
        !self.saved_games.0.keys().into_iter().any(is_record)
    }

    pub(super) fn storage_state(&self) -> StorageState {
        let (has_unsaved, has_gained) =
            (self.saved_games.0.has_unsaved(), self.saved_games.0.has_gained());
        StorageState { has_unsaved, has_gained, is_empty: self.was_empty && !has_gained }
    }
}

impl Context {
    fn tell(&mut self, event: LibraryEvent) {
        self.send(Action::Library(event));
    }
}
