//! Portable Game Notation: read as people really save it, written as the standard asks.
//!
//! Reading goes through four stages, each holding no more than one game: `decode` (bytes to
//! text), `lexer` (text to tokens), `read` (tokens to games) and `replay` (the rules).

mod decode;
mod lexer;
mod read;
mod replay;
mod source;
mod tags;
mod title;
mod write;

#[cfg(not(target_arch = "wasm32"))]
pub use read::CHUNK;
pub use read::{ReadGame, Reader};
pub use write::write;

use crate::game::{Plain, Score};
use crate::notation::MoveError;
use crate::notation::fen::FenError;
use crate::rules::{Color, Position};

pub const MAX_GAME_BYTES: u64 = 4_000_000;
pub const MAX_PLIES: usize = 20_000;
pub const MAX_DEPTH: u32 = 256;

/// A game that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct PgnError {
    pub line: u64,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NoGame,
    BadTag,
    BadFen(FenError),
    OtherVariant(Plain),
    BadMove { position: Box<Position>, written: Plain, error: MoveError },
    NullMove { position: Box<Position> },
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    TooDeep,
    TooLarge,
    TooManyPlies,
}

/// `None` is a game still going on.
pub fn result_token(score: Option<Score>) -> &'static str {
    match score {
        Some(Score::Win(Color::White)) => "1-0",
        Some(Score::Win(Color::Black)) => "0-1",
        Some(Score::Draw) => "1/2-1/2",
        None => "*",
    }
}

/// The marks for the first six numbered glyphs.
pub const VERDICTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
