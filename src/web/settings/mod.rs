//! The player's preferences.

mod aloud_switch;
mod language;
mod sheet;

pub use aloud_switch::AloudSwitch;
pub use language::far_language;
pub use sheet::{SettingsSheet, seating_choice, seating_name};
