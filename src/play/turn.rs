//! Whether the people at this screen may move now.

use super::cursor::Cursor;
use super::entry::{TouchRule, Turn};
use super::feedback::Refusable;
use super::{Feedback, Notice};
use crate::game::Game;
use crate::notation::Alphabet;

/// The limits that a game sets to a move from the position on show.
pub fn of<'a>(game: &'a Game, cursor: &'a Cursor, alphabet: Option<Alphabet>) -> Turn<'a> {
    let touch = match game.touched() {
        _ if is_exploring(game, cursor) => TouchRule::Off,
        Some(square) => TouchRule::Touched(square),
        None if game.details.touch_move => TouchRule::Untouched,
        None => TouchRule::Off,
    };
    Turn { line: cursor.line(game), alphabet, bar: ensure_playable(game, cursor).err(), touch }
}

/// A move would start or follow a variation, and leave the game as it is.
pub fn is_exploring(game: &Game, cursor: &Cursor) -> bool {
    cursor.is_looking_back() || game.outcome().is_some()
}

/// In the game, or in a variation.
fn ensure_playable(game: &Game, cursor: &Cursor) -> Refusable<()> {
    if !is_exploring(game, cursor) {
        return ensure_own_turn(game);
    }
    let is_final =
        !cursor.is_looking_back() && !game.invites_exploring() && game.unplayed().is_empty();
    let judged = if is_final { game.ensure_in_play() } else { game.ensure_past_is_open() };
    judged.map_err(|objection| Feedback::objection(game, objection))
}

pub fn ensure_own_turn(game: &Game) -> Refusable<()> {
    ensure_in_play(game)?;
    let turn = game.position().turn();
    let notice = match game.computer(turn) {
        Some(_) if game.is_paused() => Notice::ComputerWaitsForClock,
        Some(_) => Notice::ComputersTurn,
        None if game.is_here(turn) => return Ok(()),
        None => Notice::FriendsTurn(turn),
    };
    Err(notice.into())
}

pub fn ensure_in_play(game: &Game) -> Refusable<()> {
    game.ensure_in_play().map_err(|objection| Feedback::objection(game, objection))
}
