//! Several moves on one typed line, and perhaps a result.

use std::time::Duration;

use super::feedback::Attempt;
use super::moving::{QUOTED_CHARS, nothing_taken, read_move, resolve};
use super::{Arbiter, Feedback, Message, turn};
use crate::game::Plain;
use crate::record::pgn::{Aside, aside, read_result};
use crate::rules::{Move, Position};

/// `1/2 - 1/2` is three.
const MAX_RESULT_WORDS: usize = 3;

/// A word of the line, with the move number that stands before it, if any.
struct Entry<'a> {
    number: String,
    word: &'a str,
}

impl Arbiter {
    /// `None` if the line is better understood as one move. Either all its moves are played, or
    /// none, so that the line can be mended and entered again.
    pub(super) fn play_several(&mut self, line: &str, now: Duration) -> Option<Attempt> {
        let (moves, result) = split_result(line);
        let entries = entries(moves);
        let length = entries.len() + usize::from(!result.is_empty());
        // `e2 e5` is one wrong move, and `e4 e5` two right ones.
        let starts_well =
            resolve(self.shown_position(), entries.first()?.word, self.alphabet).is_ok();
        let is_numbered = line.starts_with(|symbol: char| symbol.is_ascii_digit());
        if length < 2 || !(starts_well || is_numbered && length > 2) {
            return None;
        }
        let mut trial = self.clone();
        let attempt = trial.play_entries(&entries, result, now);
        if attempt.is_ok() {
            *self = trial;
        }
        Some(attempt)
    }

    fn play_entries(&mut self, entries: &[Entry], result: &str, now: Duration) -> Attempt {
        let (mut feedback, mut remarks) = (Feedback::default(), Vec::new());
        let mut entries =
            entries.iter().filter(|entry| !matches!(aside(entry.word), Some(Aside::Idle)));
        if self.is_at_unplayed() {
            let moves = self.read_entries(entries.by_ref())?;
            feedback = self.mend_unplayed(&moves, now)?;
        }
        for Entry { number, word } in entries {
            let (before, typed) = (*self.shown_position(), format!("{number}{word}"));
            let legal = turn::ensure_playable(&self.game, &self.cursor)
                .and_then(|()| read_move(self.shown_line(), &typed, self.alphabet))
                .map_err(|refusal| self.refused_at(word, refusal))?;
            feedback = self.play(legal, now).map_err(|refusal| self.refused_at(word, refusal))?;
            remarks.extend(nothing_taken(&before, word, legal));
        }
        // A `*` says only that the moves stop here.
        if let Some(score) = read_result(result) {
            let attempt = self.record_result(Some(score), now);
            feedback = attempt.map_err(|refusal| self.refused_at(result, refusal))?;
        }
        feedback.messages.extend(remarks);
        Ok(feedback)
    }

    /// The moves of a line, which are not played yet.
    fn read_entries<'a>(&self, entries: impl Iterator<Item = &'a Entry<'a>>) -> Attempt<Vec<Move>> {
        let mut line = self.shown_line().clone();
        let read = |Entry { number, word }: &Entry| {
            let legal = read_move(&line, &format!("{number}{word}"), self.alphabet)
                .map_err(|refusal| refused_in(line.last_position(), word, refusal))?;
            Ok(line.push(legal).played)
        };
        entries.map(read).collect()
    }

    fn refused_at(&self, word: &str, refusal: Feedback) -> Feedback {
        refused_in(self.shown_position(), word, refusal)
    }
}

fn refused_in(position: &Position, word: &str, refusal: Feedback) -> Feedback {
    let quoted = Plain::excerpt(word, QUOTED_CHARS);
    let lead = Feedback::refusal(Message::NothingPlayed(*position, quoted));
    refusal.messages.into_iter().fold(lead, Feedback::and)
}

/// The moves, and the result after them, which is empty if there is none.
fn split_result(line: &str) -> (&str, &str) {
    let splits = line.rmatch_indices([' ', '\t']).take(MAX_RESULT_WORDS);
    let is_result = |text: &str| text == "*" || read_result(text).is_some();
    let halves = splits.map(|(at, _)| (&line[..at], line[at..].trim()));
    halves.filter(|(_, end)| is_result(end)).last().unwrap_or((line, ""))
}

fn entries(moves: &str) -> Vec<Entry<'_>> {
    let (mut entries, mut number) = (Vec::new(), String::new());
    for word in moves.split([' ', ',', '\t']) {
        let marks = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let digits = &word[..word.len() - marks.len()];
        // `00` is castling.
        if !marks.trim_matches(['.', ')', '…']).is_empty() || word.starts_with("00") {
            entries.push(Entry { number: std::mem::take(&mut number), word });
        } else if digits.is_empty() {
            number.push_str(&marks.replace(')', ""));
        } else {
            number = format!("{digits}.{}", marks.replacen(['.', ')'], "", 1));
        }
    }
    entries
}
