//! Chess for two people at one screen, with an arbiter built in.
//!
//! A [`Table`] takes the lines that players type, and answers each with a [`Reply`]. That is
//! the whole public interface; the page and the console are built on the same arbiter.
//!
//! ```
//! use std::time::Duration;
//!
//! let mut table = arbiter::Table::from_fen("4k3/8/8/b7/8/8/3P4/4K3 w - - 0 1").unwrap();
//! let reply = table.enter("d2d3", Duration::ZERO);
//! assert_eq!(reply.text(), "Your pawn on d2 is pinned: the bishop on a5 would attack your king.");
//! ```

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used, clippy::panic))]
// The console is built natively and the page for wasm, so to each build the other's code looks
// unused. Only a front end's own module warns; `make lint` reports what both builds leave unused.
#![allow(dead_code, unused_imports)]

// Each module imports only from those above it. The hidden ones have parts in `unstable`.
#[doc(hidden)]
mod rules;

#[doc(hidden)]
mod notation;

mod opening;

#[doc(hidden)]
mod engine;

#[doc(hidden)]
mod game;

#[doc(hidden)]
mod coach;

#[doc(hidden)]
mod learn;

#[doc(hidden)]
mod record;

#[doc(hidden)]
mod play;

#[doc(hidden)]
mod text;

mod api;

mod page;

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod console;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[warn(dead_code, unused_imports)]
mod web;

#[cfg(test)]
mod tests;

pub use api::{Reply, Table};

/// What this project's own binaries, benchmarks and fuzzers need. It is **unstable**: any of it
/// may change or go in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::coach::{Coach, Effort, PlayedLine, Tactic, Theme, positions, solve, warning};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::console::run as run_console;
    pub use crate::engine::{
        Accumulator, Engine, FULL_PHASE, Level, Limits, Rating, Situation, Term, WEIGHTS, Weights,
        count_terms, phase, static_exchange_evaluation,
    };
    pub use crate::game::{Details, Game, GameCopy, GameResult, Handicap, History, Step};
    pub use crate::learn::{STOCK_THEMES, StockId};
    pub use crate::rules::{Board, Color, Move, Position, Role, Setup, Square, SquareSet, Variant};
    pub use crate::text::{Language, fen_error, move_error, pgn_error};
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    pub use crate::web::run_page;

    pub mod fen {
        pub use crate::notation::fen::{read, read_any, write};
    }
    pub mod link {
        pub use crate::record::link::{Audience, Linked, read, recognise, write, write_set};
    }
    pub mod percent {
        pub use crate::record::percent::decode;
    }
    pub mod pgn {
        pub use crate::record::pgn::{Reader, write};
    }
    pub mod saved {
        pub use crate::record::saved::{Saved, read, write};
    }
    pub mod time_control {
        pub use crate::record::time_control::read;
    }
    pub mod typed {
        pub use crate::notation::typed::read;
    }
    pub mod uci {
        pub use crate::notation::uci::line;
    }
}

// Programs may call the two entry points here too.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use unstable::run_console;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub use unstable::run_page;
