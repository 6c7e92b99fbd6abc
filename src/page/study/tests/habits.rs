//! What a review draws from a whole game, and which tries it praises.

use crate::page::study::{ReviewStage, ReviewStop, StudyAction};
use crate::page::test_tab::*;
use crate::play::Study;

/// Both give a bishop away. White then gives a knight too.
const GIFTS: &str = "e4, e5, Ba6, Nxa6, Nf3, Ba3, Nxa3, d6, Ng5, Qxg5";

fn review_of(moves: &str) -> (Tab, Vec<ReviewStop>) {
    let mut tab = Tab::new();
    tab.say(moves).say("review").run_engine();
    let Some(ReviewStage::Ready { stops, .. }) = tab.page.table.study.review() else {
        panic!("still under way")
    };
    let stops = stops.to_vec();
    (tab, stops)
}

fn at_stop(moves: &str, is_wanted: impl Fn(&ReviewStop) -> bool) -> Tab {
    let (mut tab, stops) = review_of(moves);
    let place = stops.iter().position(is_wanted).unwrap_or_else(|| panic!("{stops:?}"));
    tab.send(Action::Study(StudyAction::GoTo(place)));
    tab
}

#[test]
fn a_habit_counts_the_faults_of_one_kind() {
    at_stop(GIFTS, |stop| matches!(stop, ReviewStop::Habit(Color::White, _)))
        .hears("Twice you left a piece with no guard");
}

#[test]
fn a_good_move_is_told_with_what_it_won() {
    at_stop(GIFTS, |stop| *stop == ReviewStop::GoodMove(6))
        .hears("the bishop had no guard. It wins a bishop.");
}

#[test]
fn to_take_back_is_no_good_move() {
    assert_eq!(review_of("e4, e5, Nf3, Nc6, Bb5, a6, Bxc6, dxc6").1, []);
}

#[test]
fn a_chance_that_stays_is_one_moment() {
    let (_, mut stops) = review_of("e4, e5, Nf3, Qh4, a3, a6, b3, b6");
    stops.retain(|stop| matches!(stop, ReviewStop::KeyMoment(_) | ReviewStop::OtherMoment(_)));
    assert_eq!(stops, [ReviewStop::KeyMoment(3)]);
}

#[test]
fn a_try_that_hangs_a_piece_is_not_praised_in_a_lost_game() {
    let moves = "e4, e5, Nf3, Ba3, Nxa3, Nc6, Bc4, Qh4, Nxh4";
    let mut tab = at_stop(moves, |stop| *stop == ReviewStop::KeyMoment(7));
    tab.send(Action::Study(StudyAction::Work(Study::TryAgain)));
    tab.say("Qg5").run_engine();
    tab.hears("You lose a queen");
    tab.say("Nf6").run_engine();
    tab.hears("Well done");
}
