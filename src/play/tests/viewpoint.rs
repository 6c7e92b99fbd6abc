use std::time::Duration;

use super::arbiter_after;
use crate::coach::{PlayedLine, Review};
use crate::game::{Fork, TreePath};
use crate::play::{Arbiter, Feedback, Message, Viewpoint};

fn reloaded(arbiter: &Arbiter, viewpoint: Viewpoint) -> (Arbiter, Option<Feedback>) {
    let mut reloaded = Arbiter::new(2);
    reloaded.open(arbiter.game().clone());
    let feedback = reloaded.resume(viewpoint);
    (reloaded, feedback)
}

#[test]
fn hidden_moves_stay_hidden_and_the_result_unsaid() {
    let arbiter = arbiter_after("f3, e5, g4, Qh4, first, hide, next");
    let (reloaded, feedback) = reloaded(&arbiter, arbiter.viewpoint());
    assert_eq!(reloaded.viewpoint(), arbiter.viewpoint());
    assert!(reloaded.viewpoint().hides_moves());
    assert!(!feedback.unwrap().messages.iter().any(|said| matches!(said, Message::Ended(..))));
}

#[test]
fn try_again_goes_on() {
    let mut arbiter = arbiter_after("f3, e5, g4, Qh4, prev");
    arbiter.keep_review(Review::new(&PlayedLine::of(arbiter.game().history())).finish(|| {}));
    arbiter.hear("retry", Duration::ZERO);
    assert_eq!(reloaded(&arbiter, arbiter.viewpoint()).0.viewpoint().retried, Some(2));
}

#[test]
fn the_guard_asks_again_only_if_it_has_not_been_answered() {
    let mut arbiter = arbiter_after("e4, e5, Nf3, guard black, Qh4");
    arbiter.run_engine(Feedback::default(), Duration::ZERO);
    assert!(reloaded(&arbiter, arbiter.viewpoint()).0.is_guard_checking());
    arbiter.hear("no", Duration::ZERO);
    assert!(!reloaded(&arbiter, arbiter.viewpoint()).0.is_guard_checking());
    arbiter.open(arbiter_after("guard white, d4").game().clone());
    assert_eq!(arbiter.viewpoint(), Viewpoint::default());
}

#[test]
fn a_place_that_has_gone_gives_way_to_where_it_left_the_game() {
    let path = Some(TreePath::main(1).entering(Fork { ply: 1, variation: 7 }));
    let stale = Viewpoint { path, retried: Some(usize::MAX), ..Viewpoint::default() };
    assert_eq!(reloaded(&arbiter_after("e4, e5"), stale).0.path(), TreePath::main(1));
}
