//! What the clock of a wooden board says.

use super::{Language, clock_face, say};
use crate::play::WoodenNotice;
use crate::record::pgn::result_token;

pub fn wooden_notice(language: &Language, notice: WoodenNotice) -> String {
    match notice {
        WoodenNotice::Ready => say!(language, "wooden-ready"),
        WoodenNotice::TimeLeft(side, time) => {
            say!(language, "wooden-time-left", side = side, time = clock_face(time))
        }
        WoodenNotice::Paused(side) => language.sentences([
            say!(language, "clock-is-paused"),
            say!(language, "turn-of", side = side, check = false),
        ]),
        WoodenNotice::Flagged(side) => say!(language, "wooden-flagged", side = side),
        WoodenNotice::Recorded(result) => {
            say!(language, "wooden-recorded", result = result_token(Some(result)))
        }
        WoodenNotice::Left => say!(language, "wooden-left"),
    }
}
