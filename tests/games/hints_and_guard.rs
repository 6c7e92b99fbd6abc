//! Hints, threats and the guard against blunders.

use crate::{after, from, has};

#[test]
fn a_hint_comes_in_three_steps() {
    let mut players = from("4k3/pp6/8/4n3/8/8/PP5R/4K3 b - - 0 1");
    has(&players.say("hint"), "Look for a fork");
    has(&players.say("hint"), "knight on e5");
    has(&players.say("hint"), "Nf3+");
}

#[test]
fn a_threat_is_named() {
    has(&after("e4 e5 Bc4 Nc6 Qh5").say("threat"), "4. Qxf7#");
    has(&after("e4 e5 Bc4 Nc6 Qh5").say("hint"), "has a threat");
    has(&after("e4").say("threat"), "No threat");
}

#[test]
fn the_guard_stops_only_the_player_who_has_it() {
    let mut players = after("e4 e5 Bc4 Nc6 Qh5");
    players.say("guard white");
    assert!(!players.say("Nf6").contains("mate"));
    players.say("undo");
    let before = players.table.fen();
    players.say("guard black");
    has(&players.say("Nf6"), "give mate on f7");
    players.say("yes");
    assert_eq!(players.table.fen(), before);
}

#[test]
fn a_player_who_is_being_mated_is_not_told_to_win_material() {
    let mut players = from("6k1/p3b1p1/1p1p3p/1n1qBKp1/5P2/P3P2P/6P1/4b3 w - - 0 1");
    has(&players.say("hint"), "can force mate");
}

#[test]
fn a_mate_that_is_too_far_off_to_prove_is_called_a_danger() {
    let mut players = from("8/8/1p6/8/1K6/6k1/2b4q/8 w - - 0 1");
    has(&players.say("hint"), "great danger");
}

#[test]
fn the_guard_stops_a_promotion_that_leaves_no_mate() {
    let mut players = from("8/4P3/8/8/8/k7/8/4K3 w - - 0 1");
    let before = players.table.fen();
    players.say("guard white");
    has(&players.say("e8=B"), "Choose again?");
    players.say("yes");
    assert_eq!(players.table.fen(), before);
}

#[test]
fn a_promotion_that_comes_anyway_does_not_pay_for_a_rook() {
    let mut players = from("rn5r/7p/1k6/1p1n1R2/1P6/7P/p4KP1/8 b - - 0 1");
    players.say("guard black");
    has(&players.say("Rf8"), "Choose again?");
}
