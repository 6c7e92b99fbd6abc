//! The saved games as My games lists them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::{RecordKey, SavedGames, Store};
use crate::game::{Contrast, Game, GameId, GameSummary};
use crate::record::{RecordError, saved};

#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub key: RecordKey,
    pub written_at: u64,
    pub summary: Result<GameSummary, RecordError>,
    /// `None` unless another copy of the game is kept beside it.
    pub contrast: Option<Contrast>,
}

impl<S: Store> SavedGames<S> {
    /// The latest first.
    pub fn entries(&self) -> Vec<ListedGame> {
        let mut families: HashMap<GameId, Vec<usize>> = HashMap::new();
        let mut entries = Vec::new();
        for (key, text) in self.keys().filter_map(|key| self.text(&key).map(|text| (key, text))) {
            let saved = saved::read(&text);
            let written_at = saved.as_ref().map_or(0, |saved| saved.written_at);
            let summary = saved.map(|saved| {
                families.entry(saved.copy.game.details.family()).or_default().push(entries.len());
                GameSummary::of(&saved.copy.game)
            });
            entries.push(ListedGame { key, written_at, summary, contrast: None });
        }
        for family in families.values_mut().filter(|family| family.len() > 1) {
            family.sort_by_key(|&index| entries[index].written_at);
            let game = |&index: &usize| Some(self.load(&entries[index].key, None)?.ok()?.copy.game);
            let games: Vec<Arc<Game>> = family.iter().filter_map(game).collect();
            // Each is held against the game that it came from, and that against the only other.
            let is_original = |game: &Arc<Game>| game.details.branched_from.is_none();
            let original = games.iter().position(is_original).unwrap_or(0);
            for (place, (&index, game)) in family.iter().zip(&games).enumerate() {
                let other = if place != original {
                    Some(original)
                } else {
                    (games.len() == 2).then(|| 1 - place)
                };
                entries[index].contrast = other.map(|other| Contrast::of(game, &games[other]));
            }
        }
        entries.sort_by_key(|entry| Reverse(entry.written_at));
        entries
    }
}
