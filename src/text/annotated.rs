//! A game with its review put into words, as it is exported and printed.

use std::time::Duration;

use super::{Language, Letters, explain_finding};
use crate::game::Game;
use crate::play::write_finding;
use crate::record::pgn;

pub fn annotated(language: &Language, game: &Game) -> Game {
    let mut copy = game.clone();
    // A running clock would refuse the notes.
    _ = copy.pause(Duration::ZERO);
    for (index, fault) in game.faults() {
        let explanation = explain_finding(language, game.history().position(index), fault);
        write_finding(&mut copy, index, fault, &explanation);
    }
    copy
}

/// The comments name moves as the PGN round them does.
pub fn annotated_pgn(language: &Language, game: &Game) -> String {
    pgn::write(&annotated(&language.with_letters(Letters::English), game))
}
