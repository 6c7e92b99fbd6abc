//! New game: its form, and the last choices that the form opens with.

mod clock_form;
mod computer_form;
mod fair_form;
mod form;
mod last_choices;
mod naming;
#[cfg(test)]
mod tests;

pub use clock_form::{ClockChoice, ClockField, ClockForm};
pub use computer_form::{ComputerForm, Dial};
pub use fair_form::FairForm;
pub use form::{FormError, NewGameForm, Opponent, WayIn};
pub use naming::Naming;

use super::pair::PairAction;
use super::settings::Settings;
use super::{Action, Context, Page, Screen};
use crate::engine::{Rating, Strength};
use crate::learn::Standings;
use crate::rules::{Color, MiniGame, Position, Variant};

/// A game against the computer that begins at once, with the current player as White. The form's
/// last choices stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Challenge {
    /// `None` is Match me.
    pub rating: Option<Rating>,
    /// `None` helps against the weakest steps, as the form does.
    pub help: Option<bool>,
    /// `None` is chess.
    pub mini_game: Option<MiniGame>,
}

impl Page {
    pub fn standings(&self) -> Standings {
        self.table.arbiter.standings.clone().unwrap_or_default()
    }

    /// The position in the editor, if that is open and the position can be played.
    pub fn set_up(&self) -> Option<Position> {
        if let Screen::Editor(screen) = &self.screen { screen.editor.position().ok() } else { None }
    }
}

/// Nothing in the form has any effect before this.
pub(super) fn start(page: &mut Page, mut form: NewGameForm, cx: &mut Context) {
    form.fair.by_hand = Some(form.handicap(&page.pairs));
    let Ok(new_game) = form.read(page.set_up(), &page.standings()) else { return };
    let remembered = form.remembered_handicap(&page.pairs).unwrap_or_default();
    if let Some(handicap) = new_game.fair.filter(|&handicap| handicap != remembered) {
        PairAction::SetStep(form.players(), handicap).update(page, cx);
    }
    if form.opponent == Opponent::WoodenBoard {
        super::wooden_clock::begin(new_game.game(0), cx);
    } else {
        page.show_table();
        page.table.start(new_game, cx);
    }
    if let (Opponent::Here, Some(seating)) = (form.opponent, form.seating) {
        cx.send(Action::Configure(Settings { seating, ..cx.settings }));
    }
    form.naming.given_under.get_or_insert_with(|| cx.player.clone());
    form.odds.take_if(|_| form.opponent == Opponent::Here);
    cx.send(Action::RememberChoices(form.remembered().into()));
}

pub(super) fn challenge(page: &mut Page, challenge: Challenge, cx: &mut Context) {
    let Challenge { rating, help, mini_game } = challenge;
    let dial = rating.map_or(Dial::MatchMe, |rating| Dial::Set(Strength::Rated(rating)));
    let mut form = NewGameForm {
        opponent: Opponent::Computer,
        computer: ComputerForm { dial, help },
        ..NewGameForm::default()
    };
    form.names[Color::White] = cx.player.to_string();
    if let Some(game) = mini_game {
        (form.variant, form.mini_game) = (Variant::Mini, game);
    }
    let Ok(new_game) = form.read(None, &page.standings()) else { return };
    page.show_table();
    page.table.start(new_game, cx);
}
