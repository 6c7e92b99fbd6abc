//! The examples in the help play, with each choice of letters.

use super::{Typist, languages};
use crate::text::{self, Letters};

const PIECES: &str = "1k6/8/8/8/3Q4/2RB4/8/4K1N1 w - - 0 1";
const CLEARED: &str = "k7/4P3/8/8/8/8/4P2N/4K2R w K - 0 1";

#[test]
fn each_example_plays_the_move_that_it_stands_for() {
    for own in languages() {
        for letters in [Letters::Own, Letters::English, Letters::Figurines] {
            let language = own.with_letters(letters);
            let help = text::moves_and_answers(&language);
            let typist = Typist::at(&language, CLEARED);
            for (row, moves) in [(0, "e2e4, h2f3, e1g1"), (2, "e7e8q, e7e8n"), (3, "h2f3, e1g1")] {
                let [shown, meant] = [&*help[row].0, moves].map(|list| {
                    Vec::from_iter(list.split(", ").map(|typed| typist.effect_of(typed).1))
                });
                assert!(
                    shown == meant && !shown.iter().any(|fen| fen == CLEARED),
                    "{:?}",
                    help[row]
                );
            }
            let typist = Typist::at(&language, PIECES);
            let letters = Vec::from_iter(help[1].0.split(' '));
            assert_eq!(letters.len(), 5);
            for (letter, squares) in
                letters.into_iter().zip(["e1d1", "d4d5", "c3c4", "d3e4", "g1f3"])
            {
                let played = typist.effect_of(&format!("{letter}{}", &squares[2..])).1;
                assert!(played != PIECES && played == typist.effect_of(squares).1, "{letter}");
            }
        }
    }
}
