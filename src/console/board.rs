//! Draws the board with letters. Colour is always written; the stream drops it where unwanted.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use crate::notation::Named;
use crate::play::{BoardView, Table};
use crate::rules::{Color, Square, SquareSet};

const LIGHT: u8 = 137;
const DARK: u8 = 94;
const LAST_MOVE: u8 = 100;
const CHECK: u8 = 160;
const WHITE_INK: u8 = 231;
const BLACK_INK: u8 = 16;

pub fn draw(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let view = table.board_view();
    let rows = Square::rows(table.bottom());
    writeln!(out)?;
    for row in rows {
        write!(out, " {} ", row[0].rank().symbol())?;
        for square in row {
            let style = style(&view, square);
            write!(
                out,
                "{style} {} {style:#}",
                view.board.piece_at(square).map_or('.', Named::symbol)
            )?;
        }
        writeln!(out)?;
    }
    let files: String =
        rows[0].iter().flat_map(|square| [' ', square.file().symbol(), ' ']).collect();
    writeln!(out, "   {}\n", files.trim_end())
}

fn style(view: &BoardView, square: Square) -> Style {
    let paper = if view.check == Some(square) {
        CHECK
    } else if view.last_move.contains(square) {
        LAST_MOVE
    } else if SquareSet::LIGHT.contains(square) {
        LIGHT
    } else {
        DARK
    };
    let ink = match view.board.piece_at(square).map(|piece| piece.color) {
        Some(Color::White) => WHITE_INK,
        Some(Color::Black) => BLACK_INK,
        None => paper,
    };
    Ansi256Color(ink).on(Ansi256Color(paper)).bold()
}
