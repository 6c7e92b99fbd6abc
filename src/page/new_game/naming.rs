//! Whose name stands at the player's own seat. Against the computer the form lends it that of the
//! current player, and takes that back for a game between people.

use super::{NewGameForm, Opponent};
use crate::game::{Game, Meeting, Plain};
use crate::rules::{ByColor, Color};

#[derive(Clone, Debug, PartialEq)]
pub struct Naming {
    /// The current player when the seat was given its name. `None` if that was in this very form.
    pub(super) given_under: Option<Plain>,
    /// The seat's own name, for as long as a lent one stands in its place.
    pub(super) covered: Option<String>,
}

impl Default for Naming {
    fn default() -> Naming {
        Naming { given_under: Some(Plain::default()), covered: None }
    }
}

impl NewGameForm {
    /// A name that was typed or tapped.
    pub fn rename(&mut self, color: Color, name: String) {
        self.names[color] = name;
        if color == self.own_side {
            self.naming = Naming { given_under: None, covered: None };
        }
    }

    /// Against the computer the seat is the current player's, unless they gave it another name.
    pub fn name_player(&mut self, player: &Plain) {
        let Naming { given_under, covered } = &self.naming;
        let has_changed = given_under.as_ref().is_some_and(|then| !then.is_same_name(player));
        let is_free = has_changed || covered.is_some() || self.own_name().is_empty();
        if self.opponent == Opponent::Computer && is_free {
            let before = std::mem::replace(&mut self.names[self.own_side], player.to_string());
            self.naming.covered.get_or_insert(before);
        }
    }

    /// These choices with a name corrected, if that has just been done in a game of their players.
    pub(in crate::page) fn renamed(&self, before: &Game, after: &Game) -> Option<NewGameForm> {
        if before.details.names == after.details.names {
            return None;
        }
        let (before, after) = (Meeting::of(before)?, Meeting::of(after)?);
        // A scoresheet that gets its first names is often other people's.
        let is_theirs = before.handicap.is_some() || before.names != ByColor::default();
        if before.family != after.family || !is_theirs {
            return None;
        }
        let names = match self.players() {
            players if players == before.names => after.names,
            players if players.clone().swapped() == before.names => after.names.swapped(),
            _ => return None,
        };
        let names = ByColor::from_fn(|color| names[color].to_string());
        Some(NewGameForm { names, ..self.clone() })
    }

    pub(super) fn uncover_name(&mut self) {
        if let Some(name) = self.naming.covered.take() {
            self.names[self.own_side] = name;
        }
    }
}
