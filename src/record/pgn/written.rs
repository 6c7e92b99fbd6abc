//! A game as it was written: plain data with line numbers, before any rule is consulted.

use std::ops::Range;

use super::{PgnError, PgnFault};
use crate::game::{GameResult, Glyph, Plain};
use crate::notation::san::NULL_MOVE;
use crate::rules::Color;

#[derive(Default)]
pub struct WrittenGame {
    pub tags: Vec<Tag>,
    pub elements: Vec<(Element, u64)>,
    /// One buffer holds all words and comments, so that reading a move allocates nothing.
    pub text: String,
    pub termination: Option<Termination>,
    /// The first fault in its form. Nothing after that is kept.
    pub error: Option<PgnError>,
}

pub struct Tag {
    pub name: Plain,
    pub value: Plain,
    pub line: u64,
}

pub enum Element {
    Move(Range<usize>),
    Comment(Range<usize>),
    Number(u32),
    /// The dots that mark a move as Black's.
    Ellipsis,
    /// `--` is a null move. Other dashes may be one, or stand for the dots, or mean nothing.
    Dashes {
        is_null_move: bool,
    },
    Glyph(Glyph),
    /// One that is written before its move, such as "better is".
    EarlyGlyph(Glyph),
    Open,
    Close,
}

#[derive(Clone, Copy)]
pub enum Termination {
    GameResult(GameResult),
    /// "Resigns", said of the side to move unless one is named.
    Resigns(Option<Color>),
}

impl WrittenGame {
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| *tag.name == *name)
    }

    pub fn push(&mut self, element: Element, line: u64) {
        if self.error.is_none() {
            self.elements.push((element, line));
        }
    }

    pub fn push_text(&mut self, element: fn(Range<usize>) -> Element, text: &str, line: u64) {
        if self.error.is_none() {
            let start = self.text.len();
            self.text.push_str(text);
            self.push(element(start..self.text.len()), line);
        }
    }

    pub fn fail(&mut self, fault: PgnFault, line: u64) {
        self.error.get_or_insert(PgnError { line, fault });
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.elements.iter().filter_map(|(element, _)| {
            if let Element::Move(word) = element { self.text.get(word.clone()) } else { None }
        })
    }

    /// The moves outside all brackets, each with its place among the elements.
    pub fn main_line(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut depth = 0_usize;
        self.elements.iter().enumerate().filter_map(move |(index, (element, _))| {
            match element {
                Element::Open => depth += 1,
                Element::Close => depth = depth.saturating_sub(1),
                Element::Move(word) if depth == 0 => {
                    return Some((index, self.text.get(word.clone())?));
                }
                Element::Dashes { is_null_move: true } if depth == 0 => {
                    return Some((index, NULL_MOVE));
                }
                _ => {}
            }
            None
        })
    }
}
