//! Taking moves back, undoing other changes, and redoing both.

use crate::{after, from, has, moves_are, typed};

#[test]
fn take_back_and_redo() {
    let mut game = after("e4 d5 exd5");
    assert_eq!(game.say("take back"), "Took back 2. exd5. White to move.");
    game.play("undo redo redo");
    game.refused("redo", "no move to redo");
    assert_eq!(game.play("history"), "1. e4 d5 2. exd5");
    after("").refused("undo", "no move to take back");
}

#[test]
fn a_new_move_ends_the_chance_to_redo() {
    after("e4 undo d4").refused("redo", "no move to redo");
}

#[test]
fn take_back_reopens_a_finished_game() {
    after("f3 e5 g4 Qh4 undo d5").result_is("*");
    after("e4 resign yes undo e5").result_is("*");
}

#[test]
fn nothing_is_taken_back_out_of_sight() {
    let mut game = after("e4 e5 resign yes prev");
    game.refused("undo", "Go back to the game");
    moves_are(&game, "1. e4 e5 0-1");
}

#[test]
fn redo_brings_back_a_change_that_was_undone() {
    let mut players = after("e4 e5 1-0 undo");
    players.result_is("*");
    players.say("redo");
    players.result_is("1-0");
    players.play("undo Nf3");
    players.refused("redo", "no move to redo");
}

#[test]
fn a_try_that_is_taken_back_can_be_redone_and_one_with_words_undone() {
    let mut game = after("e4 first d4 d5 undo redo");
    moves_are(&game, "1. e4 ( 1. d4 d5 ) *");
    game.say("comment Solid");
    game.play("undo undo");
    moves_are(&game, "1. e4 ( 1. d4 d5 {Solid} ) *");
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
