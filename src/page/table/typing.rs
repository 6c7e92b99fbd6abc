//! A typed line. The arbiter answers most, and some lead to a sheet or an export.

use super::Table;
use crate::notation::Alphabet;
use crate::page::import::{ImportAction, ImportPurpose};
use crate::page::new_game::NewGameForm;
use crate::page::share::ShareAction;
use crate::page::study::StudyAction;
use crate::page::{Action, Announcement, Context, SheetName, Topic};
use crate::play::{Command, Event, Export, Feedback, PageNotice, Query, Request};
use crate::rules::Role;
use crate::text::{self, Language};

/// A longer answer to a query gets a sheet of its own.
const MAX_ANSWER_CHARS: usize = 150;

impl Table {
    pub(super) fn hear(&mut self, line: &str, cx: &mut Context) {
        if let Some(role) = self.far_promotion(line, cx) {
            self.apply(Command::Promote(role), cx);
            return;
        }
        let feedback = self.arbiter_now(cx).hear(line, cx.now);
        // A typed `new` is a choice like those of the form.
        if feedback.event == Event::GameOpened {
            let choices = NewGameForm::of(self.game(), &cx.player);
            cx.send(Action::RememberChoices(choices.into()));
        }
        if let Some(action) = page_action(&feedback, &cx.language) {
            feedback.flag_fall.into_iter().for_each(|ruling| self.report(*ruling, cx));
            cx.send(action);
        } else {
            let is_deferred = feedback.event == Event::Deferred;
            self.report(feedback, cx);
            if !is_deferred {
                self.message = self.message.clone().answering(line);
            }
        }
    }

    /// Words are understood in every language, but a letter that the near end lacks may be the far one's.
    fn far_promotion(&self, line: &str, cx: &Context) -> Option<Role> {
        let read = |language: &Language| Alphabet::promotion(language.alphabet(), line.trim());
        let is_asked = self.is_face_to_face() && self.promoting().is_some();
        read(&cx.far_language).filter(|_| is_asked && read(&cx.language).is_none())
    }
}

/// What the page does in place of saying the arbiter's answer.
fn page_action(feedback: &Feedback, language: &Language) -> Option<Action> {
    let export = |export| Action::Share(ShareAction::Export(export));
    Some(match (&feedback.request, feedback.topic) {
        (Some(Request::Quit), _) => Action::Say(Announcement::note(PageNotice::NoNeedToQuit)),
        (Some(Request::Save { .. }), _) => export(Export::DownloadPgn),
        (Some(Request::Link), _) => export(Export::CopyLink),
        (Some(Request::Share), _) => export(Export::CopySharedLink),
        (Some(Request::Load { file }), _) if file.is_empty() => {
            Action::Show(SheetName::Import(ImportPurpose::Open))
        }
        (Some(Request::Load { file }), _) => Action::Import(ImportAction::Typed(file.clone())),
        (Some(Request::Help), _) => Action::Show(SheetName::Help),
        (Some(Request::Review), _) => Action::Study(StudyAction::Review),
        (Some(Request::Pgn), _) => Action::Show(SheetName::Pgn),
        (_, Some(query)) if needs_sheet(language, query, feedback) => {
            Action::ShowAnswer(topic_of(query), feedback.messages[..].into())
        }
        _ => return None,
    })
}

fn topic_of(query: Query) -> Topic {
    match query {
        Query::History | Query::AllMoves | Query::LastMove => Topic::Moves,
        _ => Topic::Position,
    }
}

fn needs_sheet(language: &Language, query: Query, answer: &Feedback) -> bool {
    query == Query::Position
        || text::messages(language, &answer.messages).chars().count() > MAX_ANSWER_CHARS
}
