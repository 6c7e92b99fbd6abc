//! Variations, annotations, and games copied from a scoresheet.

use crate::{Players, after, has};

#[track_caller]
pub fn moves_are(game: &Players, moves: &str) {
    let pgn = game.table.pgn();
    assert_eq!(pgn.split("\n\n").nth(1).unwrap().replace('\n', " "), moves);
}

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
fn playing_on_from_a_finished_game_keeps_its_moves() {
    moves_are(&after("f3 e5 g4 Qh4 undo undo e4"), "1. f3 e5 2. e4 ( 2. g4 Qh4# ) *");
    moves_are(&after("f3 e5 g4 undo e4"), "1. f3 e5 2. e4 *");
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
fn a_scoresheet_is_entered_a_line_at_a_time() {
    let mut game = after("");
    game.refused("1. e4 e5 2. Nf3 Nc5", "Nothing was played. At 2... Nc5");
    game.refused("e2 e5", "a pawn steps one square");
    game.say("e4 e5");
    game.say("2.Nf3 Nc6 3. Bb5 1/2-1/2");
    moves_are(&game, "1. e4 e5 2. Nf3 Nc6 3. Bb5 1/2-1/2");
}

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
fn another_languages_letter_is_named() {
    after("").refused("Sf3", "letters are English");
    after("e4 c5 d4 Nc6 c3").refused("Cxd4", "letters are English");
    has(&after("e4 c5 d4").say("Cxd4"), "pawn takes");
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
fn leaving_a_guess_does_not_give_the_answer_away() {
    has(&after("e4 e5 first hide d4").say("out"), "The starting position");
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
fn a_try_that_is_taken_back_can_be_redone_and_one_with_words_undone() {
    let mut game = after("e4 first d4 d5 undo redo");
    moves_are(&game, "1. e4 ( 1. d4 d5 ) *");
    game.say("comment Solid");
    game.play("undo undo");
    moves_are(&game, "1. e4 ( 1. d4 d5 {Solid} ) *");
}
