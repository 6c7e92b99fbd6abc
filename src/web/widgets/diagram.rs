//! A board as a small still picture.

use stylist::css;
use yew::prelude::*;

use crate::notation::Named;
use crate::rules::{Board, Color, Square};

/// Its squares are `--square` wide.
pub fn diagram(board: &Board) -> Html {
    let style = css!(
        "display: grid;
        grid-template: repeat(8, var(--square, 0.5rem)) / repeat(8, var(--square, 0.5rem));"
    );
    let man = |square: Square| {
        let (column, row) = square.seen_by(Color::White);
        let place = format!("grid-area:{}/{}", row + 1, column + 1);
        board
            .piece_at(square)
            .map(|piece| html! { <i data-piece={piece.symbol().to_string()} style={place} /> })
    };
    html! { <span class={classes!("chequered", style)}>{ for board.occupied().into_iter().filter_map(man) }</span> }
}
