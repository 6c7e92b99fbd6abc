//! The parts of the page, a file each, with their styles beside them.

mod board;
mod captures;
mod clock;

mod endings;
mod entry_row;
mod message_panel;
mod move_entry;
mod move_list;
pub mod moves;
mod player_bar;
mod promotion_picker;
mod prompt_card;
mod question;
mod record;

mod storage_warning;
mod tool_row;
mod welcome;
pub mod widgets;

pub use board::Board;

pub use entry_row::EntryRow;
pub use message_panel::MessagePanel;
pub use player_bar::{Edge, PlayerBar};
pub use promotion_picker::PromotionPicker;
pub use prompt_card::PromptCard;
pub use record::Record;

pub use storage_warning::StorageWarning;
pub use tool_row::ToolRow;
pub use welcome::Welcome;
