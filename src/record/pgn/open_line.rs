//! The main line or a variation while it is replayed, and where each remark in it belongs.

use super::outro_mark;
use crate::game::{Glyph, History, Plain, Ply};
use crate::notation::san;
use crate::rules::{Color, Move, Position};

/// What stands before a move and says whose it is: `12.`, `12...` or `...` alone.
#[derive(Clone, Copy)]
pub struct MoveLabel {
    pub number: Option<u32>,
    pub side: Color,
    pub line: u64,
}

pub struct OpenLine {
    pub history: History,
    /// The index of the move in the outer line that this one stands in for, which may be still to
    /// come. The main line has none.
    pub anchor: Option<usize>,
    /// Comments before the first move.
    pub intro: Plain,
    /// A move was refused, so the rest of this variation is passed over.
    pub is_cut: bool,
    /// How far the written move numbers are from the true ones, once that is known.
    pub numbering: Option<i64>,
    /// For the next move, as are the glyphs.
    pub label: Option<MoveLabel>,
    pub early_glyphs: Vec<Glyph>,
    /// The variations since the last move. They wait for the next, which they may stand in for.
    closed: Vec<ClosedLine>,
}

struct ClosedLine {
    anchor: usize,
    intro: Plain,
    moves: Vec<Ply>,
    outro: Plain,
}

impl OpenLine {
    pub fn new(start: Position, numbering: Option<i64>) -> OpenLine {
        OpenLine {
            history: History::new(start),
            anchor: None,
            intro: Plain::default(),
            is_cut: false,
            numbering,
            label: None,
            early_glyphs: Vec::new(),
            closed: Vec::new(),
        }
    }

    /// A variation of the last move, until its first move shows otherwise.
    pub fn variation(&self) -> OpenLine {
        let anchor = self.history.plies().len().saturating_sub(1);
        let line = OpenLine::new(*self.history.position(anchor), self.numbering);
        OpenLine { anchor: Some(anchor), is_cut: self.is_cut, ..line }
    }

    /// Whether nothing depends yet on where it starts.
    pub fn is_blank(&self) -> bool {
        self.history.plies().is_empty() && self.closed.is_empty()
    }

    /// How many plies after the next move the labelled one comes. Negative if it is in the past.
    pub fn plies_until(&self, label: MoveLabel) -> i64 {
        let position = self.history.last_position();
        let Some(number) = label.number else { return (label.side != position.turn()).into() };
        let moves =
            i64::from(number) - self.numbering.unwrap_or(0) - i64::from(position.move_number());
        2 * moves + label.side.pick(0, 1) - position.turn().pick(0, 1)
    }

    pub fn push(&mut self, played: Move) {
        self.history.push(played);
        if !self.closed.is_empty() || !self.early_glyphs.is_empty() {
            self.settle();
        }
    }

    pub fn comment(&mut self, text: &str) {
        if let Some((index, words)) = outro_mark::read(text)
            && let Some(variation) = self.closed.get_mut(index)
        {
            return variation.outro.append(words);
        }
        // The variations of a variation's first move are kept beside it, far from these words.
        let stays_in_line = |closed: &&mut ClosedLine| closed.anchor > 0 || self.anchor.is_none();
        // Drawings and clock times are about the position, wherever they stand.
        let variation = self.closed.last_mut().filter(stays_in_line);
        match (variation.filter(|_| !text.contains("[%")), self.history.plies_mut().last_mut()) {
            (Some(variation), _) => variation.outro.append(text),
            (None, Some(ply)) => ply.annotate(|note| note.comment.append(text)),
            (None, None) => self.intro.append(text),
        }
    }

    pub fn glyph(&mut self, glyph: Glyph) {
        match self.history.plies_mut().last_mut() {
            Some(ply) if self.label.is_none() => ply.annotate(|note| note.glyphs.push(glyph)),
            _ => self.early_glyphs.push(glyph),
        }
    }

    /// Takes in a variation that has ended. One without moves is a remark, such as `(!)`.
    pub fn adopt(&mut self, mut inner: OpenLine) {
        inner.settle();
        let OpenLine { history, anchor, intro, early_glyphs, .. } = inner;
        match anchor.filter(|_| !history.plies().is_empty()) {
            Some(anchor) => {
                let (moves, outro) = (history.into_plies(), Plain::default());
                self.closed.push(ClosedLine { anchor, intro, moves, outro });
            }
            None => {
                self.comment(&intro);
                early_glyphs.into_iter().for_each(|glyph| self.glyph(glyph));
            }
        }
    }

    /// Gives the glyphs and variations that are waiting to their moves.
    pub fn settle(&mut self) {
        if let Some(last) = self.history.plies_mut().last_mut() {
            last.annotate(|note| note.glyphs.append(&mut self.early_glyphs));
        }
        std::mem::take(&mut self.closed).into_iter().for_each(|closed| self.attach(closed));
    }

    fn attach(&mut self, ClosedLine { anchor, mut intro, mut moves, outro }: ClosedLine) {
        let Some(last) = self.history.plies().len().checked_sub(1) else {
            // With no move to stand in for, it can only be kept as words.
            let moves = san::line(self.history.start(), moves.iter().map(|ply| ply.played));
            return self.intro.append(&format!("{intro} {moves} {outro}"));
        };
        let replaced = &mut self.history.plies_mut()[anchor.min(last)];
        if anchor > last {
            // Play past the end of a line is a variation that repeats its last move.
            let repeated = moves.insert_mut(0, Ply { note: None, ..*replaced });
            repeated.annotate(|note| note.comment = std::mem::take(&mut intro));
        }
        moves[0].annotate(|note| (note.intro, note.outro) = (intro, outro));
        replaced.add_variation(moves);
    }
}
