//! How pieces move, and the safety of the king.

use crate::{after, from, has};

#[test]
fn a_move_passes_the_turn() {
    let mut game = after("");
    assert_eq!(game.play("e2e4"), "White pawn to e4.");
    game.stands("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
}

#[test]
fn a_capture_with_check_is_announced() {
    assert_eq!(after("e4 e5 Bc4 Nc6").play("Bxf7"), "White bishop takes on f7, check.");
}

#[test]
fn an_empty_square_has_nothing_to_move() {
    after("e4 e5").refused("e2e3", "no piece on e2");
}

#[test]
fn nobody_moves_twice() {
    after("e4").refused("d2d4", "It is Black's turn, and the pawn on d2 is White's");
}

#[test]
fn nobody_passes() {
    after("d4").refused("g8g8", "cannot pass");
}

#[test]
fn nobody_takes_their_own_piece() {
    after("Nf3 d5").refused("f3h2", "your own pawn stands there");
}

#[test]
fn each_piece_has_its_shape() {
    let mut game = after("e4 e5 a4 a5");
    game.refused("g1g3", "a knight moves in an L");
    game.refused("f1f3", "only along diagonals");
    game.refused("a1b3", "only along its rank or file");
    game.refused("d1e3", "in a straight line");
    game.refused("e1e3", "one square in any direction");
    game.refused("d2f4", "captures one square diagonally");
}

#[test]
fn the_nearest_blocker_is_named() {
    after("d4 d5").refused("d1d7", "your pawn on d4 is in the way");
    after("e4 e5").refused("d8d1", "White's turn");
    after("d4 d5 Nf3").refused("d8d1", "your pawn on d5 is in the way");
}

#[test]
fn a_pinned_piece_stays() {
    after("e4 e5 Nf3 Nc6 Bb5 d6 d4")
        .refused("Nxd4", "Your knight on c6 is pinned: the bishop on b5 would attack your king.");
}

#[test]
fn a_pinned_piece_moves_along_the_pin() {
    let mut game = from("4r1k1/8/8/8/8/8/4R3/4K3 w - - 0 1");
    game.refused("Rd2", "pinned");
    game.play("Re5 Kh8 Rxe8");
}

#[test]
fn a_pinned_piece_still_guards() {
    from("k7/1n6/8/8/2K5/8/8/7B w - - 0 1").refused("Kc5", "the knight on b7 attacks that square");
}

#[test]
fn a_check_must_be_answered() {
    let mut game = after("e4 f5 Qh5+");
    game.refused("Nf6", "in check from the queen on h5");
    game.play("g6");
}

#[test]
fn a_pinned_piece_cannot_answer_a_check() {
    from("4r1k1/8/8/b7/8/8/3R4/4K3 w - - 0 1").refused("Re2", "pinned: the bishop on a5");
}

#[test]
fn only_the_king_answers_a_double_check() {
    let mut game = from("3qk3/8/8/8/4N3/8/8/4R1K1 w - - 0 1");
    has(&game.play("Nf6"), "double check");
    game.refused("Qxf6", "the rook on e1 and the knight on f6");
    game.play("Kf7");
}

#[test]
fn the_king_does_not_step_into_attack() {
    after("e4 e5 Bc4 f6 d3").refused("Kf7", "the bishop on c4 attacks that square");
}

#[test]
fn the_king_does_not_retreat_along_a_check() {
    from("k3r3/8/8/8/4K3/8/8/8 w - - 0 1").refused("Ke3", "still be in check from the rook on e8");
}

#[test]
fn the_king_does_not_take_a_protected_piece() {
    after("e4 e5 Bc4 Nf6 Nf3 d6 Ng5 a6 Bxf7+").refused("Kxf7", "the knight on g5 protects it");
}

#[test]
fn kings_keep_apart() {
    from("8/8/3k4/8/3K4/8/7P/8 w - - 0 1").refused("Kd5", "next to the king on d6");
}

#[test]
fn an_unplayable_position_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("8/8/8/8/8/8/8/K7 w", "Black has no king"),
        ("k7/8/8/8/8/8/8/K6K w", "White has two kings, on a1 and h1"),
        ("k6P/8/8/8/8/8/8/K7 w", "pawn on h8"),
        ("k6R/8/8/8/8/8/8/K7 w", "Black is in check from h8, but it is White's turn"),
        ("k7/8/8/8/8/8/K7 w", "eight ranks"),
        ("k8/8/8/8/8/8/8/K7 w", "rank 8 does not have eight squares"),
        ("k6x/8/8/8/8/8/8/K7 w", "\"x\" is no piece"),
        ("k7/8/8/8/8/8/8/K7 z", "side to move"),
        ("k7/8/8/8/8/8/8/K7 w - - many", "whole numbers"),
    ] {
        has(arbiter::Table::from_fen(fen).unwrap_err().text(), cause);
    }
}

#[test]
fn stale_fen_fields_are_dropped_and_missing_ones_default() {
    from("4k3/8/8/8/8/8/8/R2K3R w KQkq e6").stands("4k3/8/8/8/8/8/8/R2K3R w - - 0 1");
    from("4k3/8/8/3pP3/8/8/8/4K3 w - d6").stands("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
}

#[test]
fn a_move_that_another_piece_could_have_made_is_announced_with_its_square() {
    let (rooks, pawns) =
        ("7k/8/8/4R3/8/8/8/K3R3 w - - 0 1", "1r5k/P1P5/8/2PpP3/8/8/8/K7 w - d6 0 1");
    for (fen, typed, words) in [
        (rooks, "R1e4", "White rook from e1 to e4."),
        (rooks, "R5e4", "White rook from e5 to e4."),
        (rooks, "Re8", "White rook to e8, check."),
        ("7k/8/8/4R3/4p3/8/8/K3R3 w - - 0 1", "R5xe4", "White rook from e5 takes on e4."),
        ("7k/8/8/3p4/2P1P3/8/8/K7 w - - 0 1", "cxd5", "White pawn from c4 takes on d5."),
        (pawns, "exd6", "White pawn from e5 takes on d6 en passant."),
        (pawns, "axb8=N", "White pawn from a7 takes on b8 and becomes a knight."),
    ] {
        has(&from(fen).say(typed), words);
    }
}
