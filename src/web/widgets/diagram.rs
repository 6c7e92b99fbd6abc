//! A board as a small still picture.

use stylist::css;
use yew::prelude::*;

use super::Icon;
use crate::notation::Named;
use crate::rules::{Board, Color, Square, SquareSet};

/// Its squares are `--square` wide.
pub fn diagram(board: &Board) -> Html {
    starred_diagram(board, SquareSet::EMPTY)
}

/// With the stars of a lesson.
pub fn starred_diagram(board: &Board, stars: SquareSet) -> Html {
    let style = css!(
        "display: grid;
        grid-template: repeat(8, var(--square, 0.5rem)) / repeat(8, var(--square, 0.5rem));
        b { display: grid; place-items: center; color: #000; }
        b svg { width: 80%; height: 80%; fill: var(--star, #ffd23f); stroke-width: 1.2; }"
    );
    let place = |square: Square| {
        let (column, row) = square.seen_by(Color::White);
        format!("grid-area:{}/{}", row + 1, column + 1)
    };
    let man = |square| {
        let piece = board.piece_at(square)?;
        Some(html! { <i data-piece={piece.symbol().to_string()} style={place(square)} /> })
    };
    let star = |square| html! { <b style={place(square)}>{ Icon::STAR.draw() }</b> };
    let men = board.occupied().into_iter().filter_map(man);
    html! { <span class={classes!("chequered", style)}>{ for stars.into_iter().map(star).chain(men) }</span> }
}
