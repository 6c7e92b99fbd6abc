//! The clocks of wooden boards, one storage key each, and the games that their results become.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::{Library, RecordKey, Store};
use crate::game::{Game, GameCopy, GameId, Outcome, Plain, WoodenClock};
use crate::page::Context;
use crate::record::wooden_clock::SavedClock;
use crate::rules::{ByColor, Color};

const PREFIX: &str = "arbiter:wooden-clock:";
/// A clock that nobody has touched for this long is forgotten.
const LIFETIME: Duration = Duration::from_hours(30 * 24);

pub fn is_wooden_clock(key: &str) -> bool {
    key.starts_with(PREFIX)
}

impl<S: Store> Library<S> {
    pub(in crate::page) fn draw_game_id(&mut self) -> GameId {
        GameId::drawn_by(self.dice.u64(..))
    }

    /// Paused. A game that has been recorded is as My games now has it.
    pub(in crate::page) fn wooden_clock(&self, id: GameId) -> Option<SavedClock> {
        let mut saved = self.read_clock(&key_of(id))?;
        if saved.wooden.game.outcome().is_some()
            && let Some(kept) = self.saved_games.copies_of(id).pop()
        {
            saved.wooden.game = kept.copy.game;
        }
        Some(saved)
    }

    /// A result of its match may have been corrected while the clock was out of sight.
    pub(in crate::page) fn recounted(&self, mut saved: SavedClock) -> SavedClock {
        if let Some(earlier) = self.recount_before(&saved.wooden.game.details) {
            Arc::make_mut(&mut saved.wooden.game).details.earlier = earlier;
        }
        saved
    }

    /// The latest first.
    pub(in crate::page) fn wooden_clocks(&self, now: Duration) -> Vec<SavedClock> {
        let keys = self.saved_games.0.keys().into_iter().filter(|key| is_wooden_clock(key));
        let mut clocks = Vec::from_iter(keys.filter_map(|key| self.read_clock(&key)));
        let is_stale = |saved: &mut SavedClock| {
            now.saturating_sub(Duration::from_millis(saved.changed_at)) > LIFETIME
        };
        clocks.extract_if(.., is_stale).for_each(|saved| self.forget_clock(&saved));
        clocks.sort_by_key(|saved| Reverse(saved.changed_at));
        clocks
    }

    /// Those under way. The latest may also have a saved result to correct, or a match to go on with.
    pub(in crate::page) fn waiting_clocks(&self, now: Duration) -> Vec<WoodenClock> {
        let has_score = |game: &Game| match game.outcome() {
            Some(_) => !self.saved_games.copies_of(game.details.id).is_empty(),
            None => game.is_in_match(),
        };
        let clocks = self.wooden_clocks(now).into_iter().map(|saved| saved.wooden).enumerate();
        let waiting = clocks.filter(|(index, wooden)| {
            wooden.is_under_way() || (*index == 0 && has_score(&wooden.game))
        });
        waiting.map(|(_, wooden)| wooden).collect()
    }

    /// Says whether there was room. A running clock is not worth the bin's.
    pub(in crate::page) fn keep_wooden_clock(&self, saved: &SavedClock, now: Duration) -> bool {
        let (key, text) = (key_of(saved.wooden.game.details.id), saved.write(now));
        self.saved_games.0.set_if_room(&key, &text);
        self.saved_games.0.get(&key) == Some(text)
    }

    /// Two players have one clock, so a new game of theirs resets it.
    pub(in crate::page) fn forget_clocks_of(&self, names: &ByColor<Plain>, now: Duration) {
        let players = |names: &ByColor<Plain>| {
            let mut keys = Color::ALL.map(|side| names[side].name_key());
            keys.sort();
            keys
        };
        let is_theirs =
            |saved: &&SavedClock| players(&saved.wooden.game.details.names) == players(names);
        self.wooden_clocks(now).iter().filter(is_theirs).for_each(|it| self.forget_clock(it));
    }

    /// The game is saved once, however often its result is given. Without one it goes to the bin.
    pub(in crate::page) fn keep_result(&mut self, game: &Arc<Game>, cx: &mut Context) {
        let (id, result) = (game.details.id, game.outcome().map(Outcome::result));
        let Some(kept) = self.saved_games.copies_of(id).pop() else {
            if result.is_some() {
                let key = RecordKey::fresh(id, &mut self.dice);
                let copy = GameCopy::first(game, key.replica());
                self.saved_games.create(key, copy, cx.now);
                self.saved_games.0.note_gain(true);
            }
            return;
        };
        let mut corrected = kept.copy.game.clone();
        _ = Arc::make_mut(&mut corrected).record_result(result, cx.now);
        if corrected.is_unplayed() {
            self.delete(&kept.key, cx);
        } else if corrected != kept.copy.game {
            self.saved_games.keep_what_is_lost(&kept.copy, &corrected, cx.now);
            self.saved_games.change(&kept, |by| kept.copy.changed_to(&corrected, by), cx.now);
            self.follow_storage(None, cx);
        }
    }

    fn read_clock(&self, key: &str) -> Option<SavedClock> {
        SavedClock::read(&self.saved_games.0.get(key)?).ok()
    }

    fn forget_clock(&self, saved: &SavedClock) {
        self.saved_games.0.remove(&key_of(saved.wooden.game.details.id));
    }
}

fn key_of(id: GameId) -> String {
    format!("{PREFIX}{:x}", id.0)
}
