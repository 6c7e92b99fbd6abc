//! One file for each part of the page.
//!
//! A part is a Yew component when it has state of its own or must be able to skip a redraw.
//! Otherwise it is a plain function, which weighs less in the wasm.

mod board;
mod clock;
mod controls;
pub mod dialogs;
mod editor_panel;
pub mod markup;
mod message_panel;
mod move_entry;
mod move_list;
mod player_bar;
mod prompt;
mod widgets;

pub use board::Board;
pub use controls::controls;
pub use editor_panel::editor_panel;
pub use message_panel::message_panel;
pub use move_entry::{move_entry, settle_entry};
pub use move_list::move_list;
pub use player_bar::player_bar;
pub use prompt::prompt;
