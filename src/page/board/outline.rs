//! Arrows and other marks as SVG paths, for the board and for its picture. A square is 100 units wide.

use crate::rules::{Color, Square};

pub fn centre(square: Square, bottom: Color) -> (i32, i32) {
    let (column, row) = square.seen_by(bottom);
    (i32::from(column) * 100 + 50, i32::from(row) * 100 + 50)
}

/// An arrow, or a ring if it ends where it starts.
pub fn pointer(from: Square, to: Square, bottom: Color) -> String {
    let (tail, tip) = (centre(from, bottom), centre(to, bottom));
    if from == to { circle(tail, 44) } else { arrow(tail, tip) }
}

pub fn circle((x, y): (i32, i32), radius: i32) -> String {
    let half = |to| format!("A{radius} {radius} 0 0 0 {to} {y}");
    format!("M{} {y}{}{}", x - radius, half(x + radius), half(x - radius))
}

pub fn cross((x, y): (i32, i32)) -> String {
    format!("M{x} {y}m-18-18l36 36m0-36l-36 36")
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
