//! Holds what the catalogues say against what can be typed, so that the two cannot drift apart.

mod answers;
mod help;
mod moves;

use std::time::Duration;

use crate::api::Table;
use crate::play::Feedback;
use crate::text::{self, Language, Locale};

fn languages() -> [Language; 7] {
    Locale::ALL.map(Language::embedded)
}

fn language(code: &str) -> Language {
    Language::embedded(Locale::of_tag(code).unwrap())
}

/// A table as the console has it with `--lang`.
#[derive(Clone)]
struct Typist {
    table: Table,
    language: Language,
}

impl Typist {
    fn at(language: &Language, fen: &str) -> Typist {
        let mut table = Table::from_fen(fen).unwrap();
        table.arbiter.alphabet = language.alphabet();
        Typist { table, language: language.clone() }
    }

    /// After lines that commas set apart.
    fn after(language: &Language, lines: &str) -> Typist {
        let mut typist = Typist::at(language, &Table::new().fen());
        for line in lines.split(", ") {
            assert!(!typist.enter(line).is_refusal(), "{line}");
        }
        typist
    }

    fn enter(&mut self, line: &str) -> Feedback {
        self.table.respond(&self.language, line, Duration::ZERO, || {})
    }

    /// All that comes of one more line: the reply, the position and whether the game is over.
    fn effect_of(&self, line: &str) -> (String, String, bool) {
        let mut typist = self.clone();
        let reply = text::messages(&self.language, &typist.enter(line).messages);
        (reply, typist.table.fen(), typist.table.arbiter.game().outcome().is_some())
    }
}

/// As it is, in capitals, without accents, and with other punctuation.
fn spellings(text: &str) -> [String; 4] {
    let decomposed = unicode_normalization::UnicodeNormalization::nfd(text);
    let bare = String::from_iter(decomposed.filter(|mark| !('\u{300}'..='\u{36f}').contains(mark)));
    let wide = |symbol: char| match symbol {
        '!'..='~' => char::from_u32(symbol as u32 + 0xfee0).unwrap(),
        _ => symbol,
    };
    let wide = text.chars().chain(['!']).map(wide).collect();
    [text.to_owned(), text.to_uppercase(), bare.to_lowercase() + ".", wide]
}
