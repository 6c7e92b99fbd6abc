//! Writing on a game: its names and result, and notes on the position on show.

use std::time::Duration;

use super::feedback::Refusable;
use super::{Arbiter, Event, Feedback, Notice};
use crate::game::{Date, GameResult, Glyph, Plain, Shape};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq)]
pub enum Revision {
    Name(Color, String),
    Event(String),
    Date(String),
    Result(Option<GameResult>),
    Comment(String),
    /// Sets it, or takes it away if it is there.
    Glyph(Glyph),
    Replace(String),
    Delete,
    MakeMainLine,
}

impl Arbiter {
    pub(super) fn revise(&mut self, revision: Revision, now: Duration) -> Refusable {
        let path = self.path();
        match revision {
            Revision::Name(color, name) => self.game_mut().details.names[color] = Plain::new(&name),
            Revision::Event(event) => self.game_mut().details.set_tag("Event", Plain::new(&event)),
            Revision::Date(date) => {
                let (whole, tag) = read_date(date.trim()).ok_or(Notice::BadDate)?;
                let details = &mut self.game_mut().details;
                details.date = whole;
                details.set_tag("Date", Plain::new(&tag));
            }
            Revision::Result(result) => return self.record_result(result, now),
            Revision::Comment(words) => {
                self.act(|game| {
                    game.annotate(&path, |note| note.comment = note.comment.with_prose(&words))
                })?;
                return Ok(Feedback::new(Event::Annotated, Notice::Noted));
            }
            Revision::Glyph(glyph) => {
                self.act(|game| game.annotate(&path, |note| note.toggle(glyph)))?
            }
            Revision::Replace(typed) => return self.replace_in_scoresheet(&typed, now),
            Revision::Delete if self.is_at_unplayed() => return self.drop_unplayed(now),
            Revision::Delete => return self.delete(now),
            Revision::MakeMainLine => return self.make_main_line(now),
        }
        Ok(Feedback::note(Notice::Noted))
    }

    pub(super) fn draw(&mut self, shape: Shape) -> Refusable {
        let path = self.path();
        self.act(|game| {
            game.annotate(&path, |note| note.comment = note.comment.with_toggled(shape))
        })?;
        let is_there = self.game.comment(&path).shapes().contains(&shape);
        Ok(Feedback::note(if is_there { Notice::Drawn(shape) } else { Notice::RubbedOut(shape) }))
    }
}

/// The year comes first, so that day and month cannot be mistaken. A date that is not whole can
/// only be a tag.
pub fn read_date(text: &str) -> Option<(Option<Date>, String)> {
    let known =
        text.split(['.', '-', '/']).take_while(|part| !part.is_empty() && !part.starts_with('?'));
    Some(match known.map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?[..] {
        [] => (None, String::new()),
        [year @ 1000..=9999] => (None, format!("{year}.??.??")),
        [year @ 1000..=9999, month @ 1..=12] => (None, format!("{year}.{month:02}.??")),
        [year @ 1000..=9999, month, day] => (Some(Date::new(year, month, day)?), String::new()),
        _ => return None,
    })
}
