//! Sentences that only the console needs.

use std::io;
use std::path::Path;

use super::words::count;
use crate::game::Plain;

pub const WELCOME: &str = "Type a move such as e2e4, or help.";
pub const NO_GAMES: &str = "The input is empty: there is no game to check.";
pub const ONE_POSITION: &str = "With --fen, --chess960 takes no number.";
pub const LINE_TOO_LONG: &str = "That line is too long to be a move or a command.";

fn name(path: &Path) -> Plain {
    Plain::excerpt(&path.to_string_lossy(), 200)
}

pub fn how_to_resume(link: &str) -> String {
    format!("That game was not saved. To resume it, type this in arbiter:\nload #{link}")
}

pub fn progress(games: usize) -> String {
    format!("{} done…", count(games, "game"))
}

pub fn saved(path: &Path) -> String {
    format!("Saved the game in {}.", name(path))
}

pub fn cannot_save(path: &Path, error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::AlreadyExists {
        format!("{0} exists already. To replace it, type: save! {0}", name(path))
    } else {
        format!("Cannot save {}: {}.", name(path), error.kind())
    }
}

pub fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("Cannot read {}: {}.", name(path), error.kind())
}

pub fn no_such_game(path: &Path, games: usize) -> String {
    format!(
        "{} holds {}.",
        name(path),
        if games == 0 { "no game".to_owned() } else { format!("only {}", count(games, "game")) }
    )
}

pub fn more_games(path: &Path, next: usize) -> String {
    format!("The file holds more games. For the next, type: load {} {next}", name(path))
}

pub fn checked(game: usize, plies: usize, status: &str, fen: &str) -> String {
    format!("Game {game}: {plies} {}, {status}, {fen}", if plies == 1 { "ply" } else { "plies" })
}

pub fn check_summary(games: usize, refused: usize) -> String {
    format!("{} read, {refused} refused.", count(games, "game"))
}
