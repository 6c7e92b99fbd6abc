//! One move or one position as text.

mod alphabet;
pub mod fen;
mod resolve;
pub mod san;
mod symbols;
pub mod typed;
mod typed_abroad;
pub mod uci;
mod written;

pub use alphabet::Alphabet;
pub use resolve::MoveError;
pub use symbols::{Named, figurine};
pub use written::{Written, is_remark, plain};
