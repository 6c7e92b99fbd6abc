//! Answers to a player's questions about the board.

use std::time::Duration;

use super::words::{self, clock_face, color, list, man, piece, role, side, squares};
use crate::game::{Clock, History};
use crate::notation::san;
use crate::rules::{Board, Color, Move, Position, Role, Square, SquareSet};

/// Where a piece that is able to move may go.
pub fn destinations(position: &Position, from: Square) -> String {
    let options = position.destinations(from).into_iter().map(|to| {
        let facts = position.facts(Move::new(from, to));
        match (facts.castling, facts.captured) {
            (Some(castling), _) => {
                format!("{} (castling {})", castling.king_to, words::wing(castling.wing))
            }
            (_, Some((victim, _))) => format!("{to} (taking a {})", role(victim)),
            _ => to.to_string(),
        }
    });
    format!("Your {} can go to {}.", man(position, from), list(options, "or"))
}

pub fn all_moves(position: &Position) -> String {
    let moves = position.legal_moves().into_iter().map(|legal| san::write(position, legal));
    match list(moves, "or") {
        moves if moves.is_empty() => format!("{} has no legal move.", side(position.turn())),
        moves => format!("{} can play {moves}.", side(position.turn())),
    }
}

/// Where the pieces of the given colours and kinds stand.
pub fn whereabouts(position: &Position, colors: &[Color], roles: &[Role]) -> String {
    let sentence = |&owner: &Color| {
        let group = |&kind: &Role| {
            let places = position.board().pieces(kind.of(owner));
            let plural = if places.has_several() { "s" } else { "" };
            (!places.is_empty())
                .then(|| format!("{}{plural} on {}", role(kind), squares(places, "and")))
        };
        let groups: Vec<String> = roles.iter().filter_map(group).collect();
        if groups.is_empty() {
            format!("No {} {}.", color(owner), roles.first().map_or("piece", |&kind| role(kind)))
        } else {
            format!("{}: {}.", side(owner), groups.join("; "))
        }
    };
    colors.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

pub fn position(position: &Position) -> String {
    let check = if position.is_check() { ", in check" } else { "" };
    format!(
        "{} {} to move{check}.",
        whereabouts(position, &Color::ALL, &Role::ALL),
        side(position.turn())
    )
}

/// Reads out a rank, a file or a single square.
pub fn men_on(board: &Board, line: SquareSet) -> String {
    let men = line
        .into_iter()
        .filter_map(|square| Some(format!("{} on {square}", piece(board.piece_at(square)?))));
    match (list(men, "and"), line.first(), line.last()) {
        (men, ..) if !men.is_empty() => words::capitalised(men) + ".",
        (_, Some(first), Some(last)) if first != last => {
            format!("There is no piece from {first} to {last}.")
        }
        _ => format!("There is no piece on {}.", squares(line, "or")),
    }
}

pub fn history(history: &History) -> String {
    san::line(history.start(), history.plies().iter().map(|ply| ply.played))
}

pub fn clocks(clock: Clock, now: Duration) -> String {
    let face = |color| clock_face(clock.left(color, now));
    let state = if clock.is_running() { "" } else { ", not running" };
    format!("White {}, Black {}{state}.", face(Color::White), face(Color::Black))
}
