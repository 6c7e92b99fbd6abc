//! `arbiter export`: writes the games of a file again, as standard PGN.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use super::{ConsoleError, complain, games};
use crate::record::pgn;
use crate::text::{self, Language};

pub(super) fn run(language: &Language, file: Option<&Path>) -> Result<ExitCode, ConsoleError> {
    let mut out = BufWriter::new(io::stdout().lock());
    let count = games::each(language, file, |number, read| {
        let Ok(read) = read.map_err(|error| complain(&error)) else { return Ok(()) };
        read.warnings
            .iter()
            .for_each(|warning| complain(&text::pgn_warning(language, number, warning)));
        out.write_all(pgn::write(&read.game).as_bytes())
    })?;
    count.finish(out.flush())
}
