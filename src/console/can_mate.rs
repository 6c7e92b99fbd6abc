//! `arbiter can-mate`: the analysis that decides a flag fall, for a FEN a line.

use std::io::{self, Write};
use std::process::ExitCode;

use super::ConsoleError;
use super::input::{InputLine, piped_line};
use crate::notation::fen;
use crate::rules::{CanMate, Color};
use crate::text::{self, Language, say};

pub(super) fn run(language: &Language) -> Result<ExitCode, ConsoleError> {
    while let Some(line) = piped_line()? {
        let position = match line {
            InputLine::Text(line) => {
                fen::read_any(&line).map_err(|error| text::fen_error(language, error))
            }
            InputLine::TooLong => Err(say!(language, "console-line-too-long")),
        };
        let answer = match position {
            Ok(position) => Color::ALL.map(|color| word(position.can_mate(color))).join(" "),
            Err(reason) => format!("invalid {reason}"),
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn word(answer: CanMate) -> &'static str {
    match answer {
        CanMate::Yes => "yes",
        CanMate::No(_) => "no",
        CanMate::Unknown => "unknown",
    }
}
