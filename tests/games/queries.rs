//! Asking about the board, and for the commands.

use crate::{after, has};

#[test]
fn moves_lists_a_pieces_destinations() {
    assert_eq!(
        after("e4 d5").say("moves e4"),
        "Your pawn on e4 can go to d5 (taking a pawn) or e5."
    );
}

#[test]
fn a_piece_with_no_move_says_why() {
    has(&after("").say("moves c1"), "your own pieces are in its way");
    has(&after("e4 e5").say("moves e4"), "blocked by the pawn on e5");
    has(&after("e4 f5 Qh5+").say("moves b8"), "cannot stop the check");
    has(&after("e4 e5 Nf3 Nc6 Bb5 d6 d4").say("moves c6"), "pinned");
}

#[test]
fn queries_read_out_the_board() {
    let mut game = after("e4 e5 Nf3");
    assert_eq!(
        game.say("where knights"),
        "White: knights on b1 and f3. Black: knights on b8 and g8."
    );
    assert_eq!(game.say("where is the black king"), "Black: king on e8.");
    assert_eq!(game.say("rank 3"), "White knight on f3.");
    assert_eq!(game.say("rank 6"), "There is no piece from a6 to h6.");
    has(&game.say("file e"), "White pawn on e4. Black pawn on e5. Black king on e8");
    assert_eq!(game.say("last"), "Move 2: White knight to f3.");
    has(&game.say("position"), "Black to move.");
    game.refused("rank 9", "rank 4");
}

#[test]
fn help_lists_the_commands() {
    has(&after("").say("HELP"), "moves e2");
}
