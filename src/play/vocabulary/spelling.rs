//! What does not count in a typed word: its case, its accents and the punctuation round it.

use crate::notation::plain;

/// Into words. Chinese has no spaces, so each of its characters is a part of its own.
pub fn split(line: &str) -> Vec<&str> {
    let is_gap = |symbol| " \t,;=\"¿¡«»„“”。、".contains(plain(symbol));
    let is_closing = |symbol| ".!?:".contains(plain(symbol));
    let mut parts = Vec::new();
    for run in line.split(is_gap).flat_map(|word| word.split_inclusive(is_chinese)) {
        let other = run.trim_end_matches(is_chinese);
        parts.extend([other.trim_end_matches(is_closing), &run[other.len()..]]);
    }
    parts.retain(|part| !part.is_empty());
    parts
}

pub fn is_chinese(symbol: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&symbol)
}

/// In lower case and ordinary width, without accents.
pub fn fold(part: &str) -> String {
    let is_accent = |symbol: &char| ('\u{300}'..='\u{36f}').contains(symbol);
    part.to_lowercase().chars().filter(|symbol| !is_accent(symbol)).map(bare).collect()
}

fn bare(symbol: char) -> char {
    match symbol {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        '’' => '\'',
        'ё' => 'е',
        'й' => 'и',
        // `plain` would make Latin letters of some.
        'а'..='я' => symbol,
        _ => plain(symbol),
    }
}
