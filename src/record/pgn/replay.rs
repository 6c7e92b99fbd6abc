//! Plays a written game in one alphabet, holding each move against the rules and its number.

use super::open_line::{MoveLabel, OpenLine};
use super::read_move::MoveWord;
use super::written::{Element, WrittenGame};
use super::{PgnError, PgnFault, Warning};
use crate::game::{History, MAX_PLIES, Plain};
use crate::notation::san::NULL_MOVE;
use crate::notation::{Alphabet, MoveError};
use crate::rules::{Color, Move, Position};

const MAX_WARNINGS: usize = 20;

pub struct Replayed {
    pub history: History,
    pub preface: Plain,
    pub warnings: Vec<Warning>,
}

/// A move of the main line was refused, after so many that were not.
pub struct Stopped {
    pub error: PgnError,
    pub plies: usize,
    /// The refused move's place among the game's elements.
    pub element: usize,
}

struct Replay {
    /// `None` is English.
    alphabet: Option<Alphabet>,
    line: OpenLine,
    /// The lines that the present one is a variation of.
    outer: Vec<OpenLine>,
    plies: usize,
    /// The index of the element that is being played.
    element: usize,
    warnings: Vec<Warning>,
}

pub fn replay(
    game: &WrittenGame,
    start: Position,
    alphabet: Option<Alphabet>,
) -> Result<Replayed, Stopped> {
    // A set-up position often has a move number that the moves do not follow.
    let numbering = game.tag("FEN").is_none().then_some(0);
    let line = OpenLine::new(start, numbering);
    let mut replay =
        Replay { alphabet, line, outer: Vec::new(), plies: 0, element: 0, warnings: Vec::new() };
    for (index, &(ref element, line)) in game.elements.iter().enumerate() {
        replay.element = index;
        let precedes_move = || matches!(game.elements.get(index + 1), Some((Element::Move(_), _)));
        match element {
            Element::Open => replay.open(),
            Element::Close => replay.close(),
            _ if replay.line.is_cut => {}
            Element::Move(word) => replay.play(&game.text[word.clone()], line)?,
            Element::Dashes { .. } if replay.repeats_whites_number() && precedes_move() => {
                replay.label_side(Color::Black, line)
            }
            Element::Dashes { is_null_move: true } => replay.play(NULL_MOVE, line)?,
            Element::Dashes { is_null_move: false } => replay.dashes(line)?,
            Element::Comment(text) => replay.line.comment(&game.text[text.clone()]),
            Element::Glyph(glyph) => replay.line.glyph(*glyph),
            Element::EarlyGlyph(glyph) => replay.line.early_glyphs.push(*glyph),
            Element::Number(number) => replay.number(*number, line),
            Element::Ellipsis => replay.label_side(Color::Black, line),
        }
    }
    replay.check_number();
    replay.line.settle();
    let Replay { line, warnings, .. } = replay;
    Ok(Replayed { history: line.history, preface: line.intro, warnings })
}

impl Replay {
    fn position(&self) -> &Position {
        self.line.history.last_position()
    }

    fn open(&mut self) {
        let inner = self.line.variation();
        self.outer.push(std::mem::replace(&mut self.line, inner));
    }

    fn close(&mut self) {
        self.check_number();
        let Some(outer) = self.outer.pop() else { return };
        let inner = std::mem::replace(&mut self.line, outer);
        self.line.adopt(inner);
    }

    fn number(&mut self, number: u32, line: u64) {
        self.check_number();
        self.line.label = Some(MoveLabel { number: Some(number), side: Color::White, line });
    }

    fn label_side(&mut self, side: Color, line: u64) {
        self.line.label.get_or_insert(MoveLabel { number: None, side, line }).side = side;
    }

    /// As in `3. Bb5 {…} 3. — a6`, where the dash stands for a move that has been given.
    fn repeats_whites_number(&self) -> bool {
        self.line
            .label
            .is_some_and(|label| label.side == Color::White && self.line.plies_until(label) == -1)
    }

    /// Dashes after a number stand for a move. Elsewhere they may be punctuation.
    fn dashes(&mut self, line: u64) -> Result<(), Stopped> {
        if self.line.label.is_none() {
            self.label_side(!self.position().turn(), line);
            return Ok(());
        }
        self.play(NULL_MOVE, line)?;
        // On the main line, every null move is warned of anyway.
        let history = &self.line.history;
        if let Some((&position, _)) = history.step_to(history.plies().len())
            && !self.outer.is_empty()
            && !self.line.is_cut
        {
            self.warn(Warning::MissingMove { line, position: position.into() });
        }
        Ok(())
    }

    /// Uses up the label, which should have the number of the move that is due.
    fn check_number(&mut self) {
        let Some(MoveLabel { number: Some(found), line, .. }) = self.line.label.take() else {
            return;
        };
        let offset = i64::from(found) - i64::from(self.position().move_number());
        let usual = self.line.numbering.replace(offset).unwrap_or(offset);
        if offset != usual {
            let expected = (i64::from(found) - offset + usual).try_into().unwrap_or(0);
            self.warn(Warning::NumberJump { line, expected, found });
        }
    }

    fn play(&mut self, word: &str, line: u64) -> Result<(), Stopped> {
        match self.try_to_play(MoveWord::new(word, self.alphabet), line) {
            Ok(()) => {}
            Err(mut fault) if self.outer.is_empty() || fault == PgnFault::TooManyPlies => {
                let history = &self.line.history;
                if let PgnFault::BadMove { error: MoveError::Illegal(refusal), .. } = &mut fault {
                    *refusal = history.with_hindsight(*refusal);
                }
                let plies = history.plies().len();
                return Err(Stopped {
                    error: PgnError { line, fault },
                    plies,
                    element: self.element,
                });
            }
            Err(fault) => {
                (self.line.is_cut, self.line.label) = (true, None);
                self.line.early_glyphs.clear();
                self.warn(Warning::CutVariation(PgnError { line, fault }));
            }
        }
        Ok(())
    }

    fn try_to_play(&mut self, mut word: MoveWord, line: u64) -> Result<(), PgnFault> {
        if self.line.is_blank() {
            self.place_variation(&word, line);
        }
        if let Some(label) = self.line.label.filter(|label| label.side != self.position().turn()) {
            self.heed_side(label, &word)?;
        }
        self.check_number();
        let played = word.judge(self.position())?;
        if played.is_null()
            && self.outer.is_empty()
            && !self.warnings.iter().any(|warning| matches!(warning, Warning::NullMove { .. }))
        {
            self.warn(Warning::NullMove { line, position: Box::new(*self.position()) });
        }
        self.line.early_glyphs.append(&mut word.glyphs);
        self.push(played)
    }

    fn push(&mut self, played: Move) -> Result<(), PgnFault> {
        if self.plies >= MAX_PLIES {
            return Err(PgnFault::TooManyPlies);
        }
        self.plies += 1;
        self.line.push(played);
        Ok(())
    }

    /// A variation replaces the move before it. But books also put in brackets how the game might
    /// go on, what is threatened, or what could have been played earlier.
    fn place_variation(&mut self, first: &MoveWord, line: u64) {
        let (Some(outer), Some(usual)) = (self.outer.last(), self.line.anchor) else { return };
        let (label, next) = (self.line.label, outer.history.plies().len());
        let ahead = label.map_or(1, |label| self.line.plies_until(label));
        let named = usual.checked_add_signed(ahead.try_into().unwrap_or(isize::MAX));
        let Some(named) = named.filter(|&named| named != usual && named <= next + 1) else {
            return;
        };
        let start = *outer.history.position(named);
        let named_position = if named > next { start.after_passing() } else { Some(start) };
        let is_labelled_as_next = label.is_some() && named == next;
        let fits_named = named_position.is_some_and(|position| first.is_legal_in(&position));
        let fits_usual = first.is_legal_in(self.position());
        let is_moved =
            if is_labelled_as_next { fits_named || !fits_usual } else { fits_named && !fits_usual };
        if is_moved {
            (self.line.anchor, self.line.history) = (Some(named.min(next)), History::new(start));
            // It may have to repeat the last move.
            self.plies += usize::from(named >= next);
            if label.is_none() {
                self.warn(Warning::Continuation { line });
            }
        }
    }

    /// The label names the side that is not to move: either a move is left out, or it is wrong.
    fn heed_side(&mut self, label: MoveLabel, word: &MoveWord) -> Result<(), PgnFault> {
        let (position, line) = (*self.position(), label.line);
        let fits_turn = word.is_legal_in(&position);
        let may_skip = match self.line.numbering {
            Some(_) => self.line.plies_until(label) > 0,
            None => !fits_turn,
        };
        let passed = position.after_passing().filter(|_| may_skip);
        if passed.is_some_and(|passed| word.is_legal_in(&passed)) {
            self.warn(Warning::MissingMove { line, position: position.into() });
            let glyphs = std::mem::take(&mut self.line.early_glyphs);
            self.push(Move::NULL)?;
            self.line.early_glyphs = glyphs;
        } else if fits_turn {
            self.warn(Warning::OtherSide { line, position: position.into() });
        }
        Ok(())
    }

    fn warn(&mut self, warning: Warning) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }
}
