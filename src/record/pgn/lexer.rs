//! Cuts PGN text into tokens.

use super::source::Source;
use super::title::{is_quote, is_tag_name, starts_with_tag};
use super::{MAX_GAME_BYTES, PgnFault, figures, read_result, tags};
use crate::game::{GameResult, Glyph, Plain};

/// No move, number or result is longer.
const MAX_WORD: usize = 64;
/// How far to look for the end of a comment that seems to run into the next game.
const COMMENT_LOOKAHEAD: usize = 8192;

/// How often in one game to look for the end of a comment that holds another, so that a flood of
/// braces stays linear.
const MAX_LOOKAHEADS: u32 = 256;

pub enum Token {
    /// A malformed tag has no value. Its name still helps to tell where a game begins.
    Tag(Plain, Option<Plain>),
    /// The text is in [`Lexer::text`].
    Comment,
    /// A move, most likely. The text is in [`Lexer::text`].
    Word,
    /// Marks such as `!?` or `+-`. The text is in [`Lexer::text`].
    Signs,
    /// With a bracket it is `1)`, and with an ellipsis `1...`.
    Number {
        number: u32,
        has_bracket: bool,
        has_ellipsis: bool,
    },
    Ellipsis,
    /// The text is in [`Lexer::text`].
    Dashes,
    Glyph(Glyph),
    /// A sign that stands before its move.
    EarlyGlyph(Glyph),
    Open,
    Close,
    Result(Option<GameResult>),
    /// Something that says nothing about the game, such as an escaped line.
    Filler,
    Broken(PgnFault),
}

pub struct Lexer<'a> {
    pub source: Source<'a>,
    /// One buffer serves every token, so that reading a move allocates nothing.
    pub text: String,
    /// How many comments of this game have held a `{`.
    nested_comments: u32,
    /// Zero bytes pass as space, since a crash may pad a file with them. But they are not nothing.
    pub has_passed_zeros: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(source: Source<'a>) -> Lexer<'a> {
        Lexer { source, text: String::new(), nested_comments: 0, has_passed_zeros: false }
    }

    pub fn begin_game(&mut self) {
        self.nested_comments = 0;
    }
    /// Passes white space. Gives the next character, and the number of line ends before it.
    #[inline]
    pub fn skip_space(&mut self) -> Option<(char, u64)> {
        let (line, start) = (self.source.line, self.source.offset());
        while let Some(space) = self.source.next_if(is_space) {
            if space == '\0' {
                self.has_passed_zeros = true;
                // Zeros from the very start, for as long as any game, may well have no end.
                if start == 0 && self.source.offset() > MAX_GAME_BYTES {
                    self.source.abandon();
                }
            }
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
                self.text.parse().map(Glyph).map_or(Token::Filler, Token::Glyph)
            }
            '%' => {
                self.skip_line();
                Token::Filler
            }
            // A draw offer, as a scoresheet shows it.
            '(' if self.source.glimpse(2) == "=)" => {
                self.source.advance(2);
                self.text.push_str("(=)");
                Token::Comment
            }
            '}' if self.nested_comments > 0 => Token::Broken(PgnFault::UnopenedComment),
            '(' => Token::Open,
            ')' => Token::Close,
            '*' => Token::Result(None),
            _ => Token::Filler,
        }
    }

    fn word(&mut self) -> Token {
        let ahead = self.source.glimpse(MAX_WORD);
        let mut word = &ahead[..ahead.find(ends_word).unwrap_or(ahead.len())];
        if (word.starts_with(|symbol: char| !symbol.is_ascii_alphabetic())
            || word.starts_with("RR"))
            && let Some((token, len)) = figures::token(ahead, word)
        {
            if matches!(token, Token::Word | Token::Signs | Token::Dashes) {
                self.text.push_str(&ahead[..len]);
            }
            self.source.advance(len);
            return token;
        }
        // `e8(Q)` is a promotion, not a variation.
        if let [b'(', b'A'..=b'Z', b')', ..] = ahead.as_bytes()[word.len()..] {
            word = &ahead[..word.len() + 3];
        }
        self.text.push_str(first_move_in(word));
        self.source.advance(self.text.len());
        Token::Word
    }

    fn comment(&mut self) -> Token {
        let (mut is_known_to_close, mut part_start) = (false, 0);
        loop {
            self.source.take_while(|symbol| !matches!(symbol, '}' | '\n'), &mut self.text);
            match self.source.next_if(|_| true) {
                Some('}')
                    if self.text[part_start..].contains('{') && self.is_still_in_comment() =>
                {
                    self.text.push('}');
                    // Comments nested twice over close twice before the outer one does.
                    let part = &self.text[part_start..];
                    if part.matches('{').nth(part.matches('}').count()).is_none() {
                        part_start = self.text.len();
                    }
                    continue;
                }
                Some('}') => return Token::Comment,
                None => return Token::Broken(PgnFault::UnclosedComment),
                Some(_) => self.source.skip_while(char::is_whitespace),
            }
            // A tag at the start of a line is the next game, unless the comment does end later.
            if !is_known_to_close && starts_with_tag(self.source.glimpse(MAX_WORD)) {
                let ahead = self.source.glimpse(COMMENT_LOOKAHEAD);
                is_known_to_close =
                    ahead.chars().find(|symbol| matches!(symbol, '{' | '}')) == Some('}');
                if !is_known_to_close {
                    return Token::Broken(PgnFault::UnclosedComment);
                }
            }
            if (self.text.len() as u64) < MAX_GAME_BYTES {
                self.text.push(' ');
            }
        }
    }

    /// Whether a `}` that nothing has opened lies ahead in this game.
    fn is_still_in_comment(&mut self) -> bool {
        self.nested_comments += 1;
        let reach = if self.nested_comments <= MAX_LOOKAHEADS { COMMENT_LOOKAHEAD } else { 0 };
        let lines =
            self.source.glimpse(reach).split('\n').take_while(|line| !starts_with_tag(line));
        let mut braces = lines.flat_map(str::bytes).filter(|byte| matches!(byte, b'{' | b'}'));
        braces
            .try_fold(
                0_u32,
                |open, brace| if brace == b'{' { Some(open + 1) } else { open.checked_sub(1) },
            )
            .is_none()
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
                let result = read_result(&format!("{name}{}", self.text));
                return result.map_or(Token::Filler, |score| Token::Result(Some(score)));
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

/// A move ends at mate or at a full stop, even with no space after it. But `e.p` is one word.
fn first_move_in(word: &str) -> &str {
    let end = word.char_indices().find_map(|(at, symbol)| match symbol {
        '#' => Some(at + 1),
        '.' if word[..at].ends_with(['e', 'E']) && word[at + 1..].starts_with(['p', 'P']) => None,
        '.' | '…' => Some(at),
        _ => None,
    });
    &word[..end.unwrap_or(word.len())]
}

#[inline]
fn is_space(symbol: char) -> bool {
    symbol <= ' ' || symbol == ',' || symbol.is_whitespace()
}

#[inline]
pub fn ends_word(symbol: char) -> bool {
    matches!(symbol, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | '*') || is_space(symbol)
}
