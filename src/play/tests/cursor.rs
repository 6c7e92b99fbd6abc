use super::game_after;
use crate::game::{Fork, Game, TreePath};
use crate::play::Navigation;
use crate::play::cursor::{Cursor, ProofPath};

/// 1. e4 e5 (1... c5 2. Nf3) 2. Bc4
const FORKED: &str = "e4, e5, Bc4, prev, prev, c5, Nf3";

fn in_variation(plies: usize) -> TreePath {
    TreePath::main(1).entering(Fork { ply: 1, variation: 0 }).at(plies)
}

fn at(game: &Game, path: TreePath) -> Cursor {
    let mut cursor = Cursor::default();
    cursor.go_to(game, path).unwrap();
    cursor
}

#[test]
fn on_the_live_position_it_follows_the_game_and_elsewhere_it_stays() {
    let (game, later) = (game_after("e4, e5"), game_after("e4, e5, Nf3"));
    assert_eq!(at(&game, TreePath::main(2)).path(&later), TreePath::main(3));
    assert_eq!(at(&game, TreePath::main(1)).path(&later), TreePath::main(1));
}

#[test]
fn it_does_not_go_where_the_game_has_no_position() {
    let game = game_after(FORKED);
    let mut cursor = at(&game, in_variation(1));
    assert_eq!(cursor.go_to(&game, in_variation(3)), None);
    assert_eq!(cursor.path(&game), in_variation(1));
    assert_eq!(cursor.line(&game).plies().len(), 2);
}

#[test]
fn each_step_leads_to_its_neighbour_in_the_tree() {
    let game = game_after(FORKED);
    for (from, step, to) in [
        (TreePath::main(1), Navigation::Next, Some(TreePath::main(2))),
        (TreePath::main(1), Navigation::Into(2), Some(in_variation(1))),
        (TreePath::main(1), Navigation::Into(0), None),
        (TreePath::main(2), Navigation::Below, Some(in_variation(1))),
        (TreePath::main(2), Navigation::Above, None),
        (TreePath::main(0), Navigation::Previous, None),
        (in_variation(1), Navigation::Previous, Some(TreePath::main(1))),
        (in_variation(2), Navigation::Next, None),
        (in_variation(2), Navigation::Out, Some(TreePath::main(2))),
        (in_variation(2), Navigation::Last, Some(TreePath::main(3))),
    ] {
        assert_eq!(at(&game, from.clone()).target(&game, step), to, "{step:?} from {from:?}");
    }
}

#[test]
fn a_proof_leads_into_its_variation_and_offers_no_other_move() {
    let game = game_after(FORKED);
    let mut cursor = at(&game, TreePath::main(1));
    assert_eq!(cursor.choices(&game).map(|moves| moves.len()), Some(2));
    cursor.proof = Some(ProofPath { start: TreePath::main(1), end: in_variation(2), fault: None });
    assert_eq!(cursor.target(&game, Navigation::Next), Some(in_variation(1)));
    assert_eq!(cursor.choices(&game), None);
}
