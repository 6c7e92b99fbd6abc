//! Pawn steps, en passant and promotion.

use crate::{after, from, has};

const PROMOTING: &str = "8/1P5p/7k/8/8/8/8/K7 w - - 0 1";

#[test]
fn a_pawn_goes_only_forward() {
    let mut game = after("e4 a6");
    game.refused("e4e3", "cannot go back");
    game.refused("e4d4", "sideways");
    game.refused("d2d5", "two on its first move");
}

#[test]
fn a_pawn_steps_twice_only_from_home() {
    after("e3 a6").refused("e5", "only from its starting square");
}

#[test]
fn a_pawn_neither_jumps_nor_takes_straight_on() {
    after("Nf3 a6").refused("f4", "blocked by your knight on f3");
    after("e4 e5").refused("e5", "blocked by the pawn on e5");
}

#[test]
fn a_pawn_needs_something_to_take() {
    after("e4 e5").refused("exd5", "nothing to take on d5");
}

#[test]
fn white_takes_en_passant() {
    let mut game = after("e4 a6 e5 d5");
    has(&game.play("exd6"), "en passant. The pawn on d5 had just stepped two squares");
    game.stands("rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b");
}

#[test]
fn black_takes_en_passant() {
    after("a3 d5 a4 d4 c4 dxc3").stands("rnbqkbnr/ppp1pppp/8/8/P7/2p5/1P1PPPPP/RNBQKBNR w");
}

#[test]
fn en_passant_is_now_or_never() {
    after("e4 a6 e5 d5 h3 h6").refused("exd6", "too late to take the pawn on d5 en passant");
}

#[test]
fn en_passant_needs_a_double_step() {
    after("e4 d6 e5 d5").refused("exd6", "by one step, not by two");
}

#[test]
fn en_passant_must_not_expose_the_king() {
    let mut game = from("8/8/8/8/k2p3Q/8/4P3/3K4 w - - 0 1");
    game.play("e4");
    game.stands("8/8/8/8/k2pP2Q/8/8/3K4 b - -");
    game.refused("dxe3", "with both pawns gone, the queen on h4");
}

#[test]
fn en_passant_can_answer_a_check() {
    let mut game = from("8/8/8/3k4/5p2/8/4P3/4K3 w - - 0 1");
    game.play("e4+ fxe3");
    game.stands("8/8/8/3k4/8/4p3/8/4K3 w");
}

#[test]
fn a_pawn_becomes_any_of_four_pieces() {
    for letter in ['Q', 'R', 'B', 'N'] {
        let game = after(&format!("h4 g5 hxg5 a6 g6 a5 gxh7 a4 hxg8={letter}"));
        game.stands(&format!("rnbqkb{letter}r/"));
    }
}

#[test]
fn black_promotes_too() {
    after("a3 h5 a4 h4 a5 h3 a6 hxg2 axb7 g2h1n")
        .stands("rnbqkbnr/pPppppp1/8/8/8/8/1PPPPP1P/RNBQKBNn w Qkq");
}

#[test]
fn a_promotion_with_no_piece_asks_which() {
    let mut game = from(PROMOTING);
    has(&game.play("b8"), "Which piece");
    game.stands(PROMOTING);
    game.refused("king", "cannot become a king");
    has(&game.play("n"), "becomes a knight");
}

#[test]
fn the_question_can_be_cancelled() {
    let mut game = from(PROMOTING);
    game.play("b7b8 cancel");
    game.refused("q", "not a move");
    game.play("Kb2");
}

#[test]
fn promotion_has_its_limits() {
    let mut game = from(PROMOTING);
    game.refused("b8=K", "cannot become a king");
    game.refused("b8=P", "cannot stay a pawn");
    after("").refused("e4=Q", "last rank");
}
