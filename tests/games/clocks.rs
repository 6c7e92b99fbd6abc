//! Clocks. Time is a value here: nothing waits.

use crate::{Players, after, has};

/// White gives away all fifteen men, and it is Black's turn.
const WHITE_KEEPS_ONLY_THE_KING: &str = "b3 Nc6 b4 Nxb4 a4 Nxc2+ Qxc2 b6 Qc5 bxc5 d4 cxd4 e4 dxe3 \
    Bb2 exf2+ Ke2 fxg1=B a5 Bxh2 g3 Bxg3 Rh2 Bxh2 a6 Bxa6+ Kf2 \
    Bxf1 Ra6 Bxa6 Bf6 Nxf6 Ke1 Be2 Nc3 Be5 Nd5 Nxd5 Kd2";

fn timed(control: &str) -> Players {
    let mut game = after("");
    game.say(&format!("new {control}"));
    game
}

#[test]
fn there_is_no_clock_by_default() {
    after("e4").refused("clock", "no clock");
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut game = timed("5+3");
    game.wait(100);
    game.play("e4");
    game.wait(20);
    assert_eq!(game.play("clock"), "White 5:03, Black 4:40.");
}

#[test]
fn a_delay_passes_first_and_is_not_kept() {
    let mut game = timed("1d5");
    game.play("e4");
    game.wait(4);
    game.play("e5");
    game.wait(7);
    assert_eq!(game.play("clock"), "White 0:58, Black 1:00.");
}

#[test]
fn the_sides_may_have_different_times() {
    assert_eq!(timed("10v0.5").play("clock"), "White 10:00, Black 0:30, not running.");
}

#[test]
fn a_second_period_comes_after_its_move() {
    let mut game = timed("2/90,30");
    game.play("e4 e5 Nf3");
    assert_eq!(game.play("clock"), "White 2:00:00, Black 1:30:00.");
    game.play("Nc6 Bb5");
    assert_eq!(game.play("clock"), "White 2:00:00, Black 2:00:00.");
    has(&game.table.pgn(), "[TimeControl \"2/5400:1800\"]");
}

#[test]
fn half_seconds_and_clock_faces_are_times() {
    let mut game = timed("1:30+0.5d1.5");
    has(&game.table.pgn(), "[TimeControl \"90+0.5\"]\n[TimeDelay \"1.5\"]");
    assert_eq!(game.play("e4 e5 Nf3 clock"), "White 1:31, Black 1:30.");
}

#[test]
fn a_pause_stops_time() {
    let mut game = timed("1");
    game.play("e4");
    game.wait(10);
    game.play("pause");
    game.wait(1000);
    game.play("resume");
    game.wait(41);
    assert_eq!(game.play("clock"), "White 1:00, Black 0:09.0.");
}

#[test]
fn a_move_after_the_flag_fell_does_not_count() {
    let mut game = timed("1+5");
    game.play("e4");
    game.wait(60);
    game.refused("e5", "Black ran out of time. White wins.");
    has(&game.table.pgn(), "[Termination \"time forfeit\"]");
}

#[test]
fn a_take_back_restores_the_clocks() {
    let mut game = timed("5+2");
    game.play("e4");
    game.wait(30);
    game.play("e5");
    game.wait(40);
    assert_eq!(game.play("undo clock"), "White 5:02, Black 5:00.");
    assert_eq!(game.play("redo clock"), "White 4:22, Black 4:32.");
}

#[test]
fn time_spent_before_a_redo_is_charged() {
    let mut game = timed("5");
    game.play("e4 e5 undo");
    game.wait(60);
    assert_eq!(game.play("redo clock"), "White 5:00, Black 4:00.");
}

#[test]
fn taking_back_a_resignation_refunds_nothing_and_says_that_the_clock_stands() {
    let mut game = timed("5");
    game.play("e4");
    game.wait(100);
    has(&game.play("resign yes undo"), "The clock is paused");
    assert_eq!(game.play("clock"), "White 5:00, Black 3:20, not running.");
}

#[test]
fn setting_the_time_back_neither_refunds_nor_freezes() {
    let mut game = timed("5");
    game.wait(1000);
    game.play("e4");
    game.wait(60);
    game.play("clock");
    game.now = std::time::Duration::ZERO;
    assert_eq!(game.play("clock"), "White 5:00, Black 4:00.");
    game.wait(10);
    assert_eq!(game.play("clock"), "White 5:00, Black 3:50.");
}

#[test]
fn a_fallen_flag_can_be_taken_back_and_redone() {
    let mut game = timed("1");
    game.play("e4");
    game.wait(61);
    assert_eq!(game.play("undo clock"), "White 1:00, Black 1:00, not running.");
    assert_eq!(game.play("redo clock"), "White 1:00, Black 0:00.0, not running.");
}

#[test]
fn the_end_of_the_game_stops_the_clock() {
    let mut game = timed("1");
    game.play("f3 e5 g4 Qh4");
    game.wait(500);
    game.play("clock");
    game.result_is("0-1");
    has(&game.table.pgn(), "Qh4# {[%clk 0:01:00]}");
}

#[test]
fn a_flag_is_a_draw_when_the_opponent_cannot_mate() {
    let mut game = timed("1");
    game.play(WHITE_KEEPS_ONLY_THE_KING);
    game.wait(60);
    game.refused("a6", "Black ran out of time, but it is a draw: White cannot give mate");
}

#[test]
fn a_bad_setting_is_refused() {
    for setting in ["0", "five", "5+", "40/90", "90,30", "-1", "1:5", "1:60", "99999"] {
        after("e4").refused(&format!("new {setting}"), "not a clock setting");
    }
}
