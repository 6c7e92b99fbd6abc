//! My games.

mod keeping_guide;
mod removed;
mod saved_game;
mod sheet;

pub use keeping_guide::KeepingGuide;
pub use sheet::MyGames;
