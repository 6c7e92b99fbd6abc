//! Variations, comments and the details of a game.

use crate::{after, has, moves_are, typed};

#[test]
fn a_move_in_the_past_starts_a_variation_and_leaves_the_game() {
    let mut game = after("f3 e5 g4 Qh4 prev prev");
    game.refused("Ke3", "a king moves one square");
    has(&game.play("e4 Qh4"), "In this variation: Black queen to h4, check.");
    has(&game.play("prev prev"), "Next comes g4 (line 1) or e4 (line 2).");
    game.say("line 2");
    game.play("d5 out latest");
    moves_are(&game, "1. f3 e5 2. g4 ( 2. e4 Qh4+ ( 2... d5 ) ) 2... Qh4# 0-1");
}

#[test]
fn one_can_explore_on_from_a_resignation() {
    let mut game = after("e4 e5 resign yes Nf3 Nc6 latest Nf3 d6 latest d4");
    moves_are(&game, "1. e4 e5 ( 1... e5 2. Nf3 ( 2. d4 ) 2... Nc6 ( 2... d6 ) ) 0-1");
    game.play("mainline");
    moves_are(&game, "1. e4 e5 2. d4 ( 2. Nf3 Nc6 ( 2... d6 ) ) 0-1");
}

#[test]
fn the_past_is_closed_while_a_clock_runs() {
    let mut game = after("");
    game.say("new 5");
    game.play("e4 prev");
    game.refused("d4", "while the clock runs");
    game.play("pause d4");
    has(&game.play("latest history"), "1. e4");
}

#[test]
fn a_line_can_be_tried_after_a_flag_fall() {
    let mut game = typed(&["new 1", "e4"]);
    game.wait(61);
    game.refused("e5", "ran out of time");
    has(&game.say("e5"), "In this variation");
    game.result_is("1-0");
}

#[test]
fn a_variation_is_deleted_with_undo_and_made_the_main_line() {
    let mut game = after("e4 e5 first d4 d5 prev");
    game.refused("undo", "This variation goes on");
    game.play("delete");
    moves_are(&game, "1. e4 e5 *");
    game.play("undo mainline");
    moves_are(&game, "1. d4 ( 1. e4 e5 ) 1... d5 *");
    game.refused("delete", "main line");
}

#[test]
fn only_the_line_that_is_named_is_removed() {
    for removal in ["undo", "delete"] {
        let mut game = after("e4 first d4 d5 prev Nf6");
        game.say("comment Indian");
        game.play("c4 prev prev f5 prev d5");
        game.say(removal);
        moves_are(&game, "1. e4 ( 1. d4 Nf6 {Indian} ( 1... f5 ) 2. c4 ) *");
    }
}

#[test]
fn playing_on_from_a_finished_game_keeps_its_moves() {
    moves_are(&after("f3 e5 g4 Qh4 undo undo e4"), "1. f3 e5 2. e4 ( 2. g4 Qh4# ) *");
    moves_are(&after("f3 e5 g4 undo e4"), "1. f3 e5 2. e4 *");
}

#[test]
fn leaving_a_guess_does_not_give_the_answer_away() {
    has(&after("e4 e5 first hide d4").say("out"), "The starting position");
}

#[test]
fn a_game_is_annotated() {
    let mut game = after("e4");
    for line in [
        "mark ?",
        "mark !!",
        "mark ±",
        "arrow g1f3",
        "circle e4 red",
        "comment Best {by} test",
        "set white Paul Morphy",
        "set date 1858-10",
        "set event Opéra",
        "1 - 0",
    ] {
        game.say(line);
    }
    moves_are(&game, "1. e4 $3 $16 {Best (by) test [%csl Re4] [%cal Gg1f3]} 1-0");
    has(
        &game.table.pgn(),
        "[Event \"Opéra\"]\n[Site \"?\"]\n[Date \"1858.10.??\"]\n[Round \"?\"]\n[White \"Paul Morphy\"]",
    );
    game.refused("set date 03/04/2024", "year first");
    after("f3 e5 g4 Qh4").refused("1-0", "The game is over");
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
