//! The reducer: the one function that changes the page's state.

use std::time::Duration;

use super::{
    Action, Announcement, Editing, Export, Gesture, LearnAction, Moment, Origin, Page, PageNotice,
    Pen, SaveOutcome, Seating, Sheet,
};
use crate::play::{Arbiter, Command, Editor, Event, NewGame, Question, Tone};
use crate::rules::Color;

impl Page {
    /// The page after an action, or `None` if there is nothing new to show or do.
    pub fn after(&self, action: Action, moment: Moment) -> Option<Page> {
        if self.is_idle(&action, moment.now) {
            return None;
        }
        let mut next = self.clone();
        (next.arbiter.today, next.arbiter.alphabet) =
            (Some(moment.today), self.language.alphabet());
        let typed =
            if let Action::Typed(line) = &action { Some(line.as_str().into()) } else { None };
        if let Some(mut message) = next.act(action.clone(), moment.now) {
            if message.event() == Event::RematchBegun && next.game().own_side().is_none() {
                // The colours change edges, so that the people need not.
                next.arbiter.bottom = !self.bottom();
            }
            message.refused_line = typed.filter(|_| message.tone() == Tone::Refusal);
            next.message = message;
        }
        if self.must_hold(&action, &next) {
            let held = self.held.iter().cloned().chain([(action, moment)]).collect();
            return Some(Page { held, ..self.clone() });
        }
        next.credit_learner(self, moment.today);
        next.keep_review_current();
        next.keep_analysis_current();
        next.keep_languages_current();
        next.pen.take_if(|_| next.arbiter.game().details.family() != self.game().details.family());
        if next.mover() != self.mover() || next.settings.seating != self.settings.seating {
            next.turn_to_mover();
        }
        if next.settings.seating != Seating::TurnBoard {
            next.settings.flipped = next.arbiter.bottom == Color::Black;
        }
        Some(next.release_held(self))
    }

    fn is_idle(&self, action: &Action, now: Duration) -> bool {
        match action {
            Action::Typed(line) => line.trim().is_empty(),
            _ if self.is_for_practice(action) => false,
            // What it finds is known only after those that are held before it.
            Action::Command(_) if !self.held.is_empty() => false,
            Action::Tick => !self.arbiter.game().is_out_of_time(now),
            Action::Command(Command::AskTakeBack(_)) => {
                self.review.is_some() && !self.can_take_back()
            }
            Action::Command(Command::Step(step)) => self.editing.is_some() || !self.can_step(*step),
            Action::Gesture(Gesture::Cancel) if let Some(editing) = &self.editing => {
                editing.is_at_rest() && self.sheet.is_none()
            }
            Action::Gesture(Gesture::Cancel) => {
                self.board().selected.is_none() && self.promoting().is_none()
                    // The guard takes only a real answer.
                    && matches!(self.arbiter.question(), None | Some(Question::Blunder(_)))
                    && self.sheet.is_none()
                    && self.pen.is_none()
            }
            Action::Engine(request, _) => self.engine_request().as_ref() != Some(request),
            Action::Learn(LearnAction::CatchUp(stored)) => !self.learner.would_gain_from(stored),
            Action::Saved(outcome) => *outcome == SaveOutcome::InPlace,
            Action::Unsaved(is_unsaved) => *is_unsaved == self.is_unsaved,
            _ => false,
        }
    }

    fn act(&mut self, action: Action, now: Duration) -> Option<Announcement> {
        match action {
            _ if self.is_for_practice(&action) => return self.act_in_practice(action, now),
            Action::Learn(action) => return self.act_on_learning(action, now),
            Action::Command(command) => return Some(self.clear().apply(command, now).into()),
            Action::Typed(line) => return self.enter(&line, now),
            Action::Show(Sheet::QrCode) => {
                self.sheet = Some(Sheet::QrCode);
                return self.pause(now);
            }
            Action::Review(action) => return self.act_on_review(action, now),
            Action::Puzzles(action) => return self.act_on_puzzles(action, now),
            Action::Analyse(is_on) => return self.switch_analysis(is_on),
            Action::Show(sheet) => self.sheet = Some(sheet),
            Action::CloseSheet => (self.sheet, self.export) = (None, None),
            Action::Gesture(Gesture::Cancel) if self.sheet.is_some() => self.sheet = None,
            Action::Gesture(gesture) if let Some(editing) = &mut self.editing => {
                editing.point(gesture);
            }
            Action::Gesture(Gesture::Cancel) if self.pen.is_some() => self.pen = None,
            Action::Pen(brush) => {
                let is_new = self.pen.is_none();
                (self.sheet, self.pen) = (None, brush.map(|brush| Pen { brush, from: None }));
                return is_new.then(|| Announcement::note(PageNotice::PenHelp));
            }
            Action::Engine(request, response) => return self.receive(request.task, response, now),

            Action::Revise(revision) => {
                let feedback = self.arbiter.apply(Command::Revise(revision), now);
                self.sheet.take_if(|_| matches!(feedback.event.tone(), Tone::Refusal | Tone::Move));
                return Some(feedback.into());
            }
            Action::Gesture(gesture) => return Some(self.gesture(gesture, now)),
            Action::Configure(settings) => {
                self.settings = settings;
                self.languages.failed.clear();
            }
            Action::Language(action) => return self.act_on_language(action),
            Action::Tick => return self.arbiter.tick(now).map(Announcement::from),

            // A running clock is paused: its game is out of sight for now.
            Action::StartEditing => {
                let editor = Editor::new(self.arbiter.shown_position());
                self.clear();
                self.editing = Some(Editing::new(editor, self.hand));
                return self.pause(now);
            }
            Action::ResumeEditing(setup) => {
                self.editing = Some(Editing::new(Editor::resume(setup), self.hand));
            }
            Action::Edit(edit) => self.editing.as_mut()?.apply(edit),
            Action::FinishEditing => {
                self.sheet = self.editing.as_mut()?.confirm().then_some(Sheet::NewGame(None));
            }
            Action::StopEditing => self.editing = None,
            Action::Teach(action) => return self.teach(action, now),

            Action::Export(Export::SendLink | Export::CopyLink)
                if let Some(warning) = self.arbiter.warning() =>
            {
                self.sheet = None;
                return Some(warning.into());
            }
            Action::Export(export) => self.begin_export(export, now),
            Action::Exported(export) => {
                return Some(self.finish_export(PageNotice::Exported(export)));
            }
            Action::NotSent => self.export = None,
            Action::TooLargeForLink => {
                self.export = None;
                return Some(Announcement::refusal(PageNotice::TooLargeForLink));
            }
            Action::NoPicture => {
                return Some(Announcement::refusal(PageNotice::NoPicture(self.export.take()?)));
            }
            Action::NotCopied(text) => {
                self.sheet = Some(Sheet::CopyByHand(text));
                return Some(self.finish_export(PageNotice::NotCopied));
            }
            Action::Open(stored, arrival) => {
                let game = stored.copy.game.clone();
                self.origin = Origin::of(stored);
                // Notes are read from the beginning.
                let opened = Announcement::from(match game.details.is_shown && game.has_notes() {
                    true => self.clear().open_at_start(game),
                    false => self.clear().open(game),
                });
                return Some(arrival.notice().into_iter().fold(opened, Announcement::led_by));
            }
            Action::SetUp(position) => {
                return Some(self.clear().start(NewGame::from_position(position)).into());
            }
            Action::Start(form) => return self.start(*form),
            Action::OpenImported(cursor) => return self.open_imported(cursor, now),
            Action::NextImported => return self.open_imported(self.next_imported()?, now),
            Action::ResumeImport(game, cursor) => self.resume_import(game, cursor),
            Action::BadLink(error) => {
                return Some(Announcement::refusal(PageNotice::BadLink(error)));
            }
            Action::BadRecord(error) => {
                return Some(Announcement::refusal(PageNotice::BadRecord(error)));
            }
            Action::Follow(stored, notice) => {
                let game = stored.copy.game.clone();
                self.origin = Origin::of(stored);
                let news = self.arbiter.follow(game).filter(|_| self.practice.is_none())?;
                return Some(notice.into_iter().fold(news.into(), Announcement::led_by));
            }
            // It leaves the board too, or it would be saved again.
            Action::Deleted => return Some(self.arbiter.start(NewGame::default()).into()),
            Action::Saved(_) => self.message = self.message.clone().and(PageNotice::Forked),
            Action::Unsaved(is_unsaved) => self.is_unsaved = is_unsaved,
        }
        None
    }

    /// Puts away whatever stands in front of the game.
    pub(super) fn clear(&mut self) -> &mut Arbiter {
        (self.sheet, self.editing, self.practice) = (None, None, None);
        &mut self.arbiter
    }

    /// There is something to say only if a clock was running.
    pub(super) fn pause(&mut self, now: Duration) -> Option<Announcement> {
        self.game().is_clock_running().then(|| self.arbiter.apply(Command::Pause, now).into())
    }

    /// Changes whenever somebody else has the move, in this game or in another.
    fn mover(&self) -> impl PartialEq + use<> {
        let game = self.arbiter.game();
        (game.details.family(), game.position().turn())
    }

    pub(super) fn turn_to_mover(&mut self) {
        if self.settings.seating == Seating::TurnBoard && self.game().own_side().is_none() {
            self.arbiter.bottom = self.game().position().turn();
        }
    }
}
