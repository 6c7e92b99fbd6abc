//! Replacing a wrong move, and what becomes of the moves after it.

use crate::{Players, after, has, moves_are, typed};

#[test]
fn a_wrong_move_is_replaced_and_the_rest_kept_in_sight() {
    let mut game = after("e4 e5 Nf3 Nc6 d4 exd4 1-0 first next");
    has(&game.say("replace e3"), "Every later move is kept");
    game.play("next");
    has(&game.say("replace d5"), "3 later moves kept, and 1 not");
    moves_are(
        &game,
        "1. e3 d5 ( 1... e5 2. Nf3 Nc6 3. d4 exd4 ) 2. Nf3 Nc6 3. d4 {[%unplayed exd4]} 1-0",
    );
}

#[test]
fn replace_keeps_moves_that_become_captures_or_cease_to_be() {
    let mut game = after("Nc3 c6 e4 b6 Nb5 cxb5 Bxb5 prev prev prev");
    has(&game.say("replace b5"), "Every later move is kept");
    moves_are(&game, "1. Nc3 c6 2. e4 b5 3. Nxb5 cxb5 4. Bxb5 *");
    game.say("replace 2... b6");
    moves_are(&game, "1. Nc3 c6 2. e4 b6 3. Nb5 cxb5 4. Bxb5 *");
}

#[test]
fn replace_does_not_turn_one_pawns_capture_into_anothers_step() {
    let mut game = after("d4 a6 e4 d5 exd5 prev");
    has(&game.say("replace d6"), "0 later moves kept, and 1 not");
}

/// It was 2. Nc3 and 3. Nd5, so 3. Nd4 is legal only because of the first slip.
fn two_slips() -> Players {
    let mut game = typed(&["e4 c5 Nf3 g6 Nd4 Bg7 c3 d6 1-0", "first", "next", "next", "next"]);
    has(&game.say("replace Nc3"), "The game stops before 3. Nd4.");
    game
}

#[test]
fn correcting_a_second_slip_brings_the_rest_back() {
    for correction in ["Nd5", "replace Nd5", "replace 3. Nd5", "Nd5 Bg7", "3. Nd5 Bg7 4. c3 d6"] {
        let mut game = two_slips();
        game.say("latest");
        let before = game.table.pgn();
        game.refused("Nd5 Bg6", "Bg6");
        has(&game.say(correction), "Every later move is kept");
        has(&game.say("history"), "1. e4 c5 2. Nc3 g6 3. Nd5 Bg7 4. c3 d6");
        game.result_is("1-0");
        assert!(!game.table.pgn().contains("unplayed"));
        game.say("undo");
        assert_eq!(game.table.pgn(), before);
    }
}

#[test]
fn the_second_slip_may_lie_before_the_move_that_cannot_be_played() {
    let mut game = typed(&["e4 e5 a3 Nc6 Bc4 Nf6 Qe2 d6", "first", "next"]);
    has(&game.say("replace d4"), "stops before 3. Bc4");
    game.play("next next");
    game.say("replace e3");
    has(&game.say("history"), "1. d4 e5 2. e3 Nc6 3. Bc4 Nf6 4. Qe2 d6");
}

#[test]
fn moves_that_wait_can_be_deleted_and_never_enter_a_game_against_the_clock() {
    let mut game = two_slips();
    game.play("latest delete");
    has(&game.say("Nd5"), "In this variation");
    let mut game =
        typed(&["new 5", "e4 c5 Nf3 g6 Nd4 Bg7", "pause", "first", "next", "next", "next"]);
    game.say("replace Nc3");
    assert_eq!(game.play("latest Nd5"), "White knight to d5.");
}

#[test]
fn later_variations_follow_a_replaced_move() {
    let mut game = after("e4 e5 Nf3 Nc6 prev d6 d4 prev Bc4 first next");
    game.say("replace e3");
    moves_are(&game, "1. e3 e5 2. Nf3 Nc6 ( 2... d6 3. d4 ( 3. Bc4 ) ) *");
    has(&game.say("replace a3"), "A later variation no longer fits");
    moves_are(
        &game,
        "1. a3 ( 1. e3 e5 2. Nf3 Nc6 ( 2... d6 3. d4 ( 3. Bc4 ) ) ) 1... e5 2. Nf3 Nc6 ( 2... d6 3. d4 ) *",
    );
}

#[test]
fn the_words_on_a_replaced_move_stay_with_it() {
    let game = typed(&["e4 e5 Nf3", "prev", "comment Solid", "replace e6"]);
    moves_are(&game, "1. e4 e6 ( 1... e5 {Solid} ) 2. Nf3 *");
}
