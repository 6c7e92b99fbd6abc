//! The parts of a game that change independently of each other.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use super::ReplicaId;
use crate::game::{Date, Game, GameResult, Glyph, Outcome, Plain, Ply, ReviewedMove, Seat};
use crate::rules::{ByColor, Color, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The main line, and how it ended.
    Moves,
    Offer,
    WhiteName,
    BlackName,
    Date,
    Tags,
    /// Who plays, and who has help, as this device sees it.
    Seats,
    Preface,
    Review,
    /// The words and glyphs on the main line's move with this index.
    Comment(usize),
    Variations(usize),
}

/// What a game holds in a part. A note includes what it hangs on, so it never moves to another move.
#[derive(PartialEq)]
pub(super) enum Content<'a> {
    Moves(Vec<(Move, Option<Duration>)>, Option<Outcome>),
    Offer(Color),
    Text(&'a Plain),
    Date(Date),
    Tags(&'a [(Plain, Plain)]),
    /// With who has help, and whether it is lent.
    Seats(ByColor<Seat>, ByColor<bool>, bool),
    Review(&'a [ReviewedMove]),
    Comment(Move, &'a [Glyph], &'a Plain),
    Variations(&'a Position, &'a [Vec<Ply>]),
}

impl Part {
    pub const OF_EVERY_GAME: [Part; 9] = [
        Part::Moves,
        Part::Offer,
        Part::WhiteName,
        Part::BlackName,
        Part::Date,
        Part::Tags,
        Part::Seats,
        Part::Preface,
        Part::Review,
    ];

    /// Each part in which a game may hold something.
    pub(super) fn of(game: &Game) -> impl Iterator<Item = Part> {
        let noted = game.history.plies.iter().enumerate().filter(|(_, ply)| ply.note.is_some());
        let notes = noted.flat_map(|(index, _)| [Part::Comment(index), Part::Variations(index)]);
        Part::OF_EVERY_GAME.into_iter().chain(notes)
    }

    pub(super) fn differing(one: &Game, other: &Game) -> impl Iterator<Item = Part> {
        let parts: BTreeSet<Part> = Part::of(one).chain(Part::of(other)).collect();
        parts.into_iter().filter(move |part| part.content(one) != part.content(other))
    }

    /// `None` if it is empty.
    pub(super) fn content(self, game: &Game) -> Option<Content<'_>> {
        let (details, plies) = (&game.details, &game.history.plies);
        let text = |text| Some(text).filter(|text: &&Plain| !text.is_empty()).map(Content::Text);
        match self {
            Part::Moves => (!plies.is_empty() || game.declared.is_some()).then(|| {
                let moves = plies.iter().map(|ply| (ply.played, ply.time_left));
                Content::Moves(moves.collect(), game.declared)
            }),
            Part::Offer => game.offer.map(Content::Offer),
            Part::WhiteName => text(&details.names[Color::White]),
            Part::BlackName => text(&details.names[Color::Black]),
            Part::Date => details.date.map(Content::Date),
            Part::Tags => (!details.tags.is_empty()).then(|| Content::Tags(&details.tags)),
            Part::Seats => ((details.seats, details.guarded) != Default::default())
                .then_some(Content::Seats(details.seats, details.guarded, details.is_help_lent)),
            Part::Preface => text(&details.preface),
            Part::Review => (!game.review.is_empty()).then(|| Content::Review(&game.review)),
            Part::Comment(index) => {
                let ply = plies.get(index)?;
                let note = ply.note.as_ref()?;
                (!note.glyphs.is_empty() || !note.comment.is_empty())
                    .then(|| Content::Comment(ply.played, &note.glyphs, &note.comment))
            }
            Part::Variations(index) => {
                let lines = Some(plies.get(index)?.variations()).filter(|lines| !lines.is_empty());
                Some(Content::Variations(game.history.position(index), lines?))
            }
        }
    }

    /// Makes this part of a game as it is in another. `None` if it is a note on a move that the
    /// game does not have. The moves themselves are not copied: the other parts hang on them.
    pub(super) fn copy(self, from: &Game, into: &mut Game) -> Option<()> {
        let (theirs, ours) = (&from.details, &mut into.details);
        let note_at =
            |index: usize| from.history.plies.get(index).and_then(|ply| ply.note.as_ref());
        match self {
            Part::Moves => return Some(()),
            Part::Offer => {
                into.offer = from.offer.filter(|_| into.outcome().is_none());
                return Some(());
            }
            Part::WhiteName => ours.names[Color::White] = theirs.names[Color::White].clone(),
            Part::BlackName => ours.names[Color::Black] = theirs.names[Color::Black].clone(),
            Part::Date => ours.date = theirs.date,
            Part::Tags => ours.tags = theirs.tags.clone(),
            Part::Seats => {
                if let Some(friend) = from.friend().filter(|_| into.friend().is_none()) {
                    into.seat_friend_at(friend);
                }
                (into.details.seats, into.details.guarded) = (theirs.seats, theirs.guarded);
                into.details.is_help_lent = theirs.is_help_lent;
            }
            Part::Preface => ours.preface = theirs.preface.clone(),
            Part::Review => into.review = from.review.clone(),
            Part::Comment(index) => {
                let words = note_at(index).map(|note| (note.glyphs.clone(), note.comment.clone()));
                if let Some(ply) = into.history.plies.get_mut(index) {
                    ply.annotate(|note| (note.glyphs, note.comment) = words.unwrap_or_default());
                }
            }
            Part::Variations(index) => {
                let lines = note_at(index).map(|note| note.variations.clone());
                if let Some(ply) = into.history.plies.get_mut(index) {
                    ply.annotate(|note| note.variations = lines.unwrap_or_default());
                }
            }
        }
        (self.content(into) == self.content(from)).then_some(())
    }
}

impl Content<'_> {
    /// If this differs from one release to the next, a known copy is merely taken for unknown.
    pub(super) fn fingerprint(&self) -> ReplicaId {
        let mut hasher = DefaultHasher::new();
        let code = |played: Move| [played.from, played.to].map(|square| square.index() as u8);
        match self {
            Content::Moves(moves, ending) => {
                moves.iter().for_each(|&(played, _)| hasher.write(&code(played)));
                hasher.write_u8(match ending.map(Outcome::result) {
                    None => 0,
                    Some(GameResult::Win(winner)) => winner.pick(1, 2),
                    Some(GameResult::Draw) => 3,
                });
            }
            Content::Text(text) => hasher.write(text.as_bytes()),
            Content::Date(Date { year, month, day }) => {
                hasher.write_u32(year * 10_000 + month * 100 + day)
            }
            Content::Tags(tags) => {
                tags.iter().for_each(|(_, value)| hasher.write(value.as_bytes()))
            }
            Content::Comment(_, glyphs, words) => {
                glyphs.iter().for_each(|glyph| hasher.write_u8(glyph.0));
                hasher.write(words.as_bytes());
            }
            Content::Variations(_, lines) => {
                let mut waiting: Vec<&Ply> = lines.iter().flatten().collect();
                while let Some(ply) = waiting.pop() {
                    hasher.write(&code(ply.played));
                    ply.note.iter().for_each(|note| hasher.write(note.comment.as_bytes()));
                    waiting.extend(ply.variations().iter().flatten());
                }
            }
            Content::Offer(_) | Content::Seats(..) | Content::Review(_) => {}
        }
        ReplicaId(hasher.finish() as u32)
    }
}
