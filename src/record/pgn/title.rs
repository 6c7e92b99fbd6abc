//! Tells the prose around games (titles, headings, footers) from their moves.

use crate::notation::{MoveError, Written, plain};

/// Judges the first line of `text`.
pub fn is_prose(text: &str) -> bool {
    let line = first_line(text);
    if line.starts_with(['[', '{', ';', '%']) {
        return false;
    }
    let line: String =
        line.chars().take_while(|symbol| !matches!(symbol, '{' | ';' | '(')).map(plain).collect();
    let is_numbered =
        line.starts_with(|symbol: char| symbol.is_ascii_digit()) && line.contains('.');
    let (mut moves, mut others) = (0, 0);
    for word in line.split([' ', '\t', '.', ',']) {
        match Written::parse(word).or_else(|_| Written::parse(&word.to_ascii_lowercase())) {
            Ok(_) => moves += 1,
            Err(MoveError::OffBoard { .. }) if is_numbered => moves += 1,
            Err(_) if word.contains(|symbol: char| symbol.is_ascii_alphabetic()) => others += 1,
            Err(_) => {}
        }
    }
    moves == 0 || (moves <= others && !is_numbered)
}

/// Whether the first line stands right above a tag, and is not the end of the game before.
pub fn heads_next_game(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_alphabetic())
        && starts_with_tag(text[first_line(text).len()..].trim_start())
}

pub fn starts_with_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[') else { return false };
    let after_name = inside.trim_start_matches(is_tag_name);
    after_name.len() < inside.len() && after_name.trim_start().starts_with(is_quote)
}

pub fn is_tag_name(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '-')
}

pub fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '“' | '”' | '„')
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or("")
}
