//! Draws the marks of a refusal, and an annotator's shapes, over the board. A square is 100 units wide.

use stylist::css;
use yew::prelude::*;

use crate::game::Shape;
use crate::page::board::outline::{self, circle, cross};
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
    let centre = |square: Square| outline::centre(square, *bottom);
    let pointer = |from, to| outline::pointer(from, to, *bottom);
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
