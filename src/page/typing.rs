//! A typed line. The arbiter answers most, and some lead to a sheet or an export.

use std::time::Duration;

use super::{Announcement, Export, NewGameForm, Page, PageNotice, ReviewAction, Sheet, Topic};
use crate::play::{Event, Message, Query, Request};
use crate::record::link;
use crate::text::{self, Language};

/// A longer answer to a query gets a sheet of its own.
const MAX_ANSWER_CHARS: usize = 150;

impl Page {
    pub(super) fn enter(&mut self, line: &str, now: Duration) -> Option<Announcement> {
        let before = self.game().details.family();
        let feedback = self.arbiter.hear(line, now);
        // A typed `new` is a choice like those of the form.
        if self.game().details.family() != before && feedback.event != Event::RematchBegun {
            self.last_choices = NewGameForm::of(self.game()).into();
        }
        match (&feedback.request, feedback.topic) {
            (Some(Request::Quit), _) => return Some(Announcement::note(PageNotice::NoNeedToQuit)),
            (Some(Request::Save { .. }), _) => self.export = Some(Export::DownloadPgn),
            (Some(Request::Link), _) => self.begin_export(Export::CopyLink, now),
            (Some(Request::Share), _) => self.export = Some(Export::CopySharedLink),
            (Some(Request::Load { file }), _) => {
                let pasted = link::recognise(file).map(|_| Ok(file.as_bytes().into()));
                self.sheet = Some(Sheet::Import(pasted));
            }
            (Some(Request::Help), _) => self.sheet = Some(Sheet::Help),
            (Some(Request::Review), _) => return self.act_on_review(ReviewAction::Open, now),
            (Some(Request::Pgn), _) => self.sheet = Some(Sheet::Pgn),
            (_, Some(query)) if needs_sheet(&self.language, query, &feedback.messages) => {
                self.sheet = Some(Sheet::Answer(topic_of(query), feedback.messages.into()));
            }
            _ => return Some(feedback.into()),
        }
        feedback.flag_fall.map(|ruling| Announcement::from(*ruling))
    }
}

fn topic_of(query: Query) -> Topic {
    match query {
        Query::History | Query::AllMoves | Query::LastMove => Topic::Moves,
        _ => Topic::Position,
    }
}

fn needs_sheet(language: &Language, query: Query, answer: &[Message]) -> bool {
    query == Query::Position || text::messages(language, answer).chars().count() > MAX_ANSWER_CHARS
}
