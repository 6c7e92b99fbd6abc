//! The words that sentences are built from.

use std::time::Duration;

use crate::engine::Level;
use crate::game::{Details, Game, HalfPoints, Seat};
use crate::notation::san;
use crate::rules::{Color, Move, Piece, Position, Role, Square, SquareSet, Wing};

/// The player: "White".
pub fn side(color: Color) -> &'static str {
    color.pick("White", "Black")
}

/// The adjective: "white".
pub fn color(color: Color) -> &'static str {
    color.pick("white", "black")
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// "white knight"
pub fn piece(piece: Piece) -> String {
    format!("{} {}", color(piece.color), role(piece.role))
}

pub fn wing(wing: Wing) -> &'static str {
    wing.pick("kingside", "queenside")
}

/// "knight", for whatever stands on a square.
pub fn role_on(position: &Position, square: Square) -> &'static str {
    position.board().role_at(square).map_or("piece", role)
}

/// "knight on f3"
pub fn man(position: &Position, square: Square) -> String {
    format!("{} on {square}", role_on(position, square))
}

/// "your knight on f3" or "the knight on f6", as said to the player to move.
pub fn whose_man(position: &Position, square: Square) -> String {
    let is_own = position.board().side(position.turn()).contains(square);
    format!("{} {}", if is_own { "your" } else { "the" }, man(position, square))
}

/// "the rook on e8 and the knight on f3"
pub fn men(position: &Position, squares: SquareSet) -> String {
    list(squares.into_iter().map(|square| format!("the {}", man(position, square))), "and")
}

/// "12... Nf6"
pub fn numbered(position: &Position, legal: Move) -> String {
    format!("{} {}", san::number(position), san::write(position, legal))
}

/// "b1 and g1"
pub fn squares(squares: SquareSet, conjunction: &str) -> String {
    list(squares.into_iter().map(|square| square.to_string()), conjunction)
}

/// "a, b and c"
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// "1 move", "2 moves"
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1:30:00", "4:59", and with tenths under ten seconds: "0:09.4".
pub fn clock_face(time: Duration) -> String {
    let total = time.as_secs();
    let (hours, minutes, seconds) = (total / 3600, total / 60 % 60, total % 60);
    match total {
        ..10 => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        10..3600 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "0", "½" or "2½"
pub fn points(HalfPoints(halves): HalfPoints) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

/// "Ann 1½, Ben ½"
pub fn match_score(game: &Game) -> String {
    let score = game.match_score();
    Color::ALL
        .map(|color| format!("{} {}", player(&game.details, color), points(score[color])))
        .join(", ")
}

/// A player's name, or their colour if they gave none.
pub fn player(details: &Details, color: Color) -> &str {
    match details.seats[color] {
        _ if !details.names[color].is_empty() => &details.names[color],
        Seat::Computer(strength) => level(strength),
        Seat::Here | Seat::Friend => side(color),
    }
}

pub fn level(level: Level) -> &'static str {
    ["Beginner", "Learner", "Casual", "Club player", "Strong", "Expert"]
        [usize::from(level.number() - 1)]
}
