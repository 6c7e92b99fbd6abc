//! A game that comes to the page from a link, or from My games.

use std::time::Duration;

use super::saved_games::Filing;
use super::{Action, Autosave, PageNotice, RecordKey, Sheet, Store, StoredCopy};
use crate::game::{GameCopy, GameId, Relation};
use crate::record::link::{LinkError, Linked};

/// How a game that is opened stands to the copies that were here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    AsAsked,
    /// It was older than the copy here, which is opened instead.
    Behind,
    /// It has gone another way than the copy here, and both are kept.
    Diverges,
    /// It is from the opponent, and says what is not the opponent's to say. Both are kept.
    Contradicts,
    /// It brings the answer to a draw offer.
    Declines,
}

impl Arrival {
    pub(super) fn notice(self) -> Option<PageNotice> {
        match self {
            Arrival::AsAsked => None,
            Arrival::Behind => Some(PageNotice::LinkIsBehind),
            Arrival::Diverges => Some(PageNotice::LinkDiverges),
            Arrival::Contradicts => Some(PageNotice::LinkContradicts),
            Arrival::Declines => Some(PageNotice::LinkDeclines),
        }
    }
}

impl<S: Store> Autosave<S> {
    /// `None` if there is no such record.
    pub fn open(&self, key: &RecordKey) -> Option<Action> {
        Some(match self.saved_games.load(key, None)? {
            Ok(stored) => Action::Open(stored.into(), Arrival::AsAsked),
            Err(error) => Action::BadRecord(error),
        })
    }

    pub fn receive(&mut self, link: Result<Linked, LinkError>, now: Duration) -> Action {
        let (stored, arrival) = match link {
            Ok(Linked::Game(copy)) => self.take_in(copy, now),
            Ok(Linked::Reply(copy)) => self.hear_from_opponent(&copy, now),
            Ok(Linked::Position(position)) => return Action::SetUp(position),
            Ok(Linked::Set(set)) => return Action::Show(Sheet::Set(set.into())),
            Err(error) => return Action::BadLink(error),
        };
        Action::Open(stored.into(), arrival)
    }

    fn take_in(&mut self, arriving: GameCopy, now: Duration) -> (StoredCopy, Arrival) {
        let id = arriving.game.details.id;
        let (copies, key) = (self.open_copy_first(id), RecordKey::fresh(id, &mut self.dice));
        let (stored, filing) = self.saved_games.file(arriving, copies, key, now);
        let arrival = self.arrival_of(&stored, filing);
        (stored, arrival)
    }

    fn hear_from_opponent(&mut self, link: &GameCopy, now: Duration) -> (StoredCopy, Arrival) {
        let id = link.game.details.id;
        let mut copies = self.open_copy_first(id);
        copies.retain(|kept| !kept.copy.game.details.is_shown);
        let offerer = |kept: &GameCopy| kept.game.offer().filter(|&by| kept.game.is_here(by));
        let had_offered = copies.iter().any(|kept| offerer(&kept.copy).is_some());
        let hear = |kept: &GameCopy, by| kept.hear_from_opponent(link, by);
        let (stored, filing) =
            self.saved_games.merge_into_closest(copies, hear, now).unwrap_or_else(|filing| {
                let key = RecordKey::fresh(id, &mut self.dice);
                let copy = link.first_from_opponent(key.replica()).paused(now);
                (self.saved_games.create(key, copy, now), filing)
            });
        let game = &stored.copy.game;
        let is_declined = had_offered && game.offer().is_none() && game.outcome().is_none();
        let arrival = match filing {
            Filing::Apart => Arrival::Contradicts,
            Filing::Merged(relation) if relation.brings_news() && is_declined => Arrival::Declines,
            _ => self.arrival_of(&stored, filing),
        };
        (stored, arrival)
    }

    fn arrival_of(&self, stored: &StoredCopy, filing: Filing) -> Arrival {
        let details = &stored.copy.game.details;
        let originals =
            || details.branched_from.map(|id| self.saved_games.copies_of(id)).unwrap_or_default();
        let is_by_link = |kept: &StoredCopy| kept.copy.game.friend().is_some();
        match filing {
            Filing::First if is_by_link(stored) && originals().iter().any(is_by_link) => {
                Arrival::Contradicts
            }
            Filing::First if !originals().is_empty() => Arrival::Diverges,
            Filing::Apart if !details.is_shown => Arrival::Diverges,
            Filing::Merged(Relation::Older) => Arrival::Behind,
            _ => Arrival::AsAsked,
        }
    }

    /// Of two copies that are equally close, the open one is chosen.
    fn open_copy_first(&self, id: GameId) -> Vec<StoredCopy> {
        let mut copies = self.saved_games.copies_of(id);
        copies.sort_by_key(|kept| Some(&kept.key) != self.open.as_ref().map(|open| &open.key));
        copies
    }
}
