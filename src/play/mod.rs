//! A player's command in, new state and a message out. There is no other way into a game.

mod asking;
mod command;
mod editor;
mod helping;
mod lesson;
mod looking;
mod marks;
mod moving;
mod parse;
mod pointing;
mod queries;
mod reply;
mod reviewing;
mod revising;
mod scoresheet;
mod starting;
mod table;
mod view;

pub use asking::Question;
pub use command::{Command, Declared, Query, Step};
#[cfg(any(test, target_arch = "wasm32"))]
pub use editor::Tool;
pub use editor::{Edit, Editor};
pub use helping::Report;
pub use lesson::Lesson;
pub use marks::Mark;
pub use reply::{Reply, Request, Tone};
pub use reviewing::write_finding;
pub use revising::Revision;
pub use starting::{NewGame, Start};
pub use table::Table;
pub use view::{BoardView, Tally};
