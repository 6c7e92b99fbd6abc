//! lichess stops reading at a comment between two variations. So such words are written after the
//! last one, with a mark that names the variation which they follow: `{[%var 1] words}`.

pub fn write(variation: usize, words: &str) -> String {
    format!("[%var {}] {words}", variation + 1)
}

/// The variation's index, and the words.
pub fn read(comment: &str) -> Option<(usize, &str)> {
    let (number, words) = comment.trim_start().strip_prefix("[%var ")?.split_once(']')?;
    Some((number.parse::<usize>().ok()?.checked_sub(1)?, words))
}
