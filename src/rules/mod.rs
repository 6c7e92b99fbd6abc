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
mod mini_game;
mod moves;
mod odds;
mod perft;
mod piece;
mod pieces;
mod position;
mod reachable;
mod refusal;
mod setup;
mod square;
mod square_set;
mod stuck;

pub use board::Board;
pub use can_mate::{CanMate, NoMateProof};
pub use castling::{Castling, CastlingFault, RightLost, Wing};
pub use chess960::StartNumber;
pub use lines::between;
pub use mini_game::{MiniGame, Victory, WonBy};
pub use moves::Move;
pub use odds::Odds;
pub use piece::{ByColor, Color, Piece, Role};
pub use pieces::Pawn;
pub use position::Position;
pub use reachable::Unreachable;
pub use refusal::{Reason, Refusal};
pub use setup::{Setup, Unplayable, Variant};
pub use square::{File, Rank, Square};
pub use square_set::SquareSet;
pub use stuck::Stuck;
