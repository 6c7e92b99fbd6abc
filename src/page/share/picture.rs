//! The board as an SVG image that stands alone, with the page's own colours, pieces and arrows.

use std::fmt::Write;

use crate::game::Shape;
use crate::notation::Named;
use crate::page::board::outline;
use crate::page::settings::Scheme;
use crate::page::table::Table;
use crate::play::Mark;
use crate::rules::{Color, Piece, Square};

/// In pixels. It is sharp on a slide, and on paper at the width of a column.
pub const PICTURE_SIZE: u32 = 1320;
const THEME: &str = include_str!("../../../static/styles/theme.css");
const PIECES: &str = include_str!("../../../static/styles/pieces.css");
/// From left to right in the picture of the pieces.
const SPRITE_ORDER: &str = "PNBRQK";

/// The board is 800 units wide, and its coordinates stand in a margin of 40.
pub(super) fn svg(table: &Table, scheme: Scheme) -> String {
    let (board, bottom, scheme) = (table.board().board, table.bottom(), scheme.code());
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{PICTURE_SIZE}' height='{PICTURE_SIZE}' \
             viewBox='-40 -40 880 880' data-scheme='{scheme}'>\
             <style><![CDATA[{THEME}]]></style><defs>{}</defs>\
             <path d='M-40-40h880v880H-40z' fill='#fff'/>",
        sprite()
    );
    for (row, squares) in Square::rows(bottom).into_iter().enumerate() {
        for (column, square) in squares.into_iter().enumerate() {
            let (x, y) = (column * 100, row * 100);
            let shade = if (row + column) % 2 == 0 { "light" } else { "dark" };
            _ = write!(
                svg,
                "<path d='M{x} {y}h100v100h-100z' style='fill:var(--{shade}-square)'/>"
            );
            svg.extend(board.piece_at(square).map(|piece| man(piece, x, y)));
        }
    }
    svg + &coordinates(bottom) + &arrows(table) + "</svg>"
}

/// The annotator's drawings, and the arrows of a hint, a threat or the analysis.
fn arrows(table: &Table) -> String {
    let path = |from, to| outline::pointer(from, to, table.bottom());
    let drawn = table.shapes().into_iter().map(|Shape { from, to, brush }| {
        let (d, letter) = (path(from, to), brush.letter());
        format!("<path d='{d}' data-brush='{letter}' style='stroke:var(--brush)'/>")
    });
    let marked = table.marks().into_iter().filter_map(|mark| {
        let (d, colour) = match mark {
            Mark::Arrow(from, to) => (path(from, to), "fault"),
            Mark::Suggestion(from, to) => (path(from, to), "guide"),
            _ => return None,
        };
        Some(format!("<path d='{d}' style='stroke:var(--{colour})'/>"))
    });
    format!(
        "<g fill='none' stroke-width='9' stroke-linecap='round' stroke-linejoin='round'>{}</g>",
        drawn.chain(marked).collect::<String>()
    )
}

/// The image in the style sheet's `data:` address.
fn sprite() -> String {
    let inside = PIECES.split_once("<svg").and_then(|(_, rest)| rest.split_once("</svg>"));
    let inside = inside.unwrap_or_default().0.replace('\\', "").replace("%23", "#");
    format!("<svg id='pieces' width='600' height='200'{inside}</svg>")
}

fn man(piece: Piece, x: usize, y: usize) -> String {
    let left = SPRITE_ORDER.find(piece.role.symbol()).unwrap_or(0) * 100;
    let top = piece.color.pick(0, 100);
    format!(
        "<svg x='{x}' y='{y}' width='100' height='100' viewBox='{left} {top} 100 100'>\
         <use href='#pieces'/></svg>"
    )
}

fn coordinates(bottom: Color) -> String {
    let (rows, mut labels) = (Square::rows(bottom), String::new());
    for (index, middle) in (0..8).map(|index| (index, index * 100 + 50)) {
        let (rank, file) = (rows[index][0].rank().symbol(), rows[0][index].file().symbol());
        _ = write!(labels, "<text x='-20' y='{}'>{rank}</text>", middle + 9);
        _ = write!(labels, "<text x='{middle}' y='828'>{file}</text>");
    }
    format!(
        "<path d='M0 0h800v800H0z' fill='none' stroke='#29241d' stroke-width='2'/>\
         <g fill='#29241d' font-size='26' text-anchor='middle'>{labels}</g>"
    )
}
