//! Chess for two people at one screen, with an arbiter built in.
//!
//! A [`Table`] takes the lines that players type, and answers each with a [`Reply`]. That is
//! the whole public interface; the page and the console are built on the same table.
//!
//! ```
//! use std::time::Duration;
//!
//! let mut table = arbiter::Table::from_fen("4k3/8/8/b7/8/8/3P4/4K3 w - - 0 1").unwrap();
//! let reply = table.enter("d2d3", Duration::ZERO);
//! assert_eq!(reply.text(), "Your pawn on d2 is pinned: the bishop on a5 would attack your king.");
//! ```

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used, clippy::panic))]
// A native build leaves out the page, which is the only user of some shared items. The wasm
// build has no such allowance, so code that nothing uses is still found.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

// Each module imports only from those above it.
mod rules;

mod notation;

mod game;

mod record;

mod text;

mod play;

#[cfg(not(target_arch = "wasm32"))]
mod console;

#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(test)]
mod tests;

pub use play::{Reply, Table};

/// The entry point of the page's binary. Not for other programs.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use web::run as run_page;

/// The entry point of the `arbiter` binary. Not for other programs.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use console::run as run_console;
