//! Moves in words, as a screen reader or a beginner needs them.

use super::ending::{claim_available, offer, outcome};

use super::words::{self, numbered, role, side};
use crate::game::{Game, History, Turned};
use crate::rules::{Move, Position};

/// The move just made, and whatever follows from it.
pub fn played(game: &Game) -> String {
    let history = game.history();
    let last = history.step_to(history.plies().len());
    let mut text = last.map(|(before, legal)| describe(before, legal)).unwrap_or_default();
    let sequel = match (game.outcome(), game.available_claim(), game.offer()) {
        (Some(ending), ..) => outcome(game.position(), ending),
        (_, Some(claim), _) => claim_available(game, claim),
        (.., Some(by)) => offer(by),
        _ => return text,
    };
    text.push(' ');
    text + &sequel
}

pub fn taken_back(game: &Game, turned: Turned) -> String {
    let position = game.position();
    let what = match turned {
        Turned::Move(legal) => numbered(position, legal),
        Turned::Ending(_) => "the result".to_owned(),
    };
    format!("Took back {what}. {} to move.{}", side(position.turn()), clock_state(game))
}

pub fn redone(game: &Game, turned: Turned) -> String {
    match turned {
        Turned::Move(_) => played(game) + clock_state(game),
        Turned::Ending(ending) => outcome(game.position(), ending),
    }
}

/// The end of a line, while looking through a game.
pub fn viewing(line: &History) -> String {
    match line.step_to(line.plies().len()) {
        Some((before, legal)) => {
            format!("Move {}: {}", before.move_number(), describe(before, legal))
        }
        None => "The starting position.".to_owned(),
    }
}

/// A sentence to add, if the game has a clock and that stands still.
pub(super) fn clock_state(game: &Game) -> &'static str {
    if game.clock().is_none() || game.is_clock_running() || game.outcome().is_some() {
        ""
    } else if game.friend().is_some() {
        " A game by link has no running clock."
    } else if game.history().plies().is_empty() {
        " The clock starts with the first move."
    } else {
        " The clock is paused."
    }
}

/// "White knight takes on f3, check."
pub(super) fn describe(position: &Position, legal: Move) -> String {
    let (facts, after) = (position.facts(legal), position.after(legal));
    let (mover, piece, to) = (side(facts.piece.color), role(facts.piece.role), facts.lands_on);
    let check = match (after.checkers().len(), after.is_checkmate()) {
        (0, _) => "",
        (_, true) => ", checkmate",
        (1, _) => ", check",
        _ => ", double check",
    };
    let promotion =
        legal.promotion.map(|new| format!(" and becomes a {}", role(new))).unwrap_or_default();
    match (facts.castling, facts.captured) {
        (Some(castling), _) => format!(
            "{mover} castles {}{check}. King and rook move as one: the king is now on {to}, the rook on {}.",
            words::wing(castling.wing),
            castling.rook_to
        ),
        (_, Some((_, passed))) if passed != to => format!(
            "{mover} pawn takes on {to} en passant{check}. The pawn on {passed} had just stepped two squares, and is taken as if it had stepped one."
        ),
        (_, Some(_)) => format!("{mover} {piece} takes on {to}{promotion}{check}."),
        (_, None) => format!("{mover} {piece} to {to}{promotion}{check}."),
    }
}
