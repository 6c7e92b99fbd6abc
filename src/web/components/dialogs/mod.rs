//! What appears in a dialog, and the native frame around it.

mod game_row;
mod games;
mod import;
mod menu;
mod modal;
mod new_game;
mod notices;
mod promotion_picker;

pub use games::Games;
pub use import::Import;
pub use menu::menu;
pub use modal::Modal;
pub use new_game::NewGameForm;
pub use notices::{copy_by_hand, keys, resignation};
pub use promotion_picker::promotion_picker;
