//! `arbiter check`: replays the games of a PGN file of any size.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::json;

use super::{Failure, complain, files};
use crate::game::{Game, Ground, Outcome};
use crate::notation::fen;
use crate::record::pgn::Reader;
use crate::text;

pub(super) fn run(file: Option<&Path>, as_json: bool) -> Result<ExitCode, Failure> {
    let path = file.unwrap_or(Path::new("-"));
    let unreadable = |error| Failure::Refused(text::console::cannot_read(path, &error));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let failure = Cell::new(None);
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut games, mut refused) = (0, 0);

    for read in Reader::new(files::chunks(source, &failure)) {
        games += 1;
        refused += usize::from(read.is_err());
        match read {
            Ok(read) => {
                let plies = read.game.history().plies().len();
                let (fen, status) = (fen::write(read.game.position()), status(&read.game));
                if as_json {
                    writeln!(
                        out,
                        "{}",
                        json!({ "game": games, "plies": plies, "fen": fen, "status": status })
                    )
                } else {
                    writeln!(out, "{}", text::console::checked(games, plies, status, &fen))
                }
            }
            Err(error) if as_json => writeln!(
                out,
                "{}",
                json!({ "game": games, "error": text::pgn_error(games, &error) })
            ),
            Err(error) => writeln!(out, "{}", text::pgn_error(games, &error)),
        }?;
    }
    if let Some(error) = failure.take() {
        return Err(unreadable(error));
    }
    if games == 0 {
        complain(text::console::NO_GAMES);
    } else if !as_json {
        writeln!(out, "{}", text::console::check_summary(games, refused))?;
    }
    out.flush()?;
    Ok(if refused == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Describes the final position, whatever the record says of the result.
fn status(game: &Game) -> &'static str {
    match (game.ruled(), game.judge_claim(None).map(|claim| claim.ground)) {
        (Some(Outcome::Checkmate { .. }), _) => "checkmate",
        (Some(Outcome::Stalemate), _) => "stalemate",
        (Some(Outcome::Dead(_)), _) => "dead-position",
        (Some(Outcome::Fivefold), _) => "fivefold",
        (Some(Outcome::SeventyFiveMoves), _) => "seventy-five-moves",
        (_, Ok(Ground::Threefold)) => "claimable-threefold",
        (_, Ok(Ground::FiftyMoves)) => "claimable-fifty",
        _ if game.position().is_check() => "check",
        _ => "ongoing",
    }
}
