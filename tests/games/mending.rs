//! Mending a game: replacing moves, undoing that, and typing from a scoresheet.

use crate::exploring::moves_are;
use crate::{Players, after, from, has};

fn typed(lines: &[&str]) -> Players {
    let mut game = after("");
    lines.iter().for_each(|line| _ = game.say(line));
    game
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
fn mending_a_second_slip_brings_the_rest_back() {
    for mend in ["Nd5", "replace Nd5", "replace 3. Nd5", "Nd5 Bg7", "3. Nd5 Bg7 4. c3 d6"] {
        let mut game = two_slips();
        game.say("latest");
        let before = game.table.pgn();
        game.refused("Nd5 Bg6", "Bg6");
        has(&game.say(mend), "Every later move is kept");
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

#[test]
fn each_rewriting_is_undone_even_after_a_look_round_or_a_typing_error() {
    for lines in [
        &["delete"][..],
        &["mainline"],
        &["mainline", "first", "next", "fen"],
        &["out", "replace c4"],
        &["1-0"],
        &["*"],
    ] {
        let mut game = after("e4 e5 resign yes first d4 d5");
        let before = game.table.pgn();
        lines.iter().for_each(|line| _ = game.say(line));
        assert_ne!(game.table.pgn(), before, "{lines:?}");
        game.refused("udno", "not a move");
        game.say("undo");
        assert_eq!(game.table.pgn(), before, "{lines:?}");
    }
}

#[test]
fn undo_never_wipes_out_what_was_done_since() {
    moves_are(&after("e4 first d4 mainline d5 undo"), "1. d4 ( 1. e4 ) *");
    let game = typed(&["e4 e5", "prev", "replace d4", "comment Mine", "latest", "undo"]);
    moves_are(&game, "1. d4 {Mine} *");
    moves_are(&typed(&["e4 e5", "prev", "replace d4", "latest", "undo"]), "1. d4 *");
}

#[test]
fn the_computers_reply_does_not_end_the_undo() {
    let mut game = typed(&["computer black 1", "e4", "first", "d4"]);
    let before = game.table.pgn();
    has(&game.say("mainline"), "Black");
    game.say("undo");
    assert_eq!(game.table.pgn(), before);
}

#[test]
fn an_undone_result_charges_no_time_for_the_wait() {
    let mut game = typed(&["new 1", "e4"]);
    game.wait(10);
    game.say("1-0");
    game.wait(600);
    assert_eq!(game.play("undo clock"), "White 1:00, Black 0:50, not running.");
}

#[test]
fn nothing_is_taken_back_out_of_sight() {
    let mut game = after("e4 e5 resign yes prev");
    game.refused("undo", "Go back to the game");
    moves_are(&game, "1. e4 e5 0-1");
}

#[test]
fn a_move_number_must_agree_with_the_game() {
    let mut game = after("e4 e5 Nf3");
    for line in
        ["5. a6", "5...a6", "1... a6", "99999999999. a6", "2... a6 4. d4", "2... a6 3... d4"]
    {
        game.refused(line, "The move number does not fit");
    }
    game.say("2. ... a6 3 d4 exd4 4) c3");
    game.say("4. dxc3");
    game.refused("...Nxc3", "the next move is 5. for White");
}

#[test]
fn a_line_may_hold_what_a_scoresheet_does() {
    for (end, result) in [("1 - 0", "1-0"), ("1/2 - 1/2", "1/2-1/2"), ("*", "*")] {
        let game = typed(&[&format!("1. e4 a6 2. e5 d5 3. exd6 e.p. cxd6 {end}")]);
        moves_are(&game, &format!("1. e4 a6 2. e5 d5 3. exd6 cxd6 {result}"));
    }
    has(&after("e4 a6 e5 d5").say("exd6 e.p"), "en passant");
    typed(&["f3 e5 g4 Qh4 mate *"]).result_is("0-1");
}

#[test]
fn a_capture_of_nothing_is_played_and_pointed_out() {
    assert_eq!(after("").say("Nxf3"), "White knight to f3. Nothing was taken: f3 was empty.");
    has(&after("").say("knight takes f3"), "Nothing was taken");
    has(&after("").say("Nxf3 d5"), "f3 was empty");
    has(&after("e4").say("replace Nxf3"), "f3 was empty");
    assert!(!after("e4 a6 e5 d5").say("exd6").contains("Nothing"));
}

#[test]
fn a_typing_error_leaves_the_question_open() {
    let mut game = after("e4 resign");
    game.refused("yse", "not a move");
    game.say("yes");
    game.result_is("1-0");
    let mut game = from("7k/P7/8/8/8/8/8/K7 w - - 0 1");
    game.say("a8");
    game.refused("qeen", "not a move");
    has(&game.say("queen"), "becomes a queen");
}

#[test]
fn a_comment_stays_as_it_was_typed() {
    for words in
        ["I am 90 [% sure] of it", "a [%b] c [% d", "see [%clk 0:01:00] and [%csl Rd5] here"]
    {
        let comment = format!("comment {words}");
        let game = typed(&["e4", "arrow g1f3", &comment, &comment, "arrow d2d4"]);
        moves_are(&game, &format!("1. e4 {{{words} [%cal Gg1f3,Gd2d4]}} *"));
    }
}

#[test]
fn a_date_must_be_in_the_calendar() {
    for date in ["2024.02.31", "2023.02.29", "1900.02.29", "2024.04.31"] {
        after("").refused(&format!("set date {date}"), "a date that exists");
    }
    has(&typed(&["set date 2000-2-29"]).table.pgn(), "[Date \"2000.02.29\"]");
}

#[test]
fn a_line_can_be_tried_after_a_flag_fall() {
    let mut game = typed(&["new 1", "e4"]);
    game.wait(61);
    game.refused("e5", "ran out of time");
    has(&game.say("e5"), "In this variation");
    game.result_is("1-0");
}
