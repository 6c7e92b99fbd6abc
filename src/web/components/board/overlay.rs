//! Draws the marks of a refusal, and an annotator's shapes, over the board. A square is 100 units wide.

use stylist::css;
use yew::prelude::*;

use crate::game::Shape;
use crate::play::Mark;
use crate::rules::{Color, Square};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marks: Vec<Mark>,
    pub shapes: Vec<Shape>,
    pub bottom: Color,
}

/// The message says the same in words, so screen readers skip this.
#[component]
pub fn Overlay(Props { marks, shapes, bottom }: &Props) -> Html {
    let style = css!(
        "position: absolute;
        inset: 0;
        z-index: 2;
        width: 100%;
        height: 100%;
        fill: none;
        stroke: var(--fault);
        stroke-width: 9;
        stroke-linecap: round;
        stroke-linejoin: round;
        filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1px #fff);
        pointer-events: none;

        [data-brush] { stroke: var(--brush); opacity: 0.85; }
        .suggestion { stroke: var(--guide); }
        .ring { stroke-width: 6; }
        .spot { stroke: var(--guide); stroke-width: 5; }"
    );
    let centre = |square: Square| {
        let (column, row) = square.seen_by(*bottom);
        (i32::from(column) * 100 + 50, i32::from(row) * 100 + 50)
    };
    let pointer = |from: Square, to: Square| {
        if from == to { circle(centre(from), 44) } else { arrow(centre(from), centre(to)) }
    };
    let shape = |&mark: &Mark| {
        let (class, outline) = match mark {
            Mark::Ring(square) => ("ring", circle(centre(square), 44)),
            Mark::Spot(square) => ("spot", circle(centre(square), 11)),
            Mark::Cross(square) => ("cross", cross(centre(square))),
            Mark::Arrow(from, to) => ("arrow", pointer(from, to)),
            Mark::Suggestion(from, to) => ("suggestion", pointer(from, to)),
        };
        html! { <path {class} d={outline} /> }
    };
    let drawing = |&Shape { from, to, brush }: &Shape| {
        html! { <path data-brush={brush.letter().to_string()} d={pointer(from, to)} /> }
    };
    html! {
        <svg class={classes!("marks", style)} viewBox="0 0 800 800" aria-hidden="true">
            { for shapes.iter().map(drawing).chain(marks.iter().map(shape)) }
        </svg>
    }
}

fn circle((x, y): (i32, i32), radius: i32) -> String {
    let half = |to| format!("A{radius} {radius} 0 0 0 {to} {y}");
    format!("M{} {y}{}{}", x - radius, half(x + radius), half(x - radius))
}

fn cross((x, y): (i32, i32)) -> String {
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
