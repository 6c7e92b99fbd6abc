//! What is known of a game besides its moves.

use std::fmt::{self, Display, Formatter};
use std::ops::Deref;

use super::{HalfPoints, Handicap, PreviousGame, Seat};
use crate::rules::ByColor;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub id: GameId,
    /// The first game of those that this one has branched off.
    pub branched_from: Option<GameId>,
    /// Somebody else's game, which only its author changes.
    pub is_shown: bool,
    /// Empty where a player has given no name.
    pub names: ByColor<Plain>,
    pub seats: ByColor<Seat>,
    /// Who has hints at hand, and is warned of a blunder.
    pub guarded: ByColor<bool>,
    /// The handicap of this game, if it belongs to a fair match. It never changes.
    pub fair: Option<Handicap>,
    /// The receiver's help came with the handicap, and goes with it.
    pub is_help_lent: bool,
    /// A piece that is touched must move (Article 4).
    pub touch_move: bool,
    /// What the players scored in the earlier games of their match.
    pub earlier: ByColor<HalfPoints>,
    /// The game before this one in their match.
    pub previous: Option<PreviousGame>,
    pub date: Option<Date>,
    /// Further facts from a record, by name: the event, the ratings.
    pub tags: Vec<(Plain, Plain)>,
    /// A comment before the first move.
    pub preface: Plain,
}

/// Travels with a game, so that it is recognised when it comes back in a link.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct GameId(pub u64);

/// They keep a link short, and one player's games apart.
const DRAWN_BITS: u32 = 40;

impl GameId {
    pub fn drawn_by(random: u64) -> GameId {
        GameId(random >> (u64::BITS - DRAWN_BITS))
    }

    /// An imported game is known by a hash of its text instead, which takes all 64 bits.
    pub fn is_drawn(self) -> bool {
        self.0 >> DRAWN_BITS == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// `None` if the calendar has no such day.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Date> {
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        (1..=days).contains(&day).then_some(Date { year, month, day })
    }
}

/// Text from outside that is safe to show anywhere: one line, single spaces, and none of the
/// characters that steer a terminal or reverse the text around them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plain(String);

impl Plain {
    pub fn new(text: &str) -> Plain {
        let mut plain = Plain::default();
        plain.append(text);
        plain
    }

    /// The start of a text that may be of any length.
    pub fn excerpt(text: &str, max_chars: usize) -> Plain {
        match text.char_indices().nth(max_chars) {
            Some((end, _)) => Plain(Plain::new(&text[..end]).0 + "…"),
            None => Plain::new(text),
        }
    }

    pub fn append(&mut self, text: &str) {
        let is_gap = |symbol: char| {
            symbol.is_whitespace()
                || symbol.is_control()
                || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
        };
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            if !self.0.is_empty() {
                self.0.push(' ');
            }
            self.0.push_str(word);
        }
    }
}

impl Deref for Plain {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Display for Plain {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Details {
    /// The same for a game and for all that have branched off it.
    pub fn family(&self) -> GameId {
        self.branched_from.unwrap_or(self.id)
    }

    /// As PGN writes it, with `??` for what is not known.
    pub fn written_date(&self) -> Option<String> {
        match self.date {
            Some(Date { year, month, day }) => Some(format!("{year:04}.{month:02}.{day:02}")),
            None => self.tag("Date").map(str::to_owned),
        }
    }

    /// An empty value removes the tag.
    pub fn set_tag(&mut self, name: &str, value: Plain) {
        self.tags.retain(|(tag, _)| **tag != *name);
        self.tags.extend((!value.is_empty()).then(|| (Plain::new(name), value)));
    }
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| **tag == *name).map(|(_, value)| &**value)
    }
}
