//! Keeps this tab's game saved, and in step with its other copies.
//!
//! Whatever it has to tell the page comes back as an [`Action`]. It offers the page a copy, and
//! takes that for the open one only when the page's game descends from it.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::bin::Bin;
use super::saved_games::Filing;
use super::{
    Action, Learners, OwnSet, PageNotice, RecordKey, SavedGames, Storage, Store, StoredCopy,
};
use crate::game::{Game, GameCopy, ReplicaId};

/// Names the open game: for this tab across reloads, and for the next tab to be opened.
const CURRENT_KEY: &str = "arbiter:current";
/// A tab that has not written its running clock for this long has gone.
const SILENCE: Duration = Duration::from_secs(3);

pub struct Autosave<S> {
    pub saved_games: SavedGames<S>,
    /// This tab's own store.
    tab: S,
    pub(super) dice: Rng,
    /// The page's game as it was last saved. `None` while it is blank.
    pub(super) open: Option<StoredCopy>,
    /// The last origin that the page was seen with.
    origin: Origin,
    /// When another tab was last heard to be running the clock.
    heard_at: Option<Duration>,
    /// The game before the comment that is being typed. A slip of the keys removes nothing.
    before_typing: Option<StoredCopy>,
}

/// The page's game.
#[derive(Clone, PartialEq)]
pub struct OpenGame {
    pub game: Arc<Game>,
    pub(super) origin: Origin,
    pub(super) is_comment_being_typed: bool,
}

/// What the page's game descends from: the saved copy that it last took, or else nothing. Each is
/// equal only to itself, since a game that is opened afresh is no change to the one before.
#[derive(Clone, Debug, Default)]
pub struct Origin(Rc<Option<Rc<StoredCopy>>>);

impl Origin {
    pub(super) fn of(stored: Rc<StoredCopy>) -> Origin {
        Origin(Rc::new(Some(stored)))
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Origin) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    InPlace,
    /// Another tab had taken the game another way, so this one got a record of its own.
    AsCopy,
}

impl<S: Store> Autosave<S> {
    pub fn new(lasting: Storage<S>, tab: S, seed: u64) -> Autosave<S> {
        let mut dice = Rng::with_seed(seed);
        Autosave {
            saved_games: SavedGames(lasting, ReplicaId(dice.u32(1..))),
            tab,
            dice,
            open: None,
            origin: Origin::default(),
            heard_at: None,
            before_typing: None,
        }
    }

    pub fn learners(&self) -> Learners<'_, S> {
        Learners(&self.saved_games.0)
    }

    pub fn own_set(&self) -> OwnSet<'_, S> {
        OwnSet(&self.saved_games.0)
    }

    pub fn open_key(&self) -> Option<RecordKey> {
        self.open.as_ref().map(|open| open.key.clone())
    }

    /// Brings back the game that the player had open.
    pub fn resume(&mut self, now: Duration) -> Option<Action> {
        Bin(&self.saved_games.0).remove_expired(now);
        let name = self.tab.get(CURRENT_KEY).or_else(|| self.saved_games.0.get(CURRENT_KEY))?;
        _ = self.tab.set(CURRENT_KEY, &name);
        self.open(&RecordKey::parse(name)?)
    }

    /// Writes what has changed: the game, or else its running clock. Looking on writes nothing.
    pub fn save(&mut self, page: &OpenGame, now: Duration) -> Action {
        let OpenGame { game, origin, is_comment_being_typed } = page;
        if *origin != self.origin {
            self.origin = origin.clone();
            self.switch_to(origin.0.as_deref().cloned());
        }
        let open = self.open.clone().filter(|open| open.copy.game.details.id == game.details.id);
        let before_typing = self.before_typing.take().or_else(|| open.clone());
        self.before_typing = before_typing.filter(|_| *is_comment_being_typed);
        match open {
            Some(open) if open.copy.game == *game => {
                if self.heard_at.is_none_or(|heard_at| now > heard_at + SILENCE) {
                    self.save_clock(now);
                }
                Action::Saved(SaveOutcome::InPlace)
            }
            Some(open) => self.save_change(open, game, now),
            None => self.save_new(game, now),
        }
    }

    /// Tries again to write every record that has found no room.
    pub fn retry(&mut self, now: Duration) -> Option<Action> {
        let was_waiting = self.saved_games.0.has_unsaved();
        for record in self.saved_games.0.retry() {
            self.take_record(&record, now);
        }
        let open = self.open.clone().filter(|_| was_waiting)?;
        self.remember(open.key.name());
        self.follow_storage(None, now)
    }

    /// The open game with its versions, for a link.
    pub fn copy_of(&self, game: &Arc<Game>) -> GameCopy {
        match self.open.as_ref().filter(|open| open.copy.game.details.id == game.details.id) {
            Some(open) if open.copy.has_parts_of(game) => {
                GameCopy { game: game.clone(), ..open.copy.clone() }
            }
            Some(open) => open.copy.clone(),
            None => GameCopy::unchanged(game.clone()),
        }
    }

    /// Somebody else has written to storage under this name.
    pub fn notice(&mut self, name: &str, now: Duration) -> Option<Action> {
        let open = self.open.clone().filter(|open| open.key.owns(name))?;
        self.heard_at = Some(now);
        let is_waiting = self.saved_games.0.is_waiting(open.key.name());
        if is_waiting || (self.is_as_left(&open) && open.copy.game.is_clock_running()) {
            return None;
        }
        let theirs = self.saved_games.load(&open.key, Some(now))?.ok()?;
        if theirs.copy.merge(&open.copy).is_some_and(|merge| !merge.relation.brings_news()) {
            return Some(Action::Follow(theirs.into(), Some(PageNotice::Followed)));
        }
        // Two tabs wrote in the same instant, and ours was overwritten.
        let key = RecordKey::fresh(open.copy.game.details.id, &mut self.dice);
        let copies = self.saved_games.copies_of(open.copy.game.details.id);
        Some(self.file(open.copy, copies, key, PageNotice::Followed, now))
    }

    /// Something here has written to storage, and perhaps to the open game. The page gives `reason`.
    pub(super) fn follow_storage(
        &mut self,
        reason: Option<PageNotice>,
        now: Duration,
    ) -> Option<Action> {
        let open = self.open.clone().filter(|open| !self.is_as_left(open))?;
        let stored = self.saved_games.load(&open.key, Some(now))?.ok()?;
        match stored.copy.merge(&open.copy) {
            Some(merge) if !merge.relation.brings_news() => {
                Some(Action::Follow(stored.into(), reason))
            }
            _ => self.notice(open.key.name(), now),
        }
    }

    fn save_change(&mut self, open: StoredCopy, game: &Arc<Game>, now: Duration) -> Action {
        self.heard_at = None;
        let earlier = self.before_typing.as_ref().unwrap_or(&open);
        self.saved_games.keep_what_is_lost(&earlier.copy, game, now);
        if self.is_as_left(&open) {
            self.open =
                Some(self.saved_games.change(&open, |by| open.copy.changed_to(game, by), now));
            return Action::Saved(SaveOutcome::InPlace);
        }
        // Another tab has given the record's next count to something else.
        let key = RecordKey::fresh(game.details.id, &mut self.dice);
        let copy = open.copy.changed_to(game, key.replica());
        self.file(copy, self.saved_games.copies_of(game.details.id), key, PageNotice::Followed, now)
    }

    /// A rematch by link and an imported game have an identity that may be known here already.
    fn save_new(&mut self, game: &Arc<Game>, now: Duration) -> Action {
        if game.is_blank() {
            self.switch_to(None);
            return Action::Saved(SaveOutcome::InPlace);
        }
        let mut copies = self.saved_games.copies_of(game.details.id);
        // A file opened again shows the file's moves, even if the player once went on from them.
        let has_same_moves = |kept: &Game| {
            kept.history().leads_to(game.history()) && game.history().leads_to(kept.history())
        };
        copies.retain(|kept| !kept.copy.game.details.is_shown);
        copies.retain(|kept| game.friend().is_some() || has_same_moves(&kept.copy.game));
        let key = RecordKey::fresh(game.details.id, &mut self.dice);
        let copy = match copies.is_empty() {
            true => GameCopy::first(game, key.replica()),
            false => GameCopy::unchanged(game.clone()),
        };
        self.file(copy, copies, key, PageNotice::OpenedAsLeft, now)
    }

    /// Files the page's own game. If it gains something there, the page follows with a `notice`.
    fn file(
        &mut self,
        copy: GameCopy,
        copies: Vec<StoredCopy>,
        key: RecordKey,
        notice: PageNotice,
        now: Duration,
    ) -> Action {
        let game = copy.game.clone();
        let (mut stored, filing) = self.saved_games.file(copy, copies, key, now);
        if !stored.copy.has_parts_of(&game) || stored.copy.game.lost_in(&game).is_some() {
            if game.is_clock_running() {
                _ = Arc::make_mut(&mut stored.copy.game).resume(now);
            }
            return Action::Follow(stored.into(), Some(notice));
        }
        let outcome =
            if filing == Filing::Apart { SaveOutcome::AsCopy } else { SaveOutcome::InPlace };
        stored.copy.game = game;
        self.switch_to(Some(stored));
        self.save_clock(now);
        Action::Saved(outcome)
    }

    fn save_clock(&self, now: Duration) {
        if let Some(open) = &self.open
            && open.copy.game.is_clock_running()
            && self.is_as_left(open)
        {
            self.saved_games.write_clock(&open.key, open.revision, &open.copy.game, now);
        }
    }

    pub(super) fn is_as_left(&self, open: &StoredCopy) -> bool {
        self.saved_games.text(&open.key).as_ref() == Some(&open.text)
    }

    /// A game that is left before anything has happened in it is not kept.
    fn switch_to(&mut self, next: Option<StoredCopy>) {
        let name = next.as_ref().map_or("", |next| next.key.name());
        let left = self.open.take().filter(|left| left.key.name() != name).map(|left| left.key);
        let left = left
            .or_else(|| RecordKey::parse(self.tab.get(CURRENT_KEY).filter(|left| left != name)?));
        if let Some(Ok(left)) = left.and_then(|key| self.saved_games.load(&key, None))
            && left.copy.game.is_unplayed()
        {
            self.saved_games.remove(&left.key);
        }
        self.remember(name);
        self.open = next;
    }

    fn remember(&self, name: &str) {
        _ = self.tab.set(CURRENT_KEY, name);
        self.saved_games.0.set_if_room(CURRENT_KEY, name);
    }
}
