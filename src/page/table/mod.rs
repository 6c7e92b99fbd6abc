//! The table: the screen that the page opens on, with a game in the arbiter's charge.

mod drawing;
mod ends;
#[cfg(test)]
mod tests;
mod typing;
mod view;

use std::mem::take;
use std::sync::Arc;
use std::time::Duration;

pub use drawing::Pen;
pub use ends::End;
pub use view::{DrawClaim, LinkStatus, PlayerQuestion, PlayerView, Prompt, ToolRowView};

use super::learn::LearnAction;
use super::learn::PathAction;
use super::library::Sitting;
use super::settings::{Seating, Settings};
use super::study::Study;
use super::{Action, Announcement, Context, Effect, Input};
use crate::coach::{Decision, EngineResponse};
use crate::game::{Brush, Game, GameId};
use crate::learn::{Bout, Gain, Standings};
use crate::play::{
    Arbiter, Command, EngineFailure, Event, Feedback, NewGame, PageNotice, PointerKind, Request,
    Revision, Viewpoint,
};
use crate::rules::Color;

pub struct Table {
    pub(super) arbiter: Arbiter,
    pub message: Announcement,
    pub(super) study: Study,
    /// The one player for whom the last review was opened. `None` if it was for both.
    pub(super) reviewer: Option<Color>,
    /// While there is one, pointing at the board draws.
    pub pen: Option<Pen>,
    seating: Seating,
    /// As the library last heard of it.
    sitting: Option<Sitting>,
    /// What the players have done, and when, while the guard is still checking the last move.
    held: Vec<(Action, Duration)>,
}

#[derive(Clone, Debug)]
pub enum TableAction {
    /// From a sheet, which stays open for as long as only notes change.
    Revise(Revision),
    /// Takes up a pen, or puts it down.
    Pen(Option<Brush>),
    /// After a reload, if this game is open.
    Resume(GameId, Viewpoint),
    /// The players have been read, or have changed.
    Meet(Standings),
}

impl Table {
    pub(super) fn new(seed: u64, settings: Settings, hand: PointerKind) -> Table {
        let mut arbiter = Arbiter::new(seed);
        arbiter.standings = None;
        let is_flipped = settings.flipped && settings.seating != Seating::TurnBoard;
        arbiter.bottom = if is_flipped { Color::Black } else { Color::White };
        Table {
            arbiter,
            message: Announcement::note(PageNotice::Welcome(hand)),
            study: Study::Closed,
            reviewer: None,
            pen: None,
            seating: settings.seating,
            sitting: None,
            held: Vec::new(),
        }
    }

    pub(super) fn take(&mut self, input: Input, cx: &mut Context) {
        match input {
            _ if !self.held.is_empty() => self.hold(Action::Input(input), cx),
            Input::Typed(line) => self.hear(&line, cx),
            Input::Gesture(gesture) => self.point(gesture, cx),
            // The keys and buttons that do nothing just now also say nothing.
            Input::Command(Command::Navigate(step)) if !self.can_step(step) => {}
            Input::Command(Command::AskTakeBack(_))
                if self.study.review().is_some() && !self.can_take_back() => {}
            Input::Command(command) => _ = self.apply(command, cx),
        }
    }

    pub(super) fn update(&mut self, action: TableAction, cx: &mut Context) {
        match action {
            TableAction::Revise(revision) => {
                let event = self.apply(Command::Revise(revision), cx);
                if matches!(event, Event::Refused | Event::Rewritten | Event::VariationChanged) {
                    cx.send(Action::CloseSheet);
                }
            }
            TableAction::Pen(brush) => self.take_pen(brush, cx),
            TableAction::Resume(game, viewpoint) if game == self.game().details.id => {
                self.arbiter.resume(viewpoint).into_iter().for_each(|news| self.report(news, cx));
            }
            TableAction::Resume(..) => {}
            TableAction::Meet(standings) => self.arbiter.standings = Some(standings),
        }
    }

    pub(super) fn start(&mut self, new_game: NewGame, cx: &mut Context) {
        let opening = self.arbiter.start(new_game);
        self.report(opening, cx);
    }

    pub(super) fn open(&mut self, game: Arc<Game>, notice: Option<PageNotice>, cx: &mut Context) {
        // Notes are read from the beginning.
        let opening = match game.details.is_shown && game.has_notes() {
            true => self.arbiter.open_at_start(game),
            false => self.arbiter.open(game),
        };
        self.report(opening, cx);
        self.message = self.message.clone().led_by(notice);
    }

    pub(super) fn follow(&mut self, game: Arc<Game>, notice: Option<PageNotice>, cx: &mut Context) {
        if let Some(news) = self.arbiter.follow(game) {
            self.report(news, cx);
            self.message = self.message.clone().led_by(notice);
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        self.arbiter.tick(cx.now).into_iter().for_each(|ruling| self.report(ruling, cx));
    }

    pub(super) fn pause(&mut self, cx: &mut Context) {
        if self.game().is_clock_running() {
            self.apply(Command::Pause, cx);
        }
    }

    pub(super) fn seat(&mut self, seating: Seating, cx: &mut Context) {
        self.seating = seating;
        self.turn_to_mover();
        self.remember_bottom(cx);
        self.take_ends(cx);
    }

    /// Once the guard has had its say, what was held is done, as of its own time. After a warning
    /// it is dropped: it answered a move that may not stand.
    pub(super) fn receive(
        &mut self,
        response: Result<EngineResponse, EngineFailure>,
        cx: &mut Context,
    ) {
        if let Ok(EngineResponse::Move(decision)) = response
            && self.thinks_over(decision, cx)
        {
            return;
        }
        let news = self.arbiter_now(cx).receive(response, cx.now);
        if let Some(news) = news.filter(|news| !self.message.is_repeated_by(news)) {
            self.report(news, cx);
        }
        if !self.arbiter.is_guard_checking() {
            let held =
                take(&mut self.held).into_iter().filter(|_| self.arbiter.question().is_none());
            held.for_each(|(action, then)| cx.ask(Effect::SendAsOf(action, then)));
        }
    }

    /// The decision comes in again after a moment, and counts if its request is then still due.
    fn thinks_over(&mut self, decision: Decision, cx: &mut Context) -> bool {
        let pause = self.arbiter.think_over(decision, cx.now);
        let Some(request) = self.arbiter.engine_request().filter(|_| !pause.is_zero()) else {
            return false;
        };
        let settled = EngineResponse::Move(Decision { thought: 0, ..decision });
        cx.after(pause, Action::Engine(request, Ok(settled)));
        true
    }

    /// A reply that is quicker than the guard waits for it, so that no move goes unchecked.
    pub(super) fn hold(&mut self, action: Action, cx: &Context) {
        self.held.push((action, cx.now));
    }

    pub(super) fn apply(&mut self, command: Command, cx: &mut Context) -> Event {
        let feedback = self.arbiter_now(cx).apply(command, cx.now);
        let event = feedback.event;
        self.report(feedback, cx);
        event
    }

    /// All that the arbiter says comes through here, and the table acts on what has happened.
    pub(super) fn report(&mut self, feedback: Feedback, cx: &mut Context) {
        if let Some(Request::Later(command)) = feedback.request {
            return self.hold((*command).into(), cx);
        }
        let flag_fall = feedback.flag_fall.as_ref().map(|ruling| ruling.event);
        for event in flag_fall.into_iter().chain([feedback.event]) {
            self.react(event);
            if event == Event::Ended
                && let Some((name, bout)) = Bout::of(self.game())
            {
                cx.send(Action::Learn(LearnAction::Gain(name, Gain::Game(bout))));
            }
        }
        self.message = feedback.into();
        if self.message.event() == Event::Ended && self.game().is_computer_beaten() {
            cx.send(Action::Path(PathAction::Won));
        }
        self.remember_bottom(cx);
        match self.message.event() {
            Event::GameOpened => self.take_ends(cx),
            _ => self.keep_ends(cx),
        }
    }

    fn react(&mut self, event: Event) {
        match event {
            Event::GameOpened | Event::RematchBegun => {
                if event == Event::RematchBegun && self.game().own_side().is_none() {
                    // The colours change edges, so that the people need not.
                    self.arbiter.bottom = !self.arbiter.bottom;
                }
                (self.study, self.pen, self.held) = (Study::Closed, None, Vec::new());
                self.turn_to_mover();
            }
            Event::Moved(_)
            | Event::TookBack
            | Event::Rewritten
            | Event::Ended
            | Event::Followed => {
                self.held.clear();
                self.study.hear_game_go_on(self.arbiter.game());
                self.turn_to_mover();
            }
            Event::ClockStarted | Event::ResultRecorded => {
                self.study.hear_game_go_on(self.arbiter.game())
            }
            Event::Looked => self.study.hear_look(&self.arbiter),
            _ => {}
        }
    }

    fn arbiter_now(&mut self, cx: &Context) -> &mut Arbiter {
        let language = if self.facing() == End::Far { &cx.far_language } else { &cx.language };
        (self.arbiter.today, self.arbiter.alphabet) = (Some(cx.today), language.alphabet());
        &mut self.arbiter
    }

    fn turn_to_mover(&mut self) {
        if self.seating == Seating::TurnBoard && self.game().own_side().is_none() {
            self.arbiter.bottom = self.game().position().turn();
        }
    }

    fn remember_bottom(&self, cx: &mut Context) {
        let flipped = self.bottom() == Color::Black;
        if self.seating != Seating::TurnBoard && flipped != cx.settings.flipped {
            cx.settings.flipped = flipped;
            cx.send(Action::Configure(cx.settings));
        }
    }
}
