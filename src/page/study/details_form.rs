//! A game's names, event, date and result, as they stand in their form.

use crate::game::{Game, GameResult, Outcome};
use crate::play::{Revision, read_date};
use crate::rules::{ByColor, Color};

#[derive(Clone, Debug, PartialEq)]
pub struct DetailsForm {
    pub names: ByColor<String>,
    pub event: String,
    pub date: String,
    pub result: Option<GameResult>,
}

/// The form's date cannot be read.
#[derive(Debug, PartialEq)]
pub struct BadDate;

impl DetailsForm {
    pub fn of(game: &Game) -> DetailsForm {
        let details = &game.details;
        DetailsForm {
            names: ByColor::from_fn(|color| details.names[color].to_string()),
            event: details.tag("Event").unwrap_or("").to_owned(),
            date: details.written_date().unwrap_or_default(),
            result: game.outcome().map(Outcome::result),
        }
    }

    /// What has changed since the form was opened. The result comes last, as it may be refused.
    pub fn revisions(&self, opened: &DetailsForm) -> Result<Vec<Revision>, BadDate> {
        let is_redated = self.date != opened.date;
        if is_redated && read_date(self.date.trim()).is_none() {
            return Err(BadDate);
        }
        let names = Color::ALL.map(|color| {
            let name = &self.names[color];
            (*name != opened.names[color]).then(|| Revision::Name(color, name.clone()))
        });
        let others = [
            (self.event != opened.event).then(|| Revision::Event(self.event.clone())),
            is_redated.then(|| Revision::Date(self.date.clone())),
            (self.result != opened.result).then_some(Revision::Result(self.result)),
        ];
        Ok(names.into_iter().chain(others).flatten().collect())
    }
}
