//! A line that counts the games done so far. Only a terminal gets it.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::text;

const CLEAR_LINE: &str = "\r\x1b[K";

#[derive(Default)]
pub struct Progress(AtomicUsize);

impl Progress {
    pub fn count_game(&self) {
        show(&text::console::progress(self.0.fetch_add(1, Ordering::Relaxed) + 1));
    }

    pub fn clear(&self) {
        show("");
    }
}

fn show(words: &str) {
    if io::stderr().is_terminal() {
        _ = write!(io::stderr(), "{CLEAR_LINE}{words}");
    }
}
