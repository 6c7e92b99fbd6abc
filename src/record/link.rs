//! A game, a position, a set of exercises, its result or a player's progress in the fragment of a URL.

use std::time::Duration;

use super::exercises::link as set_link;
use super::fields::{Fields, Redo, Writer};
use super::homework::link as result_link;
use super::pgn::MAX_GAME_BYTES;
use super::progress::link as progress_link;
use super::{ADDRESSED, FOR_OPPONENT, RecordError, VERSION, percent, read_version};
use crate::game::{GameCopy, MAX_PLIES, Part};
use crate::learn::ExerciseSet;
use crate::notation::fen::{self, FenError};
use crate::rules::Position;

const CHECKSUM: &str = "&sum=";

/// What a fragment holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Linked {
    /// From another device of one's own, or to be shown.
    Game(GameCopy),
    /// From the opponent in a game by link.
    Reply(GameCopy),
    Position(Position),
    Set(ExerciseSet),
    /// Still unread, so that the page's first part can do without its reader.
    Progress(String),
    /// A text with the results of homework in it, unread too.
    Results(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Game(RecordError),
    Position(FenError),
}

/// A game or a set that no link may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Whom a game's link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Oneself,
    Opponent,
    Anybody,
}

/// The fragment, without its `#`.
pub fn write(copy: &GameCopy, audience: Audience, now: Duration) -> Result<String, TooLarge> {
    let (copy, address) = match audience {
        Audience::Oneself => (copy.clone(), ""),
        Audience::Opponent => (copy.for_opponent(now), FOR_OPPONENT),
        Audience::Anybody => (copy.for_anyone(now), ""),
    };
    let mut writer = Writer::default();
    writer.field("game", &VERSION.to_string());
    writer.field("for", address);
    writer.copy(&copy, Redo::Drop, now);
    let fragment = writer.finish();
    let fits = fragment.len() as u64 <= MAX_GAME_BYTES && copy.game.history().size().0 <= MAX_PLIES;
    fits.then_some(fragment).ok_or(TooLarge)
}

pub fn write_set(set: &ExerciseSet) -> Result<String, TooLarge> {
    Some(set_link::write(set)).filter(|text| text.len() as u64 <= MAX_GAME_BYTES).ok_or(TooLarge)
}

/// Reads a fragment, with or without its `#` and the address before it.
pub fn read(link: &str) -> Result<Linked, LinkError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim();
    match fragment.strip_prefix("fen=") {
        Some(encoded) => read_position(encoded),
        None if fragment.starts_with(set_link::PREFIX) => {
            read_set(up_to_checksum(fragment)).map(Linked::Set).map_err(LinkError::Game)
        }
        None if fragment.starts_with(progress_link::PREFIX) => {
            match fragment.len() as u64 <= MAX_GAME_BYTES {
                true => Ok(Linked::Progress(up_to_checksum(fragment).to_owned())),
                false => Err(LinkError::Game(RecordError::TooLarge)),
            }
        }
        None if fragment.starts_with(result_link::PREFIX) => {
            Ok(Linked::Results(fragment.to_owned()))
        }
        None => read_game(up_to_checksum(fragment)).map_err(LinkError::Game),
    }
}

/// What typed or pasted text holds, if it looks like a link or a bare FEN and not like PGN.
pub fn recognise(text: &str) -> Option<Result<Linked, LinkError>> {
    let text = text.trim();
    let first_word = text.split_whitespace().next()?;
    let fragment = first_word.split_once('#').map_or(first_word, |(_, fragment)| fragment);
    let is_address = first_word.starts_with("http") && first_word.len() == text.len();
    if result_link::is_in(text) {
        Some(Ok(Linked::Results(text.to_owned())))
    } else if text.contains('\n') || text.starts_with(['[', '{']) {
        None
    } else if ["game=", "fen=", set_link::PREFIX, progress_link::PREFIX]
        .iter()
        .any(|kind| fragment.starts_with(kind))
    {
        Some(read(text))
    } else if is_address && fen::read_any(text).is_ok() || first_word.contains("/analysis") {
        Some(fen::read_any(text).map(Linked::Position).map_err(LinkError::Position))
    } else if is_address {
        first_word.contains('#').then(|| read(text))
    } else {
        (first_word.split('/').count() > 3)
            .then(|| fen::read_any(text).map(Linked::Position).map_err(LinkError::Position))
    }
}

/// Chat programs take the full stop or the bracket after a link for a part of it.
fn up_to_checksum(fragment: &str) -> &str {
    let Some((fields, sum)) = fragment.split_once(CHECKSUM) else { return fragment };
    let digits = sum.find(|symbol: char| !symbol.is_ascii_alphanumeric()).unwrap_or(sum.len());
    &fragment[..fields.len() + CHECKSUM.len() + digits]
}

fn read_game(fragment: &str) -> Result<Linked, RecordError> {
    let first = fragment.split('&').next().unwrap_or("");
    let version = read_version(first.strip_prefix("game=").unwrap_or(""))?;
    if fragment.len() as u64 > MAX_GAME_BYTES {
        return Err(RecordError::TooLarge);
    }
    let fields = Fields::parse(fragment).ok_or(RecordError::Damaged)?;
    let copy = fields.copy(version)?;
    if copy.game.history().size().0 > MAX_PLIES {
        return Err(RecordError::TooLarge);
    }
    match fields.get("for") {
        Some(_) if copy.game.friend().is_none() => Err(RecordError::Damaged),
        Some(_) => Ok(Linked::Reply(copy)),
        None if version < ADDRESSED => Ok(unaddressed(copy)),
        None => Ok(Linked::Game(copy)),
    }
}

/// A link that left its player's hands was marked as sent, and had no version of its seats.
fn unaddressed(copy: GameCopy) -> Linked {
    match (copy.game.sent, copy.game.friend()) {
        _ if copy.versions.contains_key(&Part::Seats) => Linked::Game(copy),
        (None, _) => Linked::Game(copy),
        (Some(_), Some(_)) => Linked::Reply(copy),
        (Some(_), None) => Linked::Game(copy.for_anyone(Duration::ZERO)),
    }
}

fn read_set(fragment: &str) -> Result<ExerciseSet, RecordError> {
    if fragment.len() as u64 > MAX_GAME_BYTES {
        return Err(RecordError::TooLarge);
    }
    set_link::read(fragment)
}

/// Other sites write the spaces of a FEN as `+`.
fn read_position(encoded: &str) -> Result<Linked, LinkError> {
    let text = percent::decode(encoded).unwrap_or_default().replace('+', " ");
    let text = text.trim_end_matches(['.', ',', '!', '?', ':', ')', ']', '>', '\'', '"']);
    fen::read_any(text).map(Linked::Position).map_err(LinkError::Position)
}
