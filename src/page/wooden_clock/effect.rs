//! What the clock of a wooden board needs of the library.
//!
//! The clock belongs to the tab in which somebody last did something to it. Any other follows.

use std::sync::Arc;

use super::{WoodenAction, WoodenScreen};
use crate::game::{Game, GameId, WoodenClock};
use crate::page::library::{Library, Store};
use crate::page::pair::PairAction;
use crate::page::{Context, Screen};
use crate::record::wooden_clock::SavedClock;
use crate::rules::Color;

#[derive(Debug)]
pub enum WoodenEffect {
    /// A game that has no identity yet, and who sits at the first end.
    Begin(Box<Game>, Color),
    Open(GameId),
    List,
    /// Nothing is written if another tab has gone on from `before`.
    Save {
        before: Box<SavedClock>,
        after: Box<SavedClock>,
    },
    CatchUp(Box<SavedClock>),
}

impl WoodenEffect {
    pub(in crate::page) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        match self {
            WoodenEffect::Begin(mut game, first_end) => {
                (game.details.id, game.details.date) = (library.draw_game_id(), Some(cx.today));
                library.forget_clocks_of(&game.details.names, cx.now);
                let Some(wooden) = WoodenClock::new(*game, first_end) else { return };
                let mut saved = SavedClock { wooden, changed_at: 0 };
                saved.touch(cx.now);
                enter(saved.clone(), cx);
                keep(library, &saved, cx);
            }
            WoodenEffect::Open(id) => {
                if let Some(saved) = library.wooden_clock(id) {
                    enter(library.recounted(saved), cx);
                }
            }
            WoodenEffect::List => {
                cx.send(WoodenAction::Listed(library.waiting_clocks(cx.now).into()).into());
            }
            WoodenEffect::Save { before, after } => {
                let stored = library.wooden_clock(id_of(&before));
                if let Some(later) = stored.filter(|it| it.changed_at > before.changed_at) {
                    return cx.send(WoodenAction::Follow(later.into()).into());
                }
                if !Arc::ptr_eq(&before.wooden.game, &after.wooden.game) {
                    library.keep_result(&after.wooden.game, cx);
                    let news = PairAction::of_change(&before.wooden.game, &after.wooden.game);
                    news.into_iter().for_each(|news| news.perform(library, cx));
                }
                keep(library, &after, cx);
            }
            WoodenEffect::CatchUp(ours) => {
                let is_news = |stored: &SavedClock| match ours.wooden.clock.is_running() {
                    true => stored.changed_at > ours.changed_at,
                    false => stored.changed_at >= ours.changed_at && *stored != *ours,
                };
                if let Some(later) = library.wooden_clock(id_of(&ours)).filter(is_news) {
                    cx.send(WoodenAction::Follow(later.into()).into());
                }
            }
        }
    }
}

fn enter(saved: SavedClock, cx: &mut Context) {
    cx.enter(Screen::WoodenClock(WoodenScreen::new(saved, cx).into()));
}

fn keep<S: Store>(library: &Library<S>, saved: &SavedClock, cx: &mut Context) {
    cx.send(WoodenAction::Kept(library.keep_wooden_clock(saved, cx.now)).into());
}

fn id_of(saved: &SavedClock) -> GameId {
    saved.wooden.game.details.id
}
