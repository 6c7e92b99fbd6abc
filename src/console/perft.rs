//! `arbiter perft`: counts the lines of play of a given length.

use std::io::{self, Write};
use std::process::ExitCode;

use super::ConsoleError;
use super::progress::ProgressReport;
use crate::notation::fen;
use crate::rules::{Move, Position, Variant};
use crate::text::{self, Language, say};

pub(super) fn run(
    language: &Language,
    depth: u8,
    fen: Option<&str>,
    is_chess960: bool,
) -> Result<ExitCode, ConsoleError> {
    let variant = if is_chess960 { Variant::Chess960 } else { Variant::Standard };
    let position = fen.map_or(Ok(Position::standard()), |fen| fen::read(fen, variant));
    let position =
        position.map_err(|error| ConsoleError::Refused(text::fen_error(language, error)))?;
    writeln!(io::stdout(), "{}", count(language, &position, depth))?;
    Ok(ExitCode::SUCCESS)
}

fn count(language: &Language, position: &Position, depth: u8) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return position.perft(depth) };
    let (moves, progress) = (position.legal_moves(), ProgressReport::start());
    let count_after = |(done, &legal): (usize, &Move)| {
        progress.show(|| say!(language, "progress-moves", done = done, total = moves.len()));
        position.after(legal).perft(rest)
    };
    moves.iter().enumerate().map(count_after).sum()
}
