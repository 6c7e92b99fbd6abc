//! Trying other moves, and writing on a game.

use super::announce::{describe, viewing};
use super::ending::outcome;
use super::words::{count, list, numbered};
use crate::game::{Brush, History, Plain, Shape};
use crate::notation::san;
use crate::rules::{Move, Position};

/// A move that was played while looking through the game.
pub fn explored(line: &History, is_variation: bool) -> String {
    let Some((before, legal)) = line.step_to(line.plies().len()).filter(|_| is_variation) else {
        return viewing(line);
    };
    let ending = line.ruling().map(|ending| format!(" {}", outcome(line.last_position(), ending)));
    format!("In this variation: {}{}", describe(before, legal), ending.unwrap_or_default())
}

/// A sentence to add where the game forks. The numbers are those that `line` takes.
pub fn choices(position: &Position, moves: &[Move]) -> String {
    let named = (1..)
        .zip(moves)
        .map(|(number, &legal)| format!("{} (line {number})", san::write(position, legal)));
    format!(" Next comes {}.", list(named, "or"))
}

pub fn replaced(line: &History, kept: usize, dropped: usize) -> String {
    let now = line.step_to(line.plies().len()).map(|(before, legal)| numbered(before, legal));
    let later = match dropped {
        0 => "Every later move is kept.".to_owned(),
        _ => format!(
            "{} kept, and {dropped} not: the old line stands beside it as a variation.",
            count(kept, "later move")
        ),
    };
    format!("The move is now {}. {later}", now.unwrap_or_default())
}

pub fn nothing_played(position: &Position, word: &str, reason: &str) -> String {
    format!(
        "Nothing was played. At {} {}: {reason}",
        san::number(position),
        Plain::excerpt(word, 20)
    )
}

pub fn drawn(Shape { from, to, brush }: Shape, is_there: bool) -> String {
    let shape =
        if from == to { format!("circle on {from}") } else { format!("arrow from {from} to {to}") };
    format!(
        "The {} {shape} is {}.",
        self::brush(brush),
        if is_there { "drawn" } else { "rubbed out" }
    )
}

pub fn brush(brush: Brush) -> &'static str {
    match brush {
        Brush::Green => "green",
        Brush::Red => "red",
        Brush::Blue => "blue",
        Brush::Yellow => "yellow",
    }
}
