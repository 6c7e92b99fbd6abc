//! Goes through the games of a PGN file of any size, for the commands that do so.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

use super::file_errors::cannot_read;
use super::progress::ProgressReport;
use super::{ConsoleError, complain, files};
use crate::record::pgn::{ReadGame, Reader};
use crate::text::{self, Language, say};

#[derive(Clone, Copy, Default)]
pub(super) struct GameCount {
    pub games: usize,
    pub refused: usize,
}

impl GameCount {
    /// The exit code, after the last output. A reader who has seen enough, as `head` has, does
    /// not make a refused game good.
    pub fn finish(self, written: io::Result<()>) -> Result<ExitCode, ConsoleError> {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(if self.refused == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
        }
    }
}

/// Hands over each game with its number, or the sentence that says why it is refused.
pub(super) fn each(
    language: &Language,
    file: Option<&Path>,
    mut visit: impl FnMut(usize, Result<ReadGame, String>) -> io::Result<()>,
) -> Result<GameCount, ConsoleError> {
    let path = file.unwrap_or(Path::new("-"));
    let unreadable = |error| ConsoleError::Refused(cannot_read(language, path, &error));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let (failure, mut count) = (Cell::new(None), GameCount::default());
    let (progress, is_watched) = (ProgressReport::start(), io::stdout().is_terminal());
    let mut reader = Reader::new(files::chunks(source, &failure));
    while let Some(mut read) = reader.next() {
        if let Ok(read) = &mut read {
            read.warnings.extend(reader.take_file_warning());
        }
        count.games += 1;
        count.refused += usize::from(read.is_err());
        // Games that scroll past show the progress themselves.
        if !is_watched {
            progress.show(|| say!(language, "progress-games", count = count.games));
        }
        if !read.as_ref().is_ok_and(|read| read.warnings.is_empty()) {
            progress.clear();
        }
        let written = visit(
            count.games,
            read.map_err(|error| text::pgn_error(language, count.games, &error)),
        );
        if written.is_err() {
            return count.finish(written).map(|_| count);
        }
    }
    progress.clear();
    if let Some(warning) = reader.take_file_warning() {
        complain(&text::pgn_warning(language, count.games, &warning));
    }
    failure.take().map_or(Ok(()), |error| Err(unreadable(error)))?;
    if count.games == 0 {
        complain(&say!(language, "check-empty"));
    }
    Ok(count)
}
