//! A move in words, as a voice says it or near enough: "knight takes on f3", "petit roque".

use super::vocabulary::{self, Token, Word};
use crate::notation::{figurine, plain, typed};
use crate::rules::{Color, Role, Square, Wing};

/// What the words say. Whether that is a move, and a legal one, is for the notation to tell.
#[derive(Default)]
pub struct Phrase {
    /// The side that is said to move.
    pub side: Option<Color>,
    mover: Option<Role>,
    /// The squares, and whatever else was no word.
    notation: Vec<String>,
    takes: bool,
    promotion: Option<Role>,
    castles: bool,
    wing: Option<Wing>,
}

impl Phrase {
    /// `None` if the line has no words of a move, or they make no sense together.
    pub fn read(line: &str) -> Option<Phrase> {
        let line = String::from_iter(line.trim().chars().map(ordinary_width));
        let mut tokens = vocabulary::read(typed::split_number(&line).1);
        keep_only_words_of_moves(&mut tokens);
        tokens.iter().find(|token| token.word.is_some() && !token.is_letter())?;

        let mut phrase = Phrase::default();
        let mut link = None;
        for (index, token) in tokens.iter().enumerate() {
            let precedes_square = tokens[index..].iter().any(Token::has_digit);
            match token.word {
                Some(Word::Piece(role)) => {
                    phrase.name_piece(role, link == Some(Word::With), precedes_square)?;
                }
                Some(Word::WithPiece(role)) => {
                    phrase.name_piece(role, precedes_square, precedes_square)?;
                }
                // After the verb, it is the victim's colour.
                Some(Word::Side(side)) if !phrase.takes => phrase.side = Some(side),
                Some(Word::Takes) => phrase.takes = true,
                Some(Word::Castles) => phrase.castles = true,
                Some(Word::Towards(wing)) => phrase.wing = Some(wing),
                Some(_) => {}
                None if link == Some(Word::From) && phrase.has_square() => {
                    phrase.notation.insert(0, in_lower_case_if_square(&token.text));
                }
                None => phrase.notation.push(in_lower_case_if_square(&token.text)),
            }
            if !matches!(token.word, Some(Word::Filler | Word::Side(_))) {
                link = token.word;
            }
        }
        phrase.is_consistent().then_some(phrase)
    }

    /// A piece is written as a figurine, which means the same in every alphabet.
    pub fn in_notation(&self) -> String {
        if self.castles {
            return self.wing.unwrap_or(Wing::Kingside).pick("O-O", "O-O-O").to_owned();
        }
        let mut parts = self.notation.clone();
        if self.takes {
            parts.insert(parts.iter().rposition(|part| is_square(part)).unwrap_or(0), "x".into());
        }
        let written = |role: Option<Role>| String::from_iter(role.map(figurine));
        format!("{}{}{}", written(self.mover), parts.concat(), written(self.promotion))
    }

    /// Its place in the sentence tells whether it moves, is taken, or is what a pawn becomes.
    fn name_piece(&mut self, role: Role, is_mover: bool, precedes_square: bool) -> Option<()> {
        let may_promote = role != Role::Pawn && matches!(self.mover, None | Some(Role::Pawn));
        let is_victim = self.takes && !is_mover && (precedes_square || !may_promote);
        if is_victim {
            return (self.mover.is_some() || !self.notation.is_empty()).then_some(());
        }
        let is_promotion = self.has_square() && !precedes_square && !is_mover;
        let place = if is_promotion { &mut self.promotion } else { &mut self.mover };
        place.replace(role).is_none().then_some(())
    }

    fn has_square(&self) -> bool {
        self.notation.iter().any(|part| is_square(part))
    }

    fn is_consistent(&self) -> bool {
        if self.castles {
            self.notation.is_empty() && !self.takes && matches!(self.mover, None | Some(Role::King))
        } else {
            self.wing.is_none()
        }
    }
}

/// All else is notation. So is a word of one letter where a file or a piece's letter would stand:
/// the first `a` of "torre a a d1", or the Russian bishop's `С` at the start of a line.
fn keep_only_words_of_moves(tokens: &mut [Token]) {
    let first_square = tokens.iter().position(Token::has_digit).unwrap_or(0);
    for index in 0..tokens.len() {
        let (token, next) = (&tokens[index], tokens.get(index + 1).and_then(|next| next.word));
        let is_initial = index == 0 && next.is_none() && token.text.starts_with(char::is_uppercase);
        let is_subject = index < first_square && matches!(next, Some(Word::To | Word::Takes));
        if matches!(token.word, Some(Word::Answer(_) | Word::Claim | Word::Draw | Word::Help))
            || token.is_letter() && (is_initial || is_subject)
        {
            tokens[index].word = None;
        }
    }
}

fn is_square(part: &str) -> bool {
    part.contains(char::is_numeric)
}

fn in_lower_case_if_square(text: &str) -> String {
    let lower = String::from_iter(text.chars().map(plain)).to_ascii_lowercase();
    if Square::parse(&lower).is_some() { lower } else { text.to_owned() }
}

/// Leaves Cyrillic letters and figurines as they are.
fn ordinary_width(symbol: char) -> char {
    if matches!(symbol, '！'..='～' | '…') { plain(symbol) } else { symbol }
}
