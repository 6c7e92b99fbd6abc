//! The player's preferences.

mod languages;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use languages::{LanguageAction, LanguageChoice, Languages};

use super::library::{Preferences, by_code, switch};
use crate::text::{Letters, Locale};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub seating: Seating,
    pub scheme: Scheme,
    pub sound: bool,
    /// Face to face, the pieces turn towards the player to move.
    pub spin: bool,
    pub flipped: bool,
    /// `None` follows the browser.
    pub language: Option<Locale>,
    /// Face to face, that of the player across the table. `None` is the same.
    pub far_language: Option<Locale>,
    pub letters: Letters,
    pub aloud: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seating {
    #[default]
    Fixed,
    TurnBoard,
    FaceToFace,
}

/// The colours of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    #[default]
    Wood,
    Club,
    Slate,
    /// Blue against amber, with nothing that depends on telling red from green.
    ColorBlind,
}

impl Seating {
    pub const ALL: [Seating; 3] = [Seating::Fixed, Seating::TurnBoard, Seating::FaceToFace];

    fn code(self) -> &'static str {
        match self {
            Seating::Fixed => "fixed",
            Seating::TurnBoard => "turn",
            Seating::FaceToFace => "face",
        }
    }
}

impl Scheme {
    pub const ALL: [Scheme; 4] = [Scheme::Wood, Scheme::Club, Scheme::Slate, Scheme::ColorBlind];

    /// Its name in storage and in `theme.css`.
    pub fn code(self) -> &'static str {
        match self {
            Scheme::Wood => "wood",
            Scheme::Club => "club",
            Scheme::Slate => "slate",
            Scheme::ColorBlind => "cvd",
        }
    }
}

impl Settings {
    pub const LETTERS: [Letters; 3] = [Letters::Own, Letters::English, Letters::Figurines];

    /// Only a player who sits across the table has a language of their own.
    pub fn far_locale(self) -> Option<Locale> {
        self.far_language.filter(|_| self.seating == Seating::FaceToFace)
    }
}

impl Preferences for Settings {
    const PREFIX: &str = "arbiter:setting:";

    fn from_entries(get: impl Fn(&str) -> String) -> Settings {
        let locale = |name| by_code(Locale::ALL, |locale| locale.code, &get(name));
        Settings {
            seating: by_code(Seating::ALL, Seating::code, &get("seating")).unwrap_or_default(),
            scheme: by_code(Scheme::ALL, Scheme::code, &get("board")).unwrap_or_default(),
            sound: get("sound") != switch(false),
            spin: get("spin") == switch(true),
            flipped: get("flipped") == switch(true),
            // `boot.js` reads this one too.
            language: locale("language"),
            far_language: locale("far-language"),
            letters: by_code(Settings::LETTERS, letters_code, &get("letters")).unwrap_or_default(),
            aloud: get("aloud") == switch(true),
        }
    }

    fn entries(&self) -> Vec<(&'static str, String)> {
        let code = |locale: Option<Locale>| locale.map_or("", |locale| locale.code).to_owned();
        vec![
            ("seating", self.seating.code().to_owned()),
            ("board", self.scheme.code().to_owned()),
            ("sound", switch(self.sound)),
            ("spin", switch(self.spin)),
            ("flipped", switch(self.flipped)),
            ("language", code(self.language)),
            ("far-language", code(self.far_language)),
            ("letters", letters_code(self.letters).to_owned()),
            ("aloud", switch(self.aloud)),
        ]
    }
}

fn letters_code(letters: Letters) -> &'static str {
    match letters {
        Letters::Own | Letters::Spoken => "own",
        Letters::English => "english",
        Letters::Figurines => "figurines",
    }
}
