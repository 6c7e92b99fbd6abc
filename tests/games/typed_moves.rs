//! The forms in which people type moves.

use crate::{after, from, has};

#[test]
fn many_spellings_are_one_move() {
    for typed in [
        "g1f3",
        "G1F3",
        "g1-f3",
        " g1 f3 ",
        "g1—f3",
        "Nf3",
        "nf3",
        "NF3",
        "1. Nf3!?",
        "Ng1-f3",
        "♘f3",
        "Ｎｆ３",
        "knight to f3",
        "Knight f3",
    ] {
        let mut game = after("");
        assert_eq!(game.say(typed), "White knight to f3.", "{typed}");
    }
}

#[test]
fn black_may_number_a_move_too() {
    for typed in ["1... e5", "1…e5", "...e5"] {
        assert_eq!(after("e4").say(typed), "Black pawn to e5.");
    }
}

#[test]
fn castling_has_many_spellings() {
    for typed in ["O-O-O", "0-0-0", "ooo", "Kc1", "e1a1", "castle long"] {
        has(&from("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1").say(typed), "castles queenside");
    }
}

#[test]
fn exact_case_tells_pawn_from_bishop() {
    const BOTH: &str = "k7/8/8/2r5/1P6/4B3/8/7K w - - 0 1";
    has(&from(BOTH).play("bxc5"), "pawn takes");
    has(&from(BOTH).play("Bxc5"), "bishop takes");
    from(BOTH).refused("BXC5", "your bishop on e3 or your pawn on b4");
}

#[test]
fn a_lower_case_b_is_the_bishop_when_no_pawn_fits() {
    has(&after("e4 e5").play("bc4"), "bishop to c4");
    has(&after("e4 e5").play("bb5"), "bishop to b5");
}

#[test]
fn a_refused_move_is_not_played_as_another() {
    after("").refused("Bb4", "cannot reach b4");
    after("d4 d5 Bd2 a6").refused("b2c3", "nothing to take");
    from("kr6/8/8/2r5/1P6/4B3/8/1K6 w - - 0 1").refused("bxc5", "pinned");
}

#[test]
fn the_other_case_never_contradicts_what_was_typed() {
    after("d4 d5 Bd2 a6").refused("bxc3", "nothing to take on c3");
    after("d4 d5 Bd2 a6").refused("BXC3", "nothing to take on c3");
    after("e4 e5 b3 a6").refused("bxb5", "nothing to take on b5");
    after("b4 c5").refused("Bc5", "cannot reach c5");
    has(&after("e4 b5").play("bxb5"), "bishop takes on b5");
}

#[test]
fn an_ambiguous_move_lists_the_candidates() {
    let mut game = after("d4 d5 Nf3 Nf6");
    game.refused("Nd2", "b1d2 or f3d2");
    game.play("Nfd2");
}

#[test]
fn illegal_san_explains_the_piece_that_came_closest() {
    after("").refused("Bc4", "your pawn on e2 is in the way");
    after("").refused("Nd4", "Your knights on b1 and g1 cannot reach d4");
    after("").refused("Bg1f3", "is a knight, not a bishop");
    from("k7/8/8/8/8/8/8/KR6 w - - 0 1").refused("Qd4", "You have no queen");
    after("e4 d5 exd5 a6").refused("e5", "no pawn on the e-file");
}

#[test]
fn bad_input_keeps_the_turn() {
    let mut game = after("e4");
    game.refused("e7e9", "no square e9");
    game.refused("i7i5", "no square i7");
    for nonsense in ["hello", "", "\0", "♞♞♞", "e7e5e4", &"e".repeat(100_000)] {
        game.refused(nonsense, "not a move or a command");
    }
    game.play("e5");
}

#[test]
fn an_escape_sequence_is_not_echoed() {
    let reply = arbiter::Table::new().enter("\u{1b}[2Jboo", std::time::Duration::ZERO);
    assert!(reply.is_refusal() && !reply.text().contains('\u{1b}'));
}
