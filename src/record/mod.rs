//! A whole game as text. `docs/formats.md` describes each form.

mod ending_code;
mod fields;
pub mod link;
mod move_code;
pub mod percent;
pub mod pgn;
pub mod saved;
pub mod time_control;

/// Why a link or a saved game does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    NewerVersion,
}

/// Both forms are at version 1. Every later release must go on reading it.
const VERSION: u32 = 1;

fn check_version(version: &str) -> Result<(), RecordError> {
    match version.parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(RecordError::NewerVersion),
        _ => Err(RecordError::Damaged),
    }
}
