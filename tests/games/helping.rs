//! Review, hints, the guard and the computer's seat.

use crate::{after, from, has};

#[test]
fn a_review_names_what_happened() {
    for (fen, played, words) in [
        ("4k3/8/8/4n3/8/8/7R/4K3 w - - 0 1", "Rd2", "fork your king and rook"),
        ("4k3/pp6/8/2b5/8/8/PP6/3QK3 w - - 0 1", "Qd4", "take your queen on d4"),
        ("3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "Ra7", "on the back rank"),
        (
            "r6r/3qppk1/2pp2p1/pp4Q1/2nPP2P/8/PPP1N3/2K3RR b - - 0 20",
            "Rh5",
            "take your rook on h5, while your pawn is pinned",
        ),
        ("r7/pp3pkp/6p1/8/3n4/8/PP5R/1K5R w - - 0 1", "Re1", "fork your rooks"),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "stalemate"),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "h3", "misses"),
    ] {
        let mut players = from(fen);
        players.say(played);
        has(&players.say("review"), words);
    }
}

#[test]
fn a_review_writes_its_lines_once_and_leaves_the_game_alone() {
    let mut players = after("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    let fen = players.table.fen();
    has(&players.say("review"), "Better was");
    let pgn = players.table.pgn();
    has(&pgn, "Nf6 $4");
    players.say("review");
    assert_eq!((players.table.fen(), players.table.pgn()), (fen, pgn));
}

#[test]
fn sound_moves_are_not_faulted() {
    has(&after("e4 e5 Nf3 Nc6 Bb5 a6").say("review"), "No move was found");
}

#[test]
fn a_hint_comes_in_three_steps() {
    let mut players = from("4k3/pp6/8/4n3/8/8/PP5R/4K3 b - - 0 1");
    has(&players.say("hint"), "Look for a fork");
    has(&players.say("hint"), "knight on e5");
    has(&players.say("hint"), "Nf3+");
}

#[test]
fn a_threat_is_named() {
    has(&after("e4 e5 Bc4 Nc6 Qh5").say("threat"), "Qxf7#");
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
fn the_computer_answers_and_a_take_back_undoes_the_pair() {
    let mut players = after("");
    players.say("computer black 2");
    players.say("e4");
    has(&players.table.fen(), " w ");
    players.say("undo");
    players.stands("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    players.refused("computer black 9", "");
}

#[test]
fn a_review_passes_over_the_computers_moves() {
    let mut players = after("f3 e5 g4 Qh4");
    players.say("computer white 1");
    has(&players.say("review"), "No move was found");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_needs_one() {
    for (fen, result) in
        [("4k3/p7/8/8/8/8/P7/3QK3 w - - 0 9", "1/2-1/2"), ("3qk3/p7/8/8/8/8/P7/5K2 w - - 0 9", "*")]
    {
        let mut players = from(fen);
        players.say("computer black 3");
        players.say("a3");
        players.say("draw");
        players.result_is(result);
    }
}
