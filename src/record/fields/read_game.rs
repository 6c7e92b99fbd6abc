//! Rebuilds a game from its fields, judging every move again.

use std::time::Duration;

use super::Fields;
use crate::engine::Level;
use crate::game::{
    Date, Details, Game, GameId, HalfPoints, Period, Plain, Postmarks, Progress, Seat, TimeControl,
    Undone,
};
use crate::notation::{Named, fen};
use crate::record::ending_code;
use crate::rules::{ByColor, Color, Position, Variant};

impl Fields<'_> {
    pub fn game(&self) -> Option<Game> {
        let variant =
            if self.get("variant").is_some() { Variant::Chess960 } else { Variant::Standard };
        let start = self.optional("fen", |text| fen::read(text, variant).ok())?;
        let mut history = self.tree(start.unwrap_or_else(Position::standard))?;
        let details = self.details()?;
        let mut owed = self.numbers("owed")?.into_iter().map(Duration::from_millis);
        let undo = |_| Some(Undone { ply: history.pop()?, spent: owed.next().unwrap_or_default() });
        let undone = (0..self.number("undone")?).map(undo).collect::<Option<_>>()?;

        let mut game = Game::new(history, details, self.optional("clock", read_control)?);
        game.postmarks = self.postmarks()?;
        let offer = self.color("offer")?;
        let spent = Duration::from_millis(self.number("spent")?);
        game.restore(offer, self.optional("end", ending_code::read)?, spent);
        game.restore_redoable(undone, self.optional("withdrawn", ending_code::read)?);
        Some(game)
    }

    fn details(&self) -> Option<Details> {
        let plain = |name| Plain::new(self.get(name).unwrap_or(""));
        let tag = |(_, tag): &(&str, String)| {
            tag.split_once(':').map(|(name, value)| (Plain::new(name), Plain::new(value)))
        };
        let mut seats = ByColor::default();
        if let Some(friend) = self.color("friend")? {
            seats[friend] = Seat::Friend;
        } else if let Some(code) = self.get("computer") {
            let (side, level) = code.split_at_checked(1)?;
            seats[Color::from_symbol(side.parse().ok()?)?] =
                Seat::Computer(Level::new(level.parse().ok()?)?);
        }
        let [white, black] = self.counts("match")?.unwrap_or_default().map(HalfPoints);
        Some(Details {
            seats,
            helped: ByColor::from_fn(|color| {
                self.get("help").is_some_and(|sides| sides.contains(color.symbol()))
            }),
            earlier: ByColor::new(white, black),
            id: GameId(u64::from_str_radix(self.get("id")?, 16).ok()?),
            names: ByColor::new(plain("white"), plain("black")),
            date: self.optional("date", |text| match read_numbers(text)?[..] {
                [year @ ..=9999, month @ 1..=12, day @ 1..=31] => {
                    Some(Date { year: year as u32, month: month as u32, day: day as u32 })
                }
                _ => None,
            })?,
            tags: self.0.iter().filter(|field| field.0 == "tag").map(tag).collect::<Option<_>>()?,
            preface: plain("preface"),
        })
    }

    fn postmarks(&self) -> Option<Postmarks> {
        let [retractions, remarks] = self.counts("marks")?.unwrap_or_default();
        let sent = self.counts("sent")?.map(|[retractions, is_over, plies, remarks]| Progress {
            retractions,
            is_over: is_over > 0,
            plies: plies as usize,
            remarks,
        });
        Some(Postmarks { retractions, remarks, sent })
    }

    fn color(&self, name: &str) -> Option<Option<Color>> {
        self.optional(name, |text| Color::from_symbol(text.parse().ok()?))
    }

    /// A field of exactly so many small numbers.
    fn counts<const N: usize>(&self, name: &str) -> Option<Option<[u32; N]>> {
        self.optional(name, |text| {
            let counts = text.split('.').map(|count| count.parse().ok());
            counts.collect::<Option<Vec<u32>>>()?.try_into().ok()
        })
    }

    fn numbers(&self, name: &str) -> Option<Vec<u64>> {
        read_numbers(self.get(name).unwrap_or(""))
    }

    /// `Some(None)` for an absent field, and `None` for one that does not parse.
    fn optional<T>(&self, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
        self.get(name).map_or(Some(None), |value| read(value).map(Some))
    }
}

fn read_control(text: &str) -> Option<TimeControl> {
    let [white, black, increment, delay, moves, time] = read_numbers(text)?[..] else {
        return None;
    };
    let [white, black, increment, delay, time] =
        [white, black, increment, delay, time].map(Duration::from_millis);
    let second_period =
        (moves > 0).then_some(Period { after_moves: usize::try_from(moves).ok()?, time });
    Some(TimeControl { start: ByColor::new(white, black), increment, delay, second_period })
}

pub(super) fn read_numbers(text: &str) -> Option<Vec<u64>> {
    text.split_terminator('.').map(|value| value.parse().ok()).collect()
}
