//! A change that is not the player's to make goes on in a game of their own.

use std::sync::Arc;

use super::Arbiter;
use crate::game::{Game, GameId};

impl Arbiter {
    /// Says whether the reader has just made their first change to a game that was `shown`.
    pub(super) fn branch_off_if_changed(&mut self, shown: &Game) -> bool {
        let (game, details) = (&self.game, &self.game.details);
        let is_changed = game.differs_in_record_from(shown)
            || game.is_clock_running()
            || (details.seats, details.guarded) != (shown.details.seats, shown.details.guarded);
        let branches = details.id == shown.details.id && is_changed;
        if branches {
            self.branch_off();
        }
        branches
    }

    /// Nobody can play somebody else's game by link.
    pub(super) fn own_shown_game(&mut self) {
        if self.game.details.is_shown {
            self.branch_off();
        }
    }

    /// Undo and Redo stay within the new game.
    pub(super) fn branch_off(&mut self) {
        let id = GameId::drawn_by(self.dice.u64(..));
        self.versions_mut().for_each(|game| game.branch_off(id));
    }

    /// The game, and what Undo and Redo would make of it.
    pub(super) fn versions_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        let ways_back = self.undo.iter_mut().chain(&mut self.redo);
        let versions = ways_back.flat_map(|undo| [&mut undo.before, &mut undo.after]);
        versions.chain([&mut self.game]).map(Arc::make_mut)
    }
}
