//! A game as a list shows it.

use super::{Language, computer_name, mini_game_name, say};
use crate::game::GameSummary;
use crate::record::pgn::result_token;
use crate::record::time_control;
use crate::rules::Color;

/// All that a search looks through in one game, in lower case.
pub struct SearchText(String);

impl GameSummary {
    /// "Ann – Ben"
    pub fn players(&self, language: &Language) -> String {
        let [white, black] = Color::ALL.map(|side| match self.computers[side] {
            Some(strength) => computer_name(language, strength),
            None if !self.names[side].is_empty() => self.names[side].to_string(),
            None => say!(language, "sheet-side", side = side),
        });
        say!(language, "summary-players", white = white, black = black)
    }

    /// How far the game got, and when and where it was played.
    pub fn facts(&self, language: &Language) -> String {
        let result = match self.result {
            Some(_) => result_token(self.result).to_owned(),
            None => say!(language, "summary-unfinished"),
        };
        let length = match self.wooden.as_deref() {
            Some(&control) => {
                say!(language, "wooden-summary", control = time_control::write(control))
            }
            None => say!(language, "summary-length", moves = self.moves),
        };
        let name = self.mini_game.map(|game| mini_game_name(language, game));
        let shown = self.is_shown.then(|| say!(language, "summary-shown"));
        let by_link = self.is_by_link.then(|| say!(language, "summary-by-link"));
        let facts = [
            shown.as_deref(),
            by_link.as_deref(),
            name.as_deref(),
            Some(&*result),
            Some(&length),
            self.date.as_deref(),
            self.event.as_deref(),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// What the list shows of the game, and its tags.
    pub fn search_text(&self, language: &Language) -> SearchText {
        let (players, facts) = (self.players(language), self.facts(language));
        SearchText(format!("{players} {facts} {}", self.tags).to_lowercase())
    }
}

impl SearchText {
    pub fn map(self, change: impl Fn(&str) -> String) -> SearchText {
        SearchText(change(&self.0))
    }

    /// Whether it holds every word of the search, in any order and any case.
    pub fn matches(&self, search: &str) -> bool {
        search.to_lowercase().split([' ', ',']).all(|word| self.0.contains(word))
    }
}
