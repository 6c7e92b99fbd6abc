//! Several moves on one typed line, and perhaps a result.

use super::typing::{QUOTED_CHARS, read_move, resolve};
use crate::game::{History, Plain};
use crate::notation::Alphabet;
use crate::play::feedback::Refusable;
use crate::play::phrase::Phrase;
use crate::play::{Feedback, Message};
use crate::record::pgn::{Aside, aside, read_result};
use crate::rules::{Move, Position};

/// `1/2 - 1/2` is three.
const MAX_RESULT_WORDS: usize = 3;

pub struct MoveList<'a> {
    pub moves: Vec<WrittenMove<'a>>,
    /// Empty if there is none.
    pub result: &'a str,
}

/// A word of the line, with the move number that stands before it, if any.
pub struct WrittenMove<'a> {
    number: String,
    pub word: &'a str,
    alphabet: Option<Alphabet>,
}

impl<'a> MoveList<'a> {
    /// `None` if the line is better understood as one move.
    pub fn read(line: &'a str, position: &Position, alphabet: Option<Alphabet>) -> Option<Self> {
        let is_move = |text| resolve(position, text, alphabet).is_ok();
        let (moves, result) = split_result(line);
        let mut moves = written_moves(moves, alphabet);
        let length = moves.len() + usize::from(!result.is_empty());
        if length < 2 || is_move(line) {
            return None;
        }
        // `e2 e5` is one wrong move, and `e4 e5` two right ones.
        let starts_well = is_move(moves.first()?.word);
        let is_numbered = line.starts_with(|symbol: char| symbol.is_ascii_digit())
            && Phrase::read(moves.first()?.word).is_none();
        moves.retain(|written| !matches!(aside(written.word), Some(Aside::Idle)));
        (starts_well || is_numbered && length > 2).then_some(MoveList { moves, result })
    }

    /// The moves as they would follow on a line.
    pub(in crate::play) fn after(&self, line: &History) -> Refusable<Vec<Move>> {
        let mut line = line.clone();
        let follow = |written: &WrittenMove| {
            let legal = written.read(&line)?;
            Ok(line.push(legal).played)
        };
        self.moves.iter().map(follow).collect()
    }

    /// The refusal of a whole line, at one of its words.
    pub fn refused_at(position: &Position, word: &str, refusal: Feedback) -> Feedback {
        let quoted = Plain::excerpt(word, QUOTED_CHARS);
        Feedback::refusal(Message::NothingPlayed(*position, quoted)).and_all(refusal.messages)
    }
}

impl WrittenMove<'_> {
    pub(in crate::play) fn read(&self, line: &History) -> Refusable<Move> {
        read_move(line, &format!("{}{}", self.number, self.word), self.alphabet)
            .map_err(|refusal| MoveList::refused_at(line.last_position(), self.word, refusal))
    }
}

/// The moves, and the result after them, which is empty if there is none.
fn split_result(line: &str) -> (&str, &str) {
    let splits = line.rmatch_indices([' ', '\t']).take(MAX_RESULT_WORDS);
    let is_result = |text: &str| text == "*" || read_result(text).is_some();
    let halves = splits.map(|(at, _)| (&line[..at], line[at..].trim()));
    halves.filter(|(_, end)| is_result(end)).last().unwrap_or((line, ""))
}

fn written_moves(moves: &str, alphabet: Option<Alphabet>) -> Vec<WrittenMove<'_>> {
    let (mut written, mut number) = (Vec::new(), String::new());
    for word in moves.split([' ', ',', '\t']) {
        let marks = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let digits = &word[..word.len() - marks.len()];
        // `00` is castling.
        if !marks.trim_matches(['.', ')', '…']).is_empty() || word.starts_with("00") {
            written.push(WrittenMove { number: std::mem::take(&mut number), word, alphabet });
        } else if digits.is_empty() {
            number.push_str(&marks.replace(')', ""));
        } else {
            number = format!("{digits}.{}", marks.replacen(['.', ')'], "", 1));
        }
    }
    written
}
