//! A match's score, counted again from its saved games, since any of their results may be corrected.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::{Library, LibraryEvent, Store, StoredCopy};
use crate::game::{Details, GameCopy, HalfPoints};
use crate::page::Context;
use crate::rules::ByColor;

impl<S: Store> Library<S> {
    /// Corrects the games that lead to the open one, and then tells the table. Where one has been
    /// deleted, the game after it still has the points so far.
    pub(super) fn recount_match(&self, cx: &mut Context) {
        let Some(open) = self.open.as_ref().map(|open| &open.copy.game.details) else { return };
        if let Some(earlier) = self.recount_before(open) {
            cx.tell(LibraryEvent::MatchRecounted(earlier));
        }
    }

    /// Corrects the games that lead to this one. Gives its earlier points, if it has them wrong.
    pub(super) fn recount_before(&self, details: &Details) -> Option<ByColor<HalfPoints>> {
        let mut score = None;
        for mut kept in self.games_before(details).into_iter().rev() {
            if let Some(earlier) = correction(&kept.copy.game.details, score) {
                Arc::make_mut(&mut kept.copy.game).details.earlier = earlier;
                // It keeps its place in My games.
                let then = Duration::from_secs(kept.written_at);
                self.saved_games.change(&kept, |_| GameCopy::clone(&kept.copy), then);
            }
            score = Some(kept.copy.game.match_score());
        }
        correction(details, score)
    }

    /// The latest first. A game that is only shown is its author's to correct.
    fn games_before(&self, details: &Details) -> Vec<StoredCopy> {
        let mut previous = details.previous.filter(|_| !details.is_shown);
        let index = previous.map(|_| self.key_index()).unwrap_or_default();
        let (mut games, mut seen) = (Vec::new(), HashSet::from([details.id]));
        while let Some(id) = previous.map(|previous| previous.id).filter(|&id| seen.insert(id)) {
            let copies = self.indexed_copies(id, &index).into_iter();
            let own = copies.filter(|kept| !kept.copy.game.details.is_shown);
            let latest = own.max_by_key(|kept| kept.written_at);
            previous = latest.as_ref().and_then(|kept| kept.copy.game.details.previous);
            games.extend(latest);
        }
        games
    }
}

/// A game's earlier points, if they do not follow from the `score` after the game before it.
fn correction(
    details: &Details,
    score: Option<ByColor<HalfPoints>>,
) -> Option<ByColor<HalfPoints>> {
    Some(details.previous?.carry(score?)).filter(|&earlier| earlier != details.earlier)
}
