//! A whole game as text. `docs/formats.md` describes each form.

pub mod backup;
mod ending_code;
pub mod exercises;
mod fields;
mod handicap_code;
pub mod homework;
pub mod link;
mod move_code;
pub mod pair;
pub mod percent;
pub mod pgn;
pub mod progress;
pub mod saved;
pub mod time_control;
pub mod wooden_clock;

/// Why a link or a saved game does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    NewerVersion,
    /// Only a link can be: what a player has saved always opens.
    TooLarge,
}

/// The version that both forms are written in. The number keeps an older release from saving a
/// game back without the fields that it does not know.
const VERSION: u32 = 4;
/// The first version with version vectors.
const VERSIONED: u32 = 3;
/// The first version whose links say whom they are for.
const ADDRESSED: u32 = 4;

/// The value of `for` in a link of a game by link.
const FOR_OPPONENT: &str = "opponent";

fn read_version(version: &str) -> Result<u32, RecordError> {
    match version.parse() {
        Ok(known @ 1..=VERSION) => Ok(known),
        Ok(newer) if newer > VERSION => Err(RecordError::NewerVersion),
        _ => Err(RecordError::Damaged),
    }
}
