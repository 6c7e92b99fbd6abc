//! The screen that is only a clock, for a game on a wooden board.

mod effect;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use effect::WoodenEffect;

use super::{Action, Announcement, Context, FeatureEffect, Page, Screen, ScreenPlace};
use crate::game::{Adjustment, ClockPhase, Game, GameId, GameResult, WoodenClock};
use crate::play::{Event, Feedback, Message, MoveKind, PageNotice, WoodenNotice, rematch_of};
use crate::record::wooden_clock::SavedClock;
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct WoodenScreen {
    saved: SavedClock,
    pub message: Announcement,
    /// The clock has found no room in storage.
    pub is_unsaved: bool,
    /// Another tab has the clock, and this one only shows it until somebody acts here.
    is_following: bool,
}

#[derive(Clone, Debug)]
pub enum WoodenAction {
    /// Back to a clock that was left.
    Open(GameId),
    Use(ClockControl),
    /// Time has passed: a flag may have fallen, and a clock that runs or has found no room is to be saved.
    Tick,
    Rematch,
    /// Another tab has written a clock.
    Refresh,
    /// Another tab has gone on with this clock.
    Follow(Box<SavedClock>),
    /// Whether there was room for it.
    Kept(bool),
    /// The clocks that New game leads back to.
    Listed(Rc<[WoodenClock]>),
}

/// What the players do to the clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockControl {
    Press(Color),
    Start,
    Pause,
    /// The result if there is one, and else the last press.
    Undo,
    Adjust(Color, Adjustment),
    ChangeEnds,
    Record(GameResult),
}

/// The table's own game waits behind it.
pub(super) fn begin(game: Game, cx: &mut Context) {
    cx.ask(WoodenEffect::Begin(game.into(), Color::Black));
}

pub(super) fn update(page: &mut Page, action: WoodenAction, cx: &mut Context) {
    match (action, &mut page.screen) {
        (WoodenAction::Listed(clocks), _) => page.waiting_clocks = clocks,
        (WoodenAction::Open(id), _) => cx.ask(WoodenEffect::Open(id)),
        (action, Screen::WoodenClock(screen)) => screen.update(action, cx),
        _ => {}
    }
}

impl WoodenScreen {
    fn new(saved: SavedClock, cx: &Context) -> WoodenScreen {
        let wooden = &saved.wooden;
        let score = wooden.has_score_in_words().then(|| Message::MatchScore(wooden.game.clone()));
        let news = Vec::from_iter(score.into_iter().chain([status(wooden, cx)]));
        let message = Feedback::of_all(Event::GameOpened, news).into();
        WoodenScreen { saved, message, is_unsaved: false, is_following: false }
    }

    pub fn wooden(&self) -> &WoodenClock {
        &self.saved.wooden
    }

    pub(super) fn place(&self) -> ScreenPlace {
        let wooden = self.wooden();
        ScreenPlace::WoodenClock { id: wooden.game.details.id, is_under_way: wooden.is_under_way() }
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        self.operate(Some(ClockControl::Pause), cx);
        let notice = PageNotice::Wooden(WoodenNotice::Left);
        cx.send(Action::Leave(self.wooden().is_under_way().then_some(notice)));
    }

    fn update(&mut self, action: WoodenAction, cx: &mut Context) {
        match action {
            WoodenAction::Use(control) => self.operate(Some(control), cx),
            WoodenAction::Tick => self.operate(None, cx),
            WoodenAction::Rematch if self.wooden().game.outcome().is_some() => {
                // The colours change ends, so that the people need not.
                let next = rematch_of(&self.wooden().game, None);
                cx.ask(WoodenEffect::Begin(next.into(), !self.wooden().first_end));
            }
            WoodenAction::Refresh => cx.ask(WoodenEffect::CatchUp(self.saved.clone().into())),
            WoodenAction::Follow(saved) => self.follow(*saved, cx),
            WoodenAction::Kept(has_room) => self.is_unsaved = !has_room,
            WoodenAction::Rematch | WoodenAction::Open(_) | WoodenAction::Listed(_) => {}
        }
    }

    /// A flag that has fallen unnoticed comes first, and what was meant to forestall it is too late.
    fn operate(&mut self, control: Option<ClockControl>, cx: &mut Context) {
        let before = self.saved.clone();
        let wooden = &mut self.saved.wooden;
        wooden.check_flag(cx.now);
        let event = match control {
            _ if *wooden != before.wooden => Event::Ended,
            Some(control) => control.apply(wooden, cx),
            None => Event::Answered,
        };
        if *wooden != before.wooden {
            let mut news = vec![status(wooden, cx)];
            if let Some(ClockControl::Adjust(side, _)) = control {
                news.push(WoodenNotice::TimeLeft(side, wooden.time_left(side)).into());
            }
            (self.message, self.is_following) = (Feedback::of_all(event, news).into(), false);
            self.saved.touch(cx.now);
        } else if control.is_some() || !(wooden.clock.is_running() || self.is_unsaved) {
            return;
        }
        cx.ask(WoodenEffect::Save { before: before.into(), after: self.saved.clone().into() });
    }

    fn follow(&mut self, saved: SavedClock, cx: &Context) {
        // The other tab writes each second, which is no news.
        if !self.is_following || saved.wooden.phase() != self.wooden().phase() {
            let news = match saved.wooden.phase() {
                ClockPhase::Paused => Vec::new(),
                _ => vec![status(&saved.wooden, cx)],
            };
            self.message = Feedback::of_all(Event::Followed, news).and(PageNotice::Followed).into();
        }
        (self.saved, self.is_following, self.is_unsaved) = (saved, true, false);
    }
}

impl ClockControl {
    fn apply(self, wooden: &mut WoodenClock, cx: &Context) -> Event {
        match self {
            ClockControl::Press(side) => wooden.press(side, cx.now),
            ClockControl::Start => wooden.start(cx.now),
            ClockControl::Pause => wooden.pause(cx.now),
            ClockControl::Undo if wooden.game.outcome().is_some() => wooden.record(None, cx.now),
            ClockControl::Undo => wooden.undo_press(),
            ClockControl::Adjust(side, adjustment) => wooden.adjust(side, adjustment, cx.now),
            ClockControl::ChangeEnds => wooden.first_end = !wooden.first_end,
            ClockControl::Record(result) => wooden.record(Some(result), cx.now),
        }
        match self {
            ClockControl::Press(_) | ClockControl::Start => Event::Moved(MoveKind::Quiet),
            ClockControl::Record(_) => Event::ResultRecorded,
            _ => Event::Answered,
        }
    }
}

fn status(wooden: &WoodenClock, cx: &Context) -> Message {
    let notice = match wooden.phase() {
        ClockPhase::Ready => WoodenNotice::Ready,
        ClockPhase::Running => {
            WoodenNotice::TimeLeft(wooden.turn(), wooden.clock.left(wooden.turn(), cx.now))
        }
        ClockPhase::Paused => WoodenNotice::Paused(wooden.turn()),
        ClockPhase::Flagged(side) => WoodenNotice::Flagged(side),
        ClockPhase::Recorded(result) => WoodenNotice::Recorded(result),
    };
    notice.into()
}

impl From<WoodenAction> for Action {
    fn from(action: WoodenAction) -> Action {
        Action::WoodenClock(action)
    }
}

impl From<ClockControl> for Action {
    fn from(control: ClockControl) -> Action {
        WoodenAction::Use(control).into()
    }
}

impl From<WoodenEffect> for super::Effect {
    fn from(effect: WoodenEffect) -> super::Effect {
        FeatureEffect::WoodenClock(effect.into()).into()
    }
}
