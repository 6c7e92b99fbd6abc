//! The page without the browser: its state, what changes it, and where things are kept.
//!
//! An [`Action`] goes to the screen or sheet that it is for, whose update answers with effects.
//! The [`Runner`] carries those out. Nothing here knows of Yew, so all of it is tested natively.

mod action;
mod announcement;
mod effect;
mod features;
pub mod pair;
mod place;
mod route;
mod runner;
mod sheet;
mod state;
#[cfg(test)]
mod test_tab;
#[cfg(test)]
mod tests;

// A folder for each feature.
pub mod board;
pub mod draft;
pub mod editor;
pub mod games;
pub mod homework;
pub mod import;
pub mod learn;
pub mod library;
pub mod new_game;
pub mod player;
pub mod progress;
pub mod puzzles;
pub mod sets;
pub mod settings;
pub mod share;
pub mod solving;
pub mod study;
pub mod table;
pub mod training;
pub mod wooden_clock;

pub use action::{Action, Gesture, Input, Moment};
pub use announcement::Announcement;
pub use effect::{BrowserEffect, Transfer};
use effect::{Context, Effect};
use features::FeatureEffect;
pub use features::Features;
use place::{Place, ScreenPlace};
pub use runner::Runner;
pub use sheet::{Sheet, SheetName, Topic};
pub use state::{Page, Screen};
