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
// Such a build has neither front end, so what only they call lies idle.
#![cfg_attr(all(target_arch = "wasm32", not(feature = "page")), allow(dead_code, unused_imports))]

// Each module imports only from those above it. The hidden ones have parts in `unstable`.
#[doc(hidden)]
mod rules;

#[doc(hidden)]
mod notation;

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
mod console;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod web;

#[cfg(test)]
mod tests;

pub use api::{Reply, Table};

/// What this project's own binaries, benchmarks and fuzzers need. It is **unstable**: any of it
/// may change or go in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::coach::*;
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::console::run as run_console;
    pub use crate::engine::*;
    pub use crate::game::{Details, Game, GameCopy, History};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::notation::uci;
    pub use crate::notation::{fen, typed};

    pub use crate::record::{link, percent, pgn, saved, time_control};
    pub use crate::rules::*;
    pub use crate::text::*;
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    pub use crate::web::run_page;
}

// Programs may call the two entry points here too.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use unstable::run_console;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub use unstable::run_page;
