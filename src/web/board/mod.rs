//! What every screen has: the board, the arbiter's voice, and the ways to enter a move.

mod chessboard;
mod message_panel;
mod move_entry;
mod overlay;
mod promotion_picker;
mod storage_warning;

pub use chessboard::Chessboard;
pub use message_panel::MessagePanel;
pub use move_entry::MoveEntry;
pub use overlay::Overlay;
pub use promotion_picker::PromotionPicker;
pub use storage_warning::StorageWarning;
