//! Typing a game from a scoresheet.

use crate::{after, has, moves_are, typed};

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
fn another_languages_letter_is_named() {
    after("").refused("Sf3", "letters are English");
    after("e4 c5 d4 Nc6 c3").refused("Cxd4", "letters are English");
    has(&after("e4 c5 d4").say("Cxd4"), "pawn takes");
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
