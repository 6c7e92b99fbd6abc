//! A game that comes to the table from a link, or from My games.

use super::saved_games::MergeResult;
use super::{Library, LibraryEvent, RecordKey, Store, StoredCopy};
use crate::game::{GameCopy, GameId, Relation};
use crate::page::Context;
use crate::play::PageNotice;

impl<S: Store> Library<S> {
    pub(in crate::page) fn open(&mut self, key: &RecordKey, cx: &mut Context) {
        match self.saved_games.load(key, None) {
            Some(Ok(stored)) => self.hand_over(stored, None, cx),
            Some(Err(error)) => cx.tell(LibraryEvent::Unreadable(error)),
            None => {}
        }
    }

    pub(super) fn take_in(&mut self, arriving: GameCopy, cx: &mut Context) {
        let id = arriving.game.details.id;
        let (copies, key) = (self.open_copy_first(id), RecordKey::fresh(id, &mut self.dice));
        let (stored, merge_result) = self.saved_games.file(arriving, copies, key, cx.now);
        let notice = self.notice_of(&stored, merge_result);
        self.hand_over(stored, notice, cx);
    }

    pub(super) fn hear_from_opponent(&mut self, link: &GameCopy, cx: &mut Context) {
        let id = link.game.details.id;
        let mut copies = self.open_copy_first(id);
        copies.retain(|kept| !kept.copy.game.details.is_shown);
        let offerer = |kept: &GameCopy| kept.game.offer().filter(|&by| kept.game.is_here(by));
        let had_offered = copies.iter().any(|kept| offerer(&kept.copy).is_some());
        let hear = |kept: &GameCopy, by| kept.hear_from_opponent(link, by);
        let (stored, merge_result) = self
            .saved_games
            .merge_into_closest(copies, hear, cx.now)
            .unwrap_or_else(|merge_result| {
                let key = RecordKey::fresh(id, &mut self.dice);
                let copy = link.first_from_opponent(key.replica()).paused(cx.now);
                (self.saved_games.create(key, copy, cx.now), merge_result)
            });
        let game = &stored.copy.game;
        let is_declined = had_offered && game.offer().is_none() && game.outcome().is_none();
        let notice = match merge_result {
            MergeResult::Apart => Some(PageNotice::LinkContradicts),
            MergeResult::Merged(relation) if relation.brings_news() && is_declined => {
                Some(PageNotice::LinkDeclines)
            }
            _ => self.notice_of(&stored, merge_result),
        };
        self.hand_over(stored, notice, cx);
    }

    fn hand_over(&mut self, stored: StoredCopy, notice: Option<PageNotice>, cx: &mut Context) {
        cx.tell(LibraryEvent::Opened(stored.copy.game.clone(), notice));
        self.switch_to(Some(stored));
        self.recount_match(cx);
    }

    /// How a game that has arrived stands to the copies that were here, if that is worth a word.
    fn notice_of(&self, stored: &StoredCopy, merge_result: MergeResult) -> Option<PageNotice> {
        let details = &stored.copy.game.details;
        let originals =
            || details.branched_from.map(|id| self.saved_games.copies_of(id)).unwrap_or_default();
        let is_by_link = |kept: &StoredCopy| kept.copy.game.friend().is_some();
        match merge_result {
            MergeResult::First if is_by_link(stored) && originals().iter().any(is_by_link) => {
                Some(PageNotice::LinkContradicts)
            }
            MergeResult::First if !originals().is_empty() => Some(PageNotice::LinkDiverges),
            MergeResult::Apart if !details.is_shown => Some(PageNotice::LinkDiverges),
            MergeResult::Merged(Relation::Older) => Some(PageNotice::LinkIsBehind),
            _ => None,
        }
    }

    /// Of two copies that are equally close, the open one is chosen.
    fn open_copy_first(&self, id: GameId) -> Vec<StoredCopy> {
        let mut copies = self.saved_games.copies_of(id);
        copies.sort_by_key(|kept| Some(&kept.key) != self.open.as_ref().map(|open| &open.key));
        copies
    }
}
