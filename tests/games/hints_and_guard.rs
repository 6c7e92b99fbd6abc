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
