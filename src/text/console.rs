//! Sentences that only the console needs.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::words::count;
use crate::game::Plain;

pub const WELCOME: &str = "Type a move such as e2e4, or help.";
pub const NO_GAMES: &str = "The input is empty: there is no game to check.";
pub const NOT_A_FILE: &str = "it is a device or a pipe, not a file";
pub const ONE_POSITION: &str = "With --fen, --chess960 takes no number.";
pub const LINE_TOO_LONG: &str = "That line is too long to be a move or a command.";

fn name(path: &Path) -> Plain {
    Plain::excerpt(&path.to_string_lossy(), 200)
}

pub fn how_to_resume(link: &str) -> String {
    format!("That game was not saved. To resume it, type this in arbiter:\nload #{link}")
}

pub fn games_read(games: usize) -> String {
    format!("{} read…", count(games, "game"))
}

pub fn moves_done(done: usize, total: usize) -> String {
    format!("{done} of {} done…", count(total, "move"))
}

pub fn reviewing_up_to(game: usize, done: usize, total: usize) -> String {
    format!("Up to game {game}: {}", moves_done(done, total))
}

pub fn saved(path: &Path) -> String {
    format!("Saved the game in {}.", name(path))
}

pub fn cannot_save(path: &Path, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::AlreadyExists => {
            format!("{0} exists already. To replace it, type: save! {0}", name(path))
        }
        ErrorKind::NotFound => format!("Cannot save {}: there is no such folder.", name(path)),
        _ => format!("Cannot save {}: {}.", name(path), cause(error)),
    }
}

pub fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("Cannot read {}: {}.", name(path), cause(error))
}

fn cause(error: &io::Error) -> String {
    let words = match error.kind() {
        ErrorKind::NotFound => "there is no such file",
        ErrorKind::PermissionDenied => "you do not have permission",
        ErrorKind::IsADirectory => "it is a folder",
        ErrorKind::NotADirectory => "a part of that path is a file, not a folder",
        ErrorKind::InvalidInput | ErrorKind::InvalidFilename => "no file can have that name",
        ErrorKind::StorageFull => "the disk is full",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        _ => return Plain::new(&error.to_string()).to_string(),
    };
    words.to_owned()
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
