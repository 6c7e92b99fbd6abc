//! `arbiter check`: replays the games of a PGN file of any size.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::json;

use super::{ConsoleError, games};
use crate::game::{Game, Ground, Outcome};
use crate::notation::fen;
use crate::record::pgn::{ReadGame, result_token};
use crate::text::{self, Language, say};

pub(super) fn run(
    language: &Language,
    file: Option<&Path>,
    as_json: bool,
) -> Result<ExitCode, ConsoleError> {
    let mut out = BufWriter::new(io::stdout().lock());
    let count = games::each(language, file, |number, read| match read {
        Ok(read) => writeln!(out, "{}", report(language, number, &read, as_json)),
        Err(error) if as_json => writeln!(out, "{}", json!({ "game": number, "error": error })),
        Err(error) => writeln!(out, "{error}"),
    })?;
    if count.games > 0 && !as_json {
        let summary = say!(language, "check-summary", count = count.games, refused = count.refused);
        count.finish(writeln!(out, "{summary}"))?;
    }
    count.finish(out.flush())
}

fn report(
    language: &Language,
    number: usize,
    ReadGame { game, warnings }: &ReadGame,
    as_json: bool,
) -> String {
    let (plies, fen, status) =
        (game.history().plies().len(), fen::write(game.position()), status(game));
    let warnings: Vec<String> =
        warnings.iter().map(|warning| text::pgn_warning(language, number, warning)).collect();
    if !as_json {
        let line =
            say!(language, "check-game", game = number, plies = plies, status = status, fen = fen);
        return [vec![line], warnings].concat().join("\n");
    }
    let result = result_token(game.outcome().map(Outcome::result));
    let mut report =
        json!({ "game": number, "plies": plies, "fen": fen, "status": status, "result": result });
    if !warnings.is_empty() {
        report["warnings"] = warnings.into();
    }
    report.to_string()
}

/// Describes the final position, whatever the record says of the result.
fn status(game: &Game) -> &'static str {
    match (game.ruled(), game.judge_claim(None).map(|claim| claim.ground)) {
        (Some(Outcome::Checkmate { .. }), _) => "checkmate",
        (Some(Outcome::Stalemate), _) => "stalemate",
        (Some(Outcome::MiniGame(_)), _) => "mini-game-won",
        (Some(Outcome::Dead(_)), _) => "dead-position",
        (Some(Outcome::Fivefold), _) => "fivefold",
        (Some(Outcome::SeventyFiveMoves), _) => "seventy-five-moves",
        (_, Ok(Ground::Threefold)) => "claimable-threefold",
        (_, Ok(Ground::FiftyMoves)) => "claimable-fifty",
        _ if game.position().is_check() => "check",
        _ => "ongoing",
    }
}
