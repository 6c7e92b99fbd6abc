//! Goes through the games of a PGN file of any size, for the commands that do so.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

use super::progress::Progress;
use super::{Failure, complain, files};
use crate::record::pgn::{ReadGame, Reader};
use crate::text;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub games: usize,
    pub refused: usize,
}

impl Tally {
    /// The exit code, after the last output. A reader who has seen enough, as `head` has, does
    /// not make a refused game good.
    pub fn finish(self, written: io::Result<()>) -> Result<ExitCode, Failure> {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(if self.refused == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
        }
    }
}

/// Hands over each game with its number, or the sentence that says why it is refused.
pub(super) fn each(
    file: Option<&Path>,
    mut visit: impl FnMut(usize, Result<ReadGame, String>) -> io::Result<()>,
) -> Result<Tally, Failure> {
    let path = file.unwrap_or(Path::new("-"));
    let unreadable = |error| Failure::Refused(text::console::cannot_read(path, &error));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let (failure, mut tally) = (Cell::new(None), Tally::default());
    let (progress, is_watched) = (Progress::start(), io::stdout().is_terminal());
    for read in Reader::new(files::chunks(source, &failure)) {
        tally.games += 1;
        tally.refused += usize::from(read.is_err());
        // Games that scroll past show the progress themselves.
        if !is_watched {
            progress.show(|| text::console::games_read(tally.games));
        }
        if !read.as_ref().is_ok_and(|read| read.warnings.is_empty()) {
            progress.clear();
        }
        let written =
            visit(tally.games, read.map_err(|error| text::pgn_error(tally.games, &error)));
        if written.is_err() {
            return tally.finish(written).map(|_| tally);
        }
    }
    progress.clear();
    failure.take().map_or(Ok(()), |error| Err(unreadable(error)))?;
    if tally.games == 0 {
        complain(text::console::NO_GAMES);
    }
    Ok(tally)
}
