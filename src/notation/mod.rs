//! One move or one position as text.

pub mod fen;
mod resolve;
pub mod san;
mod symbols;
pub mod typed;
mod written;

pub use resolve::MoveError;
pub use symbols::Named;
pub use written::{Written, is_remark, plain};
