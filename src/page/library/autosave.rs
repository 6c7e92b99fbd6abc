//! Keeps this tab's game saved, and in step with its other copies.

use std::sync::Arc;
use std::time::Duration;

use super::bin::Bin;
use super::saved_games::MergeResult;
use super::{Library, LibraryEvent, OpenGame, RecordKey, Store, StoredCopy};
use crate::game::{Game, GameCopy};
use crate::page::Context;
use crate::play::PageNotice;

/// Names the open game: for this tab across reloads, and for the next tab to be opened.
const CURRENT_KEY: &str = "arbiter:current";
/// A tab that has not written its running clock for this long has gone.
const SILENCE: Duration = Duration::from_secs(3);

impl<S: Store> Library<S> {
    pub(in crate::page) fn open_key(&self) -> Option<RecordKey> {
        self.open.as_ref().map(|open| open.key.clone())
    }

    /// The open game with its versions, for a link.
    pub(in crate::page) fn copy_of(&self, game: &Arc<Game>) -> GameCopy {
        match self.open.as_ref().filter(|open| open.copy.game.details.id == game.details.id) {
            Some(open) => open.copy.clone(),
            None => GameCopy::unchanged(game.clone()),
        }
    }

    /// Tries again to write every record that has found no room.
    pub(in crate::page) fn retry(&mut self, cx: &mut Context) {
        for record in self.saved_games.0.retry() {
            self.take_record(&record, cx.now);
            cx.tell(LibraryEvent::OtherRecordChanged);
        }
        self.open.iter().for_each(|open| self.remember(open.key.name()));
        self.follow_storage(None, cx);
    }

    pub(super) fn resume(&mut self, cx: &mut Context) {
        Bin(&self.saved_games.0).remove_expired(cx.now);
        if let Some(key) = self.recall(CURRENT_KEY).and_then(RecordKey::parse) {
            // One that cannot be opened is reported once.
            self.remember("");
            self.open(&key, cx);
        }
    }

    /// Writes what has changed: the game, or else its running clock. Looking on writes nothing.
    pub(super) fn save(
        &mut self,
        OpenGame { game, is_comment_being_typed }: &OpenGame,
        cx: &mut Context,
    ) {
        let open = self.open.clone().filter(|open| open.copy.game.details.id == game.details.id);
        let before_typing = self.before_typing.take().or_else(|| open.clone());
        self.before_typing = before_typing.filter(|_| *is_comment_being_typed);
        match open {
            Some(open) if open.copy.game == *game => {
                if self.heard_at.is_none_or(|heard_at| cx.now > heard_at + SILENCE) {
                    self.save_clock(cx.now);
                }
            }
            Some(open) => self.save_change(open, game, cx),
            None => self.save_new(game, cx),
        }
    }

    /// Another tab has written under this name.
    pub(super) fn notice(&mut self, name: &str, cx: &mut Context) {
        let Some(open) = self.open.clone().filter(|open| open.key.owns(name)) else {
            if RecordKey::parse(name.to_owned()).is_some() {
                self.recount_match(cx);
            }
            return;
        };
        self.heard_at = Some(cx.now);
        let is_ours_running = self.is_as_left(&open) && open.copy.game.is_clock_running();
        if !is_ours_running && !self.saved_games.0.is_waiting(open.key.name()) {
            self.catch_up(open, Some(PageNotice::Followed), cx);
        }
    }

    /// Something here has written to storage, and perhaps to the open game. The page gives `reason`.
    pub(super) fn follow_storage(&mut self, reason: Option<PageNotice>, cx: &mut Context) {
        if let Some(open) = self.open.clone().filter(|open| !self.is_as_left(open)) {
            self.catch_up(open, reason, cx);
        }
    }

    pub(super) fn is_as_left(&self, open: &StoredCopy) -> bool {
        self.saved_games.text(&open.key).as_ref() == Some(&open.text)
    }

    /// A game that is left before anything has happened in it is not kept.
    pub(super) fn switch_to(&mut self, next: Option<StoredCopy>) {
        let key = next.as_ref().map(|next| &next.key);
        let left = self.open.take().filter(|left| Some(&left.key) != key);
        if let Some(Ok(left)) = left.and_then(|left| self.saved_games.load(&left.key, None))
            && left.copy.game.is_unplayed()
        {
            self.saved_games.remove(&left.key);
        }
        self.remember(key.map_or("", RecordKey::name));
        self.open = next;
    }

    fn catch_up(&mut self, open: StoredCopy, reason: Option<PageNotice>, cx: &mut Context) {
        let Some(Ok(stored)) = self.saved_games.load(&open.key, Some(cx.now)) else { return };
        if stored.copy.merge(&open.copy).is_some_and(|merge| !merge.relation.brings_news()) {
            cx.tell(LibraryEvent::Followed(stored.copy.game.clone(), reason));
            self.open = Some(stored);
        } else {
            // Two tabs wrote in the same instant, and ours was overwritten.
            let id = open.copy.game.details.id;
            let key = RecordKey::fresh(id, &mut self.dice);
            self.file(open.copy, self.saved_games.copies_of(id), key, PageNotice::Followed, cx);
        }
    }

    fn save_change(&mut self, open: StoredCopy, game: &Arc<Game>, cx: &mut Context) {
        self.heard_at = None;
        let earlier = self.before_typing.as_ref().unwrap_or(&open);
        self.saved_games.keep_what_is_lost(&earlier.copy, game, cx.now);
        if self.is_as_left(&open) {
            self.open =
                Some(self.saved_games.change(&open, |by| open.copy.changed_to(game, by), cx.now));
        } else {
            // Another tab has given the record's next count to something else.
            let key = RecordKey::fresh(game.details.id, &mut self.dice);
            let copy = open.copy.changed_to(game, key.replica());
            self.file(
                copy,
                self.saved_games.copies_of(game.details.id),
                key,
                PageNotice::Followed,
                cx,
            );
        }
    }

    /// A rematch by link and an imported game have an identity that may be known here already.
    fn save_new(&mut self, game: &Arc<Game>, cx: &mut Context) {
        if game.is_blank() {
            return self.switch_to(None);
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
        self.file(copy, copies, key, PageNotice::OpenedAsLeft, cx);
    }

    /// Files the table's own game. If it gains something there, the table follows with a `notice`.
    fn file(
        &mut self,
        copy: GameCopy,
        copies: Vec<StoredCopy>,
        key: RecordKey,
        notice: PageNotice,
        cx: &mut Context,
    ) {
        let game = copy.game.clone();
        let (mut stored, merge_result) = self.saved_games.file(copy, copies, key, cx.now);
        if !stored.copy.has_parts_of(&game) || stored.copy.game.lost_in(&game).is_some() {
            if game.is_clock_running() {
                _ = Arc::make_mut(&mut stored.copy.game).resume(cx.now);
            }
            cx.tell(LibraryEvent::Followed(stored.copy.game.clone(), Some(notice)));
        } else {
            stored.copy.game = game;
            if merge_result == MergeResult::Apart {
                cx.tell(LibraryEvent::Forked);
            }
        }
        self.switch_to(Some(stored));
        self.save_clock(cx.now);
    }

    fn save_clock(&self, now: Duration) {
        if let Some(open) = &self.open
            && open.copy.game.is_clock_running()
            && self.is_as_left(open)
        {
            self.saved_games.write_clock(&open.key, open.revision, &open.copy.game, now);
        }
    }

    fn remember(&self, name: &str) {
        _ = self.tab.set(CURRENT_KEY, name);
        self.saved_games.0.set_if_room(CURRENT_KEY, name);
    }
}
