//! Cuts PGN text into tokens.

use super::source::Source;
use super::title::{is_quote, is_tag_name, starts_with_tag};
use super::{Fault, MAX_GAME_BYTES, tags};
use crate::game::{Plain, Score};
use crate::notation::{is_remark, plain};
use crate::rules::Color;

/// No move, number or result is longer.
const MAX_WORD: usize = 64;
/// How far to look for the end of a comment that seems to run into the next game.
const COMMENT_LOOKAHEAD: usize = 8192;

pub enum Token {
    /// A malformed tag has no value. Its name still helps to tell where a game begins.
    Tag(Plain, Option<Plain>),
    /// The text is in [`Lexer::text`].
    Comment,
    /// A move, most likely. The text is in [`Lexer::text`].
    Word,
    Number(u32),
    Glyph(u8),
    Open,
    Close,
    Result(Option<Score>),
    /// Something that says nothing about the game, such as an escaped line.
    Filler,
    Broken(Fault),
}

pub struct Lexer<'a> {
    pub source: Source<'a>,
    /// One buffer serves every token, so that reading a move allocates nothing.
    pub text: String,
}

impl Lexer<'_> {
    /// Passes white space. Gives the next character, and the number of line ends before it.
    #[inline]
    pub fn skip_space(&mut self) -> Option<(char, u64)> {
        let line = self.source.line;
        while let Some(space) = self.source.next_if(is_space) {
            // Text copied from a terminal may still hold its colour codes.
            if space == '\u{1b}' && self.source.next_if(|next| next == '[').is_some() {
                self.source.skip_while(|symbol| symbol.is_ascii_digit() || symbol == ';');
                self.source.next_if(|symbol| symbol.is_ascii_alphabetic());
            }
        }
        Some((self.source.peek()?, self.source.line - line))
    }

    pub fn skip_line(&mut self) {
        self.source.skip_while(|symbol| symbol != '\n');
    }

    /// Reads the token that starts with the character that [`Lexer::skip_space`] gave.
    pub fn token(&mut self, first: char) -> Token {
        self.text.clear();
        if !ends_word(first) && first != '%' {
            return self.word();
        }
        self.source.next_if(|_| true);
        match first {
            '[' => self.tag(),
            '{' => self.comment(),
            ';' => {
                self.source.take_while(|symbol| symbol != '\n', &mut self.text);
                Token::Comment
            }
            '$' => {
                self.source.take_while(|symbol| symbol.is_ascii_digit(), &mut self.text);
                self.text.parse().map_or(Token::Filler, Token::Glyph)
            }
            '%' => {
                self.skip_line();
                Token::Filler
            }
            '(' => Token::Open,
            ')' => Token::Close,
            '*' => Token::Result(None),
            _ => Token::Filler,
        }
    }

    fn word(&mut self) -> Token {
        let ahead = self.source.glimpse(MAX_WORD);
        let mut word = &ahead[..ahead.find(ends_word).unwrap_or(ahead.len())];
        if word.starts_with(|symbol: char| !symbol.is_ascii_alphabetic())
            && let Some((token, len)) = number_or_result(word)
        {
            self.source.advance(len);
            return token;
        }
        // `e8(Q)` is a promotion, not a variation.
        if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = ahead.as_bytes()[word.len()..] {
            word = &ahead[..word.len() + 3];
        }
        // A result may follow mate without a space.
        if let Some(mate) = word.bytes().position(|byte| byte == b'#') {
            word = &word[..=mate];
        }
        self.text.push_str(word);
        self.source.advance(self.text.len());
        Token::Word
    }

    fn comment(&mut self) -> Token {
        let mut is_known_to_close = false;
        loop {
            self.source.take_while(|symbol| !matches!(symbol, '}' | '\n'), &mut self.text);
            match self.source.next_if(|_| true) {
                Some('}') => return Token::Comment,
                None => return Token::Broken(Fault::UnclosedComment),
                Some(_) => self.source.skip_while(char::is_whitespace),
            }
            // A tag at the start of a line is the next game, unless the comment does end later.
            if !is_known_to_close && starts_with_tag(self.source.glimpse(MAX_WORD)) {
                let ahead = self.source.glimpse(COMMENT_LOOKAHEAD);
                is_known_to_close =
                    ahead.chars().find(|symbol| matches!(symbol, '{' | '}')) == Some('}');
                if !is_known_to_close {
                    return Token::Broken(Fault::UnclosedComment);
                }
            }
            if (self.text.len() as u64) < MAX_GAME_BYTES {
                self.text.push(' ');
            }
        }
    }

    fn tag(&mut self) -> Token {
        self.source.skip_while(char::is_whitespace);
        self.source.take_while(is_tag_name, &mut self.text);
        let name = Plain::new(&self.text);
        self.text.clear();
        self.source.skip_while(char::is_whitespace);
        if self.source.next_if(is_quote).is_some() {
            let is_closed = self.quoted_value();
            if !is_closed || name.is_empty() {
                return Token::Tag(name, None);
            }
        } else {
            self.source.take_while(|symbol| !matches!(symbol, ']' | '\n'), &mut self.text);
            if self.source.next_if(|symbol| symbol == ']').is_none() {
                self.text = format!("[{name}{}", self.text);
                return Token::Word;
            }
            // Without quotes, only a well-known name makes a tag. The rest are asides such as
            // `[%clk 0:05:00]` or `[diagram]`, which must not be taken for the next game.
            if tags::well_known(&name).is_none() {
                return Token::Filler;
            }
        }
        self.source.skip_while(|symbol| matches!(symbol, ' ' | '\t' | ']'));
        Token::Tag(name, Some(Plain::new(&self.text)))
    }

    /// Programs often fail to escape quotes, so only a quote that ends the tag closes the value.
    fn quoted_value(&mut self) -> bool {
        while let Some(mut symbol) = self.source.next_if(|symbol| symbol != '\n') {
            if is_quote(symbol) && self.is_at_end_of_tag(symbol) {
                return true;
            }
            let is_path_end = symbol == '\\' && matches!(self.source.glimpse(3), "\"]\n" | "\"]");
            if symbol == '\\' && !is_path_end {
                symbol = self.source.next_if(|next| matches!(next, '"' | '\\')).unwrap_or(symbol);
            }
            if (self.text.len() as u64) < MAX_GAME_BYTES {
                self.text.push(symbol);
            }
        }
        false
    }

    fn is_at_end_of_tag(&mut self, quote: char) -> bool {
        let ahead = self.source.glimpse(MAX_WORD).trim_start_matches([' ', '\t']);
        let is_line_end = |text: &str| text.is_empty() || text.starts_with('\n');
        match ahead.strip_prefix(']') {
            // A curly quote is never escaped, so it may stand before a bracket inside a value.
            Some(rest) => quote == '"' || is_line_end(rest.trim_start_matches(' ')),
            None => is_line_end(ahead),
        }
    }
}

/// The token at the start of a word that does not begin with a letter, and its length.
fn number_or_result(word: &str) -> Option<(Token, usize)> {
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    let digits = &word[..word.len() - after_digits.len()];
    let is_number = (rest.is_empty() || rest.len() < after_digits.len())
        && !matches!(word, "00" | "000" | "0000" | "0.5-0.5");
    if is_number {
        return Some((
            digits.parse().map_or(Token::Filler, Token::Number),
            word.len() - rest.len(),
        ));
    }
    let token = match read_result(word) {
        Some(score) => Token::Result(Some(score)),
        None if word != "--" && word.chars().map(plain).all(is_remark) => {
            verdict(word).map_or(Token::Filler, Token::Glyph)
        }
        None => return None,
    };
    Some((token, word.len()))
}

pub fn read_result(word: &str) -> Option<Score> {
    match word.trim_end_matches('.').chars().map(plain).collect::<String>().as_str() {
        "1-0" | "1:0" => Some(Score::Win(Color::White)),
        "0-1" | "0:1" => Some(Score::Win(Color::Black)),
        "1/2-1/2" | "1/2" | "½-½" | "½:½" | "½" | "0.5-0.5" => Some(Score::Draw),
        _ => None,
    }
}

/// The glyph for the `!` and `?` marks that end a word.
pub fn verdict(word: &str) -> Option<u8> {
    let marks = &word[word.trim_end_matches(['!', '?']).len()..];
    (1..).zip(super::VERDICTS).find(|&(_, verdict)| verdict == marks).map(|(glyph, _)| glyph)
}

#[inline]
fn is_space(symbol: char) -> bool {
    symbol <= ' ' || symbol == ',' || symbol.is_whitespace()
}

#[inline]
fn ends_word(symbol: char) -> bool {
    matches!(symbol, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | '*') || is_space(symbol)
}
