//! The words that can be typed in any of Arbiter's languages, whichever is on show. So the two
//! ends of a table need not agree on one. `src/tests/typed_words/` holds them to the catalogues.

mod de;
mod en;
mod es;
mod fr;
mod pt;
mod ru;
mod spelling;
mod zh;

use std::sync::LazyLock;

use crate::rules::{Color, Role, Wing};
use spelling::{fold, split};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Piece(Role),
    /// A piece in a grammatical case that says by itself "with this one".
    WithPiece(Role),
    With,
    Side(Color),
    From,
    To,
    Takes,
    Castles,
    Towards(Wing),
    /// Says nothing that the position or the other words do not: "the", "becomes", "check".
    Filler,
    Answer(Answer),
    Claim,
    Draw,
    Help,
}

/// What it does depends on the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Accept,
    Decline,
    PlayOn,
    Resign,
    TakeBack,
    ChooseAgain,
    Keep,
}

/// Each word with its spellings, which commas set apart.
type Spellings = &'static [(Word, &'static str)];

/// Where two languages understand a line equally well, the earlier has it. So the `a` of `rook a d1`
/// is a file, and that of `torre a d1` or `dame a d1` is not.
const LANGUAGES: [Spellings; 7] =
    [en::WORDS, es::WORDS, pt::WORDS, fr::WORDS, de::WORDS, ru::WORDS, zh::WORDS];

/// A line of more parts is neither one move nor an answer.
const MAX_PARTS: usize = 40;

static LEXICONS: LazyLock<[Lexicon; 7]> = LazyLock::new(|| LANGUAGES.map(Lexicon::new));

/// A stretch of a typed line.
pub struct Token {
    pub text: String,
    /// `None` for notation, and for nonsense.
    pub word: Option<Word>,
}

impl Token {
    /// Whether it could be a file or a piece's letter, as the Spanish "a" could.
    pub fn is_letter(&self) -> bool {
        self.text.chars().count() == 1 && !self.text.contains(spelling::is_chinese)
    }

    pub fn has_digit(&self) -> bool {
        self.text.contains(char::is_numeric)
    }
}

/// A line, in the language that understands most of it.
pub fn read(line: &str) -> Vec<Token> {
    let parts = split(line);
    if parts.len() > MAX_PARTS {
        return vec![Token { text: line.to_owned(), word: None }];
    }
    let folded = Vec::from_iter(parts.iter().copied().map(fold));
    let understood = |tokens: &Vec<Token>| -> usize {
        let words = tokens.iter().filter(|token| token.word.is_some() && !token.is_letter());
        words.map(|token| token.text.len()).sum()
    };
    let readings = LEXICONS.iter().map(|lexicon| lexicon.read(&parts, &folded));
    readings.rev().max_by_key(understood).unwrap_or_default()
}

/// The piece that a line names and says no more of: "Dame", "une dame".
pub fn piece(line: &str) -> Option<Role> {
    match only_word(line)? {
        Word::Piece(role) | Word::WithPiece(role) => Some(role),
        _ => None,
    }
}

pub fn asks_for_help(line: &str) -> bool {
    only_word(line) == Some(Word::Help)
}

fn only_word(line: &str) -> Option<Word> {
    let words = read(line).into_iter().map(|token| token.word);
    let mut words = words.filter(|word| !matches!(word, Some(Word::Filler | Word::To)));
    words.next()?.filter(|_| words.next().is_none())
}

/// One language's spellings, each as its folded parts.
struct Lexicon(Vec<(Vec<String>, Word)>);

impl Lexicon {
    /// English words may stand among the language's own, which come last and so prevail.
    fn new(own: Spellings) -> Lexicon {
        let entries = en::WORDS.iter().chain(own).flat_map(|&(word, spellings)| {
            spellings.split(',').map(move |one| (split(one).into_iter().map(fold).collect(), word))
        });
        Lexicon(entries.collect())
    }

    /// The longest spelling wins, so "en passant" is no "en".
    fn read(&self, parts: &[&str], folded: &[String]) -> Vec<Token> {
        let (mut tokens, mut at) = (Vec::new(), 0);
        while at < parts.len() {
            let fitting = self.0.iter().filter(|(spelling, _)| folded[at..].starts_with(spelling));
            let longest = fitting.max_by_key(|(spelling, _)| spelling.len());
            let length = longest.map_or(1, |(spelling, _)| spelling.len().max(1));
            let text = parts[at..at + length].join(" ");
            tokens.push(Token { text, word: longest.map(|&(_, word)| word) });
            at += length;
        }
        tokens
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_is_empty_or_has_two_meanings() {
        for Lexicon(entries) in &*LEXICONS {
            for (spelling, word) in entries {
                let is_rival =
                    |other: &(Vec<String>, Word)| other.0 == *spelling && other.1 != *word;
                // The Spanish "y" is "and", and the English one "yes".
                assert!(*spelling == ["y"] || !entries.iter().any(is_rival), "{spelling:?}");
                assert!(!spelling.is_empty(), "{word:?}");
            }
        }
    }
}
