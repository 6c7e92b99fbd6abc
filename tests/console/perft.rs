//! `arbiter perft`.

use crate::arbiter;

#[test]
fn perft_gives_the_published_counts() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "5", "4865609"),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", "4", "4085603"),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", "5", "674624"),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", "4", "422333"),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", "4", "2103487"),
    ] {
        assert_eq!(arbiter(&["perft", depth, "--fen", fen], "").out.trim(), nodes, "{fen}");
    }
    assert_eq!(arbiter(&["perft", "0"], "").out, "1\n");
    // Four king's steps, seven moves up the file, and castling if the right is believed.
    let shuffled = "4k3/8/8/8/8/8/8/RK6 w Q - 0 1";
    assert_eq!(arbiter(&["perft", "1", "--fen", shuffled], "").out, "11\n");
    assert_eq!(arbiter(&["perft", "--chess960", "1", "--fen", shuffled], "").out, "12\n");
}
