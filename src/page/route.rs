//! Sends each action to the table, or to what all screens share. This much loads first; the rest
//! goes on to `features`.

use std::rc::Rc;

use super::homework::gradebook::GradebookAction;
use super::homework::{HomeworkAction, HomeworkSheet};
use super::learn::LearnAction;
use super::library::{LibraryEffect, LibraryEvent, OpenGame, Preferences, is_wooden_clock};

use super::sets::SetsAction;
use super::settings::{LanguageAction, Settings};
use super::wooden_clock::WoodenAction;
use super::{
    Action, Announcement, BrowserEffect, Context, Gesture, Input, Page, Screen, Sheet, SheetName,
};
use crate::coach::EngineRequest;
use crate::play::{NewGame, PageNotice};
use crate::record::link::{LinkError, Linked};

/// Who is waiting for the engine.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asker {
    Table,
    Solving,
    Puzzles,
    Progress,
    Set,
    Study,
}

impl Page {
    /// Gives the action back if it is for a feature.
    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Action> {
        match action {
            Action::Back if self.sheet.as_ref().is_some_and(|sheet| sheet.depth() > 1) => {
                return Some(SetsAction::StepBack.into());
            }
            Action::Input(Input::Gesture(Gesture::Cancel)) | Action::Back
                if self.sheet.is_some() =>
            {
                self.sheet = None;
            }
            Action::Back if self.shows_table() && self.table.has_tool_in_hand() => {
                self.table.take(Input::Gesture(Gesture::Cancel), cx);
            }
            Action::Input(Input::Typed(line))
                if line.trim().is_empty() && !matches!(self.screen, Screen::Solving(_)) => {}
            Action::Input(input) if self.shows_table() => {
                self.sheet = None;
                self.table.arbiter.rematch_handicap = self.rematch_handicap();
                let before = self.table.game().details.id;
                self.table.take(input, cx);
                if self.table.game().details.id != before {
                    self.carry_step_over(cx);
                    self.recall_step();
                }
            }
            Action::Table(action) => self.table.update(action, cx),
            Action::Engine(request, response) => match self.engine_asker() {
                Some((Asker::Table, due)) if due == request => self.table.receive(response, cx),
                Some((_, due)) if due == request => return Some(Action::Engine(request, response)),
                _ => {}
            },
            Action::Tick => {
                self.table.tick(cx);
                cx.ask(LibraryEffect::Save(self.open_game()));
            }
            Action::Say(announcement) => *self.message_mut() = announcement,
            Action::SayToo(notice) => self.message_mut().push(notice),
            Action::Link(link) => self.open_link(*link, cx),
            Action::Library(event) => self.hear_library(event, cx),
            Action::StorageChanged(key) if is_wooden_clock(&key) && !self.shows_table() => {
                cx.send(WoodenAction::Refresh.into())
            }
            Action::StorageChanged(key) => cx.ask(LibraryEffect::Notice(key)),
            Action::Configure(settings) => self.configure(settings, cx),
            Action::Language(action) => {
                let mut message = self.message().clone();
                self.languages.update(action, &mut message, cx);
                *self.message_mut() = message;
            }
            Action::RememberChoices(choices) => {
                cx.ask(choices.saving(&self.last_choices));
                self.last_choices = choices;
            }
            Action::CloseSheet => self.sheet = None,
            action => return Some(action),
        }
        None
    }

    pub fn engine_request(&self) -> Option<EngineRequest> {
        self.engine_asker().map(|(_, request)| request)
    }

    /// The screen on show comes first, then the sheet, then the table's study.
    pub(super) fn engine_asker(&self) -> Option<(Asker, EngineRequest)> {
        let for_sheet = || match &self.sheet {
            Some(Sheet::Puzzles(search)) => Some((Asker::Puzzles, search.engine_request()?)),
            Some(Sheet::Progress(card)) => Some((Asker::Progress, card.engine_request()?)),
            Some(Sheet::Set(sheet)) => Some((Asker::Set, sheet.engine_request()?)),
            _ => None,
        };
        if let Screen::Solving(screen) = &self.screen {
            return screen
                .engine_request()
                .map(|request| (Asker::Solving, request))
                .or_else(for_sheet);
        }
        let for_study =
            || Some((Asker::Study, self.table.study_request().filter(|_| self.shows_table())?));
        let for_table = self.table.arbiter.engine_request().map(|request| (Asker::Table, request));
        for_table.or_else(for_sheet).or_else(for_study)
    }

    pub(super) fn open_game(&self) -> OpenGame {
        let is_comment_being_typed = matches!(self.sheet, Some(Sheet::Plain(SheetName::Annotate)));
        OpenGame { game: self.table.game().clone(), is_comment_being_typed }
    }

    /// Puts away whatever stands in front of the table.
    pub(super) fn show_table(&mut self) {
        (self.screen, self.sheet) = (Screen::Table, None);
    }

    fn open_link(&mut self, link: Result<Linked, LinkError>, cx: &mut Context) {
        // These cover the game, where nobody would see a flag fall.
        if let Ok(Linked::Set(_) | Linked::Results(_) | Linked::Progress(_)) = link {
            self.table.pause(cx);
        }
        match link {
            Ok(Linked::Game(copy)) => cx.ask(LibraryEffect::TakeIn(copy)),
            Ok(Linked::Reply(copy)) => cx.ask(LibraryEffect::HearFromOpponent(copy)),
            Ok(Linked::Position(position)) => {
                self.show_table();
                self.table.start(NewGame::from_position(position), cx);
            }
            Ok(Linked::Set(set)) => {
                let set = Rc::new(set);
                self.sheet = Some(Sheet::Homework(HomeworkSheet::awaiting(set.clone())));
                cx.send(Action::Homework(HomeworkAction::Receive(set)));
            }
            Ok(Linked::Results(text)) => cx.send(Action::Gradebook(GradebookAction::TakeIn(text))),
            Ok(Linked::Progress(fragment)) => cx.send(Action::Learn(LearnAction::TakeIn(fragment))),
            Err(error) => cx.say(Announcement::refusal(PageNotice::BadLink(error))),
        }
    }

    fn hear_library(&mut self, event: LibraryEvent, cx: &mut Context) {
        match event {
            LibraryEvent::Opened(game, notice) => {
                self.show_table();
                self.table.open(game, notice, cx);
            }
            LibraryEvent::Followed(game, notice) => self.table.follow(game, notice, cx),
            LibraryEvent::MatchRecounted(earlier) => self.table.arbiter.correct_match(earlier),
            LibraryEvent::EndsKnown { near } => self.table.turn_near(near, cx),
            LibraryEvent::Forked => self.table.message.push(PageNotice::Forked),
            // It leaves the board too, or it would be saved again.
            LibraryEvent::Deleted => self.table.start(NewGame::default(), cx),
            LibraryEvent::Unreadable(error) => {
                cx.say(Announcement::refusal(PageNotice::BadRecord(error)))
            }
            LibraryEvent::OtherRecordChanged => cx.send(Action::Refresh),
            LibraryEvent::State(storage) => {
                if storage.has_gained && !self.storage.has_gained {
                    cx.ask(BrowserEffect::AskToPersist);
                }
                self.storage = storage;
            }
        }
    }

    fn configure(&mut self, settings: Settings, cx: &mut Context) {
        let before = std::mem::replace(&mut self.settings, settings);
        cx.ask(settings.saving(&before));
        cx.settings = settings;
        if settings.seating != before.seating {
            self.table.seat(settings.seating, cx);
        }
        if (Settings { flipped: before.flipped, ..settings }) != before {
            cx.send(Action::Language(LanguageAction::FetchAgain));
        }
    }
}
