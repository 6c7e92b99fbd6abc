//! Draws the marks of a refusal over the board. A square is 100 units wide.

use yew::prelude::*;

use crate::play::Mark;
use crate::rules::{Color, Square};
use crate::web::components::markup::tag;

/// The message says the same in words, so screen readers skip this.
pub fn overlay(marks: &[Mark], bottom: Color) -> Html {
    if marks.is_empty() {
        return Html::default();
    }
    let centre = |square: Square| {
        let (column, row) = square.seen_by(bottom);
        (i32::from(column) * 100 + 50, i32::from(row) * 100 + 50)
    };
    let shape = |mark: &Mark| {
        let (class, start, outline) = match *mark {
            Mark::Ring(square) => {
                ("ring", square, "m-44 0a44 44 0 1 0 88 0a44 44 0 1 0-88 0".to_owned())
            }
            Mark::Cross(square) => ("cross", square, "m-18-18l36 36m0-36l-36 36".to_owned()),
            Mark::Spot(square) => {
                ("spot", square, "m-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0".to_owned())
            }
            Mark::Arrow(from, to) => ("arrow", from, arrow(centre(from), centre(to))),
        };
        let (x, y) = centre(start);
        tag("path", &["class", "d"], &[class, &format!("M{x} {y}{outline}")], Vec::new()).into()
    };
    let shapes = marks.iter().map(shape).collect();
    tag("svg", &["class", "viewBox", "aria-hidden"], &["marks", "0 0 800 800", "true"], shapes)
        .into()
}

/// A shaft that stops short of both centres, and two barbs.
fn arrow(from: (i32, i32), to: (i32, i32)) -> String {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let length = (x * x + y * y).isqrt().max(1);
    // A point so far along the arrow, and so far to its side.
    let point = |along: i32, aside: i32| {
        format!(
            "{} {}",
            from.0 + (x * along - y * aside) / length,
            from.1 + (y * along + x * aside) / length
        )
    };
    let (tail, tip) = (point(28, 0), point(length - 14, 0));
    format!("M{tail}L{tip}M{}L{tip}L{}", point(length - 38, 20), point(length - 38, -20))
}
