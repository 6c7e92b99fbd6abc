//! The Laws of movement. Nothing here knows of text, history or time.
//!
//! The few helpers on the move generator's path are `#[inline(always)]`: the page is compiled
//! for size, which would otherwise turn each of them into a call.

mod board;
mod can_mate;
mod castling;
mod chess960;
mod generate;
mod judge;
mod lines;
mod moves;
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
mod perft;
mod piece;
mod pieces;
mod position;
mod refusal;
mod setup;
mod square;
mod square_set;
mod stuck;

pub use board::Board;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub use can_mate::CanMate;
pub use can_mate::Proof;
pub use castling::{Castling, CastlingFault, RightLost, Wing};
pub use chess960::StartNumber;
pub use moves::Move;
pub use piece::{ByColor, Color, Piece, Role};
pub use position::Position;
pub use refusal::{Reason, Refusal};
pub use setup::{Setup, Unplayable, Variant};
pub use square::{File, Rank, Square};
pub use square_set::SquareSet;
pub use stuck::Stuck;
