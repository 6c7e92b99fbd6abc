//! The tables against a lone king, beyond the positions that the lessons reach.

use super::super::tablebase::{Army, MAX_MOVES};
use super::oracle;
use crate::rules::{Board, Color, Role, Setup, Square, SquareSet, Variant};

/// The longest mate, over every position with the lone king to move and the other king on one of
/// ten squares. The rest are their mirror images. Only stalemate or a capture may save the king.
fn longest_mate(army: Army, role: Role) -> usize {
    let is_chosen =
        |king: Square| king.file().index() >= 4 && king.rank().index() >= king.file().index();
    let (mut longest, all) = (0, SquareSet::ALL);
    for men in army.formations() {
        for king in (all - men).filter(is_chosen) {
            for lone in all - men - SquareSet::of(king) {
                let mut board = Board::default();
                men.into_iter().for_each(|square| board.put(square, role.of(Color::White)));
                board.put(king, Role::King.of(Color::White));
                board.put(lone, Role::King.of(Color::Black));
                let setup = Setup { turn: Color::Black, ..Setup::new(board, Variant::Standard) };
                let Ok(position) = setup.validate() else { continue };
                if oracle::is_let_off(&position) {
                    assert!(!army.mates_within(&position, longest), "{position:?}");
                } else {
                    let mates = |&moves: &usize| army.mates_within(&position, moves);
                    longest = (longest..=MAX_MOVES).find(mates).unwrap();
                }
            }
        }
    }
    longest
}

#[test]
fn the_longest_mates_are_the_known_ones() {
    assert_eq!(longest_mate(Army::Queen, Role::Queen), 10);
    assert_eq!(longest_mate(Army::Rook, Role::Rook), 16);
    assert_eq!(longest_mate(Army::TwoRooks, Role::Rook), 7);
}
