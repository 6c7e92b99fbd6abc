//! How far a game with hidden moves has been shown, kept so that a reload does not show its end.

use super::{Action, Page, Store};
use crate::game::{GameId, TreePath};
use crate::play::Command;

const KEY: &str = "arbiter:hidden";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HiddenAfter {
    game: GameId,
    plies: usize,
}

impl HiddenAfter {
    /// `None` says that nothing is hidden any more.
    pub fn store(place: Option<HiddenAfter>, store: &impl Store) {
        match place {
            Some(HiddenAfter { game, plies }) => _ = store.set(KEY, &format!("{} {plies}", game.0)),
            None => store.remove(KEY),
        }
    }

    pub fn load(store: &impl Store) -> Option<HiddenAfter> {
        let text = store.get(KEY)?;
        let (game, plies) = text.split_once(' ')?;
        Some(HiddenAfter { game: GameId(game.parse().ok()?), plies: plies.parse().ok()? })
    }

    /// What hides the moves again on a page that has just loaded, if it has that game open.
    pub fn resume(self, page: &Page) -> Vec<Action> {
        if self.game != page.game().details.id {
            return Vec::new();
        }
        let place = TreePath::main(self.plies.min(page.game().live().plies));
        [Command::HideOrShowFuture, Command::View(place)].map(Action::Command).into()
    }
}

impl Page {
    pub fn hidden_after(&self) -> Option<HiddenAfter> {
        let (game, plies) = (self.game().details.id, self.path().plies_before_fork());
        self.arbiter.cursor().is_future_hidden().then_some(HiddenAfter { game, plies })
    }

    pub fn hides_result(&self) -> bool {
        self.arbiter.cursor().hides_result()
    }
}
