//! Rebuilds a game from its fields, judging every move again.

use std::time::Duration;

use super::{Fields, VARIANTS, versions};
use crate::engine::Strength;
use crate::game::{
    Date, Details, Game, GameCopy, GameId, HalfPoints, Period, Plain, PreviousGame, Seat, Sent,
    TimeControl, Undone,
};
use crate::notation::{Named, fen};
use crate::record::RecordError::{self, Damaged};
use crate::record::{FOR_OPPONENT, VERSIONED, ending_code, handicap_code};
use crate::rules::{ByColor, Color, Position, Square, Variant};

/// Since version 3, a later release adds a field or a variant without raising the version. Only
/// the games that use it are then too new for this one.
#[rustfmt::skip]
const KNOWN_FIELDS: &[&str] = &[
    "game", "saved", "revision", "at", "id", "white", "black", "date", "tag", "preface", "variant",
    "fen", "moves", "times", "note", "line", "intro", "outro", "undone", "withdrawn", "owed", "clock",
    "spent", "offer", "end", "friend", "computer", "help", "match", "sent", "seen", "review",
    "chances", "grades", "finding", "touch-move", "touched", "for", "shown", "from",
    "rated", "matched", "fair", "lent", "after",
];

impl Fields<'_> {
    pub fn copy(&self, version: u32) -> Result<GameCopy, RecordError> {
        if version < VERSIONED {
            return self.unversioned(self.game()?);
        }
        let is_known = |(name, value): &(&str, String)| match *name {
            "variant" => variant(value).is_some(),
            "for" => value == FOR_OPPONENT,
            "fair" => handicap_code::read(value).is_some(),
            name => KNOWN_FIELDS.contains(&name),
        };
        if !self.0.iter().all(is_known) {
            return Err(RecordError::NewerVersion);
        }
        let mut game = self.game()?;
        game.sent = self.sent()?;
        game.keep_review(self.review(game.history().start()).ok_or(Damaged)?);
        let versions = self.optional("seen", versions::read)?.unwrap_or_default();
        Ok(GameCopy { game: game.into(), versions })
    }

    fn game(&self) -> Result<Game, RecordError> {
        let variant = self.get("variant").and_then(variant).unwrap_or(Variant::Standard);
        let start = self.optional("fen", |text| fen::read(text, variant).ok())?;
        let mut history = self.tree(start.unwrap_or_else(Position::standard)).ok_or(Damaged)?;
        let details = self.details()?;
        if details.fair.is_some_and(|handicap| handicap.array_behind(history.start()).is_none()) {
            return Err(Damaged);
        }
        let mut owed = self
            .optional("owed", read_numbers)?
            .unwrap_or_default()
            .into_iter()
            .map(Duration::from_millis);
        let undo = |_| Some(Undone { ply: history.pop()?, spent: owed.next().unwrap_or_default() });
        let undone = (0..self.number("undone")?).map(undo).collect::<Option<_>>().ok_or(Damaged)?;

        let mut game = Game::new(history, details, self.optional("clock", read_control)?);
        let offer = self.color("offer")?;
        let spent = Duration::from_millis(self.number("spent")?);
        game.restore(offer, self.optional("end", ending_code::read)?, spent);
        game.restore_redoable(undone, self.optional("withdrawn", ending_code::read)?);
        if let Some(square) = self.optional("touched", Square::parse)? {
            game.touch(square);
        }
        Ok(game)
    }

    fn details(&self) -> Result<Details, RecordError> {
        let plain = |name| Plain::new(self.get(name).unwrap_or(""));
        let tag = |(_, tag): &(&str, String)| {
            tag.split_once(':').map(|(name, value)| (Plain::new(name), Plain::new(value)))
        };
        let mut seats = ByColor::default();
        if let Some(friend) = self.color("friend")? {
            seats[friend] = Seat::Friend;
        } else if let Some((side, strength)) = self.computer()? {
            seats[side] = Seat::Computer(strength);
        }
        let [white, black] = self.counts("match")?.unwrap_or_default().map(HalfPoints);
        Ok(Details {
            seats,
            guarded: ByColor::from_fn(|color| {
                self.get("help").is_some_and(|sides| sides.contains(color.symbol()))
            }),
            fair: self.optional("fair", handicap_code::read)?,
            is_help_lent: self.get("lent").is_some(),
            touch_move: self.get("touch-move").is_some(),
            earlier: ByColor::new(white, black),
            previous: self.optional("after", read_previous)?,
            id: self.optional("id", read_id)?.ok_or(Damaged)?,
            branched_from: self.optional("from", read_id)?,
            is_shown: self.get("shown").is_some(),
            names: ByColor::new(plain("white"), plain("black")),
            date: self.optional("date", |text| match read_numbers(text)?[..] {
                [year @ ..=9999, month @ 1..=12, day @ 1..=31] => {
                    Some(Date { year: year as u32, month: month as u32, day: day as u32 })
                }
                _ => None,
            })?,
            tags: self
                .0
                .iter()
                .filter(|field| field.0 == "tag")
                .map(tag)
                .collect::<Option<_>>()
                .ok_or(Damaged)?,
            preface: plain("preface"),
        })
    }

    fn computer(&self) -> Result<Option<(Color, Strength)>, RecordError> {
        let matched = self.optional("matched", read_computer)?;
        let matched = matched.map(|(side, strength)| (side, Strength::Matched(strength.rating())));
        Ok(self
            .optional("computer", read_computer)?
            .or(self.optional("rated", read_computer)?)
            .or(matched))
    }

    fn sent(&self) -> Result<Option<Sent>, RecordError> {
        Ok(self.counts("sent")?.map(|[plies, is_over, offer]| Sent {
            plies: plies as usize,
            is_over: is_over > 0,
            offer: Color::ALL.into_iter().find(|by| by.pick(1, 2) == offer),
        }))
    }

    /// Versions 1 and 2 counted offers and refusals, and noted that count when a link went.
    fn unversioned(&self, mut game: Game) -> Result<GameCopy, RecordError> {
        let [_, remarks] = self.counts("marks")?.unwrap_or_default();
        // If the count has risen since, an offer has been made or the friend's has been refused.
        let offer_before = if game.offer().is_some() { None } else { game.friend() };
        game.sent = self.counts("sent")?.map(|[_, is_over, plies, remarks_sent]| Sent {
            plies: plies as usize,
            is_over: is_over > 0,
            offer: if remarks_sent == remarks { game.offer() } else { offer_before },
        });
        let offer_count = remarks.saturating_add(game.history().plies().len() as u32);
        Ok(GameCopy::unversioned(game, offer_count))
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>, RecordError> {
        self.optional(name, |text| Color::from_symbol(text.parse().ok()?))
    }

    /// A field of exactly so many small numbers.
    fn counts<const N: usize>(&self, name: &str) -> Result<Option<[u32; N]>, RecordError> {
        self.optional(name, |text| {
            let counts = text.split('.').map(|count| count.parse().ok());
            counts.collect::<Option<Vec<u32>>>()?.try_into().ok()
        })
    }

    /// The number in a field, or 0 if the field is absent.
    pub fn number(&self, name: &str) -> Result<u64, RecordError> {
        Ok(self.optional(name, |text| text.parse().ok())?.unwrap_or(0))
    }

    /// A field may be absent, but one that does not parse is damage.
    pub fn optional<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        self.get(name).map(|value| read(value).ok_or(Damaged)).transpose()
    }
}

fn read_id(hex: &str) -> Option<GameId> {
    u64::from_str_radix(hex, 16).ok().map(GameId)
}

fn read_previous(text: &str) -> Option<PreviousGame> {
    let same = text.strip_suffix(".same");
    Some(PreviousGame { id: read_id(same.unwrap_or(text))?, has_same_colors: same.is_some() })
}

fn read_computer(code: &str) -> Option<(Color, Strength)> {
    let (side, number) = code.split_at_checked(1)?;
    Some((Color::from_symbol(side.parse().ok()?)?, Strength::from_number(number.parse().ok()?)?))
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

pub fn read_numbers(text: &str) -> Option<Vec<u64>> {
    text.split_terminator('.').map(|value| value.parse().ok()).collect()
}

fn variant(code: &str) -> Option<Variant> {
    VARIANTS.iter().find(|(known, _)| *known == code).map(|&(_, variant)| variant)
}
