//! A handicap as a saved game, a link and a PGN tag have it: `none`, or `white-gives-knight`.

use crate::game::{Handicap, Step};
use crate::rules::Color;

pub fn write(handicap: Handicap) -> String {
    let step = handicap.step().code();
    match handicap.giver() {
        Some(giver) => format!("{}-gives-{step}", giver.pick("white", "black")),
        None => step.to_owned(),
    }
}

pub fn read(code: &str) -> Option<Handicap> {
    let given = |step| Color::ALL.map(|giver| Handicap::new(giver, step));
    Step::ALL.into_iter().flat_map(given).find(|&handicap| write(handicap) == code)
}
