use std::time::Duration;

use super::{arbiter_after, game_after};
use crate::coach::{Coach, EngineTask};
use crate::play::consultation::Consultation;
use crate::play::{Command, EngineFailure, Event, Feedback, MoveKind, Request};
use crate::rules::{Color, Square};

fn computers_task(lines: &str) -> Option<EngineTask> {
    Consultation::default().computers_task(&game_after(lines))
}

#[test]
fn the_computer_is_asked_only_on_its_turn_in_a_game_that_goes_on() {
    assert!(matches!(computers_task("computer black 2, e4"), Some(EngineTask::Move { .. })));
    assert!(matches!(computers_task("new 5+3, computer white 2"), Some(EngineTask::Move { .. })));
    assert_eq!(computers_task("computer black 2"), None);
    assert_eq!(computers_task("new 5+3, computer black 2, e4, pause"), None);
    assert_eq!(computers_task("computer black 2, e4, resign, yes"), None);
}

#[test]
fn an_offer_is_answered_before_the_move_is_made() {
    let task = computers_task("e4, e5, computer black 2, Nf3, draw");
    assert_eq!(task, Some(EngineTask::DrawOffer { is_to_move: true }));
}

#[test]
fn only_a_guarded_players_move_is_checked() {
    for (lines, is_checked) in [("guard white, e4", true), ("guard black, e4", false)] {
        let (mut consultation, game) = (Consultation::default(), game_after(lines));
        consultation.check_last_move(&game);
        assert_eq!(consultation.owes_check(&game), is_checked);
    }
}

#[test]
fn a_failed_request_stays_due_and_costs_the_computer_no_time() {
    let mut arbiter = arbiter_after("new 1+0, computer black 1, e4");
    let (request, second) = (arbiter.engine_request().unwrap(), Duration::from_secs(1));
    assert!(arbiter.receive(Err(EngineFailure), second).unwrap().is_refusal());
    assert_eq!(arbiter.engine_request().as_ref(), Some(&request));
    arbiter.receive(Ok(Coach::default().respond(&request)), 3 * second);
    assert_eq!(arbiter.game().history().plies().len(), 2);
    assert_eq!(arbiter.game().clock().unwrap().left(Color::Black, 3 * second), 60 * second);
}

#[test]
fn a_sleeping_device_costs_a_player_the_game_but_not_the_computer() {
    for (lines, is_over) in [("new 1+0, computer black 1, e4", false), ("new 1+0, e4", true)] {
        assert_eq!(arbiter_after(lines).tick(Duration::from_secs(600)).is_some(), is_over);
    }
}

#[test]
fn a_failed_guard_comes_before_the_computers_move_even_after_a_look_back() {
    let mut arbiter = arbiter_after("computer black 1, guard white, e4");
    arbiter.receive(Err(EngineFailure), Duration::ZERO);
    arbiter.hear("prev", Duration::ZERO);
    assert_eq!(arbiter.engine_request(), None);
    arbiter.hear("latest", Duration::ZERO);
    assert_eq!(arbiter.engine_request().unwrap().task, EngineTask::Guard);
    arbiter.run_engine(Feedback::default(), Duration::ZERO);
    assert_eq!(arbiter.game().history().plies().len(), 2);
}

#[test]
fn a_move_that_is_quicker_than_the_guard_is_handed_back_for_later() {
    let touch = |name| Command::Touch(Square::parse(name).unwrap());
    for commands in [vec![Command::Move("e5".into())], vec![touch("e7"), touch("e5")]] {
        let mut arbiter = arbiter_after("guard white, e4");
        let answers = commands.into_iter().map(|command| arbiter.apply(command, Duration::ZERO));
        let Feedback { event, request, .. } = answers.collect::<Vec<_>>().pop().unwrap();
        assert_eq!((event, arbiter.game().history().plies().len()), (Event::Deferred, 1));
        let Some(Request::Later(command)) = request else { panic!("{request:?}") };
        arbiter.run_engine(Feedback::default(), Duration::ZERO);
        assert_eq!(arbiter.apply(*command, Duration::ZERO).event, Event::Moved(MoveKind::Quiet));
    }
}
