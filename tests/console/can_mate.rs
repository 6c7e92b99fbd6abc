//! `arbiter can-mate`.

use crate::arbiter;

#[test]
fn can_mate_answers_each_line() {
    let input = "6k1/8/8/8/8/8/8/R3K3 w - - 0 1\n\
        4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w - - 0 1\n\
        8/8/8/8/8/8/8/K7 w - - 0 1\n\
        k7/1Q6/8/8/8/8/8/K7 b - - 0 1\n\
        k7/1Q6/1K6/8/8/8/8/8 b - - 0 1\n";
    let expected = "yes no\nno no\ninvalid That position cannot be played. Black has no king.\nno no\nyes no\n";
    assert_eq!(arbiter(&["can-mate"], input).out, expected);
}
