//! A game or a position in the fragment of a URL.

use std::time::Duration;

use super::fields::{Fields, Redo, Writer};
use super::{RecordError, VERSION, check_version, percent};
use crate::game::Game;
use crate::notation::fen::{self, FenError};
use crate::rules::Position;

/// What a fragment holds.
#[derive(Debug, PartialEq)]
pub enum Linked {
    Game(Box<Game>),
    Position(Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Game(RecordError),
    Position(FenError),
}

/// The fragment, without its `#`.
pub fn write(game: &Game, now: Duration) -> String {
    let mut writer = Writer::default();
    writer.field("game", &VERSION.to_string());
    writer.game(game, Redo::Drop, now);
    writer.finish()
}

/// Reads a fragment, with or without its `#` and the address before it.
pub fn read(link: &str) -> Result<Linked, LinkError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim();
    match fragment.strip_prefix("fen=") {
        Some(encoded) => read_position(encoded).map(Linked::Position).map_err(LinkError::Position),
        None => read_game(fragment).map(|game| Linked::Game(Box::new(game))).map_err(LinkError::Game),
    }
}

/// Whether pasted text is a link, rather than a PGN or a FEN.
pub fn is_link(text: &str) -> bool {
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).trim();
    let is_one_line = !text.trim().contains('\n') && !text.trim().starts_with(['[', '{', '1']);
    is_one_line && (fragment.starts_with("game=") || fragment.starts_with("fen="))
}

fn read_game(fragment: &str) -> Result<Game, RecordError> {
    let first = fragment.split('&').next().unwrap_or("");
    check_version(first.strip_prefix("game=").unwrap_or(""))?;
    Fields::parse(fragment).and_then(|fields| fields.game()).ok_or(RecordError::Damaged)
}

/// Other sites write the spaces of a FEN as `+` or `_`.
fn read_position(encoded: &str) -> Result<Position, FenError> {
    let text = percent::decode(encoded).unwrap_or_default();
    let text: String = text.chars().map(|symbol| if matches!(symbol, '+' | '_') { ' ' } else { symbol }).collect();
    fen::read_any(&text)
}
