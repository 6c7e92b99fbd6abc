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
    /// Only a link can be: what a player has saved always opens.
    TooLarge,
}

/// The version that both forms are written in. Each has only added fields to the one before, and
/// the number keeps an older release from saving a game back without them.
const VERSION: u32 = 2;

fn check_version(version: &str) -> Result<(), RecordError> {
    match version.parse() {
        Ok(1..=VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(RecordError::NewerVersion),
        _ => Err(RecordError::Damaged),
    }
}
