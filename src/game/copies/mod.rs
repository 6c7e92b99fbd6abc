//! Copies of one game, and whose game it is: one's own, one by link, or one that is shown.
//!
//! Whether a copy is newer, older or changed apart cannot be read from its moves, since a
//! correction can shorten a game. So each part of a game carries a version vector.

mod merge;
mod part;
mod version_vector;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

pub use merge::{Merge, Relation};
pub use part::Part;
pub use version_vector::{ReplicaId, VersionVector};

use super::{Details, Game, GameId, History};
use crate::rules::ByColor;

/// A part that has never been changed has no entry.
pub type Versions = BTreeMap<Part, VersionVector>;

/// A game, and the changes that it has seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCopy {
    pub game: Arc<Game>,
    pub versions: Versions,
}

impl GameCopy {
    /// A game as it begins, which is older than any other copy of it.
    pub fn unchanged(game: impl Into<Arc<Game>>) -> GameCopy {
        GameCopy { game: game.into(), versions: Versions::new() }
    }

    /// The first copy of a game. All that it holds counts as a change.
    pub fn first(game: &Arc<Game>, by: ReplicaId) -> GameCopy {
        let empty = Game::new(History::new(*game.history().start()), Details::default(), None);
        GameCopy::unchanged(empty).changed_to(game, by)
    }

    /// A game from a format that has no vectors. Each part counts as one change by a replica that
    /// is named after its content: what was seen once is then known again, and nothing else is
    /// taken for older or newer. Only offers were counted, in `offer_count`.
    pub fn unversioned(game: Game, offer_count: u32) -> GameCopy {
        let mut versions = Versions::new();
        for part in Part::of(&game) {
            let vector = match (part, part.content(&game)) {
                (Part::Offer, _) => VersionVector::of(ReplicaId(0), offer_count),
                (Part::Seats, _) | (_, None) => continue,
                (_, Some(content)) => VersionVector::of(content.fingerprint(), 1),
            };
            versions.insert(part, vector);
        }
        GameCopy { game: game.into(), versions }
    }

    /// Counts a change to each part in which `game` differs from this copy.
    pub fn changed_to(&self, game: &Arc<Game>, by: ReplicaId) -> GameCopy {
        let mut versions = self.versions.clone();
        for part in Part::differing(&self.game, game) {
            versions.entry(part).or_default().increment(by);
        }
        GameCopy { game: game.clone(), versions }
    }

    /// Whether only the clock, or what can be redone, tells it from a game.
    pub fn has_parts_of(&self, game: &Game) -> bool {
        Part::differing(&self.game, game).next().is_none() && self.game.sent == game.sent
    }

    pub fn paused(mut self, now: Duration) -> GameCopy {
        if self.game.is_clock_running() {
            _ = Arc::make_mut(&mut self.game).pause(now);
        }
        self
    }

    /// The game to be shown, with all its notes and variations.
    pub fn for_anyone(&self, now: Duration) -> GameCopy {
        let mut copy = self.clone().paused(now);
        let game = Arc::make_mut(&mut copy.game);
        (game.details.seats, game.details.is_shown, game.sent) = (ByColor::default(), true, None);
        copy.versions.remove(&Part::Seats);
        copy
    }

    /// The game as the opponent will hold it. Only offers need a version: moves are never undone.
    pub fn for_opponent(&self, now: Duration) -> GameCopy {
        let GameCopy { game, mut versions } = self.clone().paused(now);
        versions.retain(|&part, _| part == Part::Offer);
        GameCopy { game: game.for_opponent().into(), versions }
    }

    /// The first record of a game that came from the opponent.
    pub fn first_from_opponent(&self, by: ReplicaId) -> GameCopy {
        let mut copy = GameCopy::first(&self.game, by);
        copy.versions.remove(&Part::Offer);
        copy.versions.extend(self.versions.clone());
        copy
    }

    fn vector(&self, part: Part) -> &VersionVector {
        static UNCHANGED: VersionVector = VersionVector::new();
        self.versions.get(&part).unwrap_or(&UNCHANGED)
    }
}

impl Game {
    /// Becomes a game of the player's own, which no link can take for the one that it came from.
    pub fn branch_off(&mut self, id: GameId) {
        let details = &mut self.details;
        (details.branched_from, details.id) = (Some(details.family()), id);
        (details.is_shown, self.sent) = (false, None);
    }

    /// Whether anything that an author writes is different: not the seats, and not the review.
    pub fn differs_in_record_from(&self, other: &Game) -> bool {
        self.history.start() != other.history.start()
            || Part::differing(self, other).any(|part| !matches!(part, Part::Seats | Part::Review))
    }
}
