//! Setting up a position.

mod panel;
mod screen;

pub use screen::{PositionEditor, workbench};
