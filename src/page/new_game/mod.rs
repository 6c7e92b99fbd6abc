//! New game: its form, and the last choices that the form opens with.

mod clock_form;
mod form;
mod last_choices;
#[cfg(test)]
mod tests;

pub use clock_form::{ClockChoice, ClockField, ClockForm};
pub use form::{FormError, NewGameForm, Opponent, WayIn};

use super::settings::Settings;
use super::{Action, Context, Page, Screen};
use crate::rules::Position;

impl Page {
    /// The position in the editor, if that is open and the position can be played.
    pub fn set_up(&self) -> Option<Position> {
        if let Screen::Editor(screen) = &self.screen { screen.editor.position().ok() } else { None }
    }
}

/// Nothing in the form has any effect before this.
pub(super) fn start(page: &mut Page, form: NewGameForm, cx: &mut Context) {
    let Ok(new_game) = form.read(page.set_up()) else { return };
    page.show_table();
    page.table.start(new_game, cx);
    if let (Opponent::Here, Some(seating)) = (form.opponent, form.seating) {
        cx.send(Action::Configure(Settings { seating, ..cx.settings }));
    }
    cx.send(Action::RememberChoices(form.remembered().into()));
}
