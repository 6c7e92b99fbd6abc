//! A set is known again in its link and its PGN, and lessons travel in both.

use crate::learn::{Course, Edition, ExerciseKey, ExerciseSet, Lesson, SetId};
use crate::record::RecordError;
use crate::record::exercises::{self, link};

fn frozen(text: &str) -> ExerciseSet {
    link::read(text.trim().trim_start_matches('#')).unwrap()
}

fn kept(set: ExerciseSet) -> ExerciseSet {
    ExerciseSet {
        given_id: Some(SetId(0xab_cdef_0123)),
        edition: Edition(1_799_000_000_000),
        ..set
    }
}

fn first_version() -> ExerciseSet {
    frozen(include_str!("../../tests/frozen/v1-set.txt"))
}

#[test]
fn identity_and_edition_travel_unless_another_program_changes_the_file() {
    let set = kept(first_version());
    assert_eq!(link::read(&link::write(&set)), Ok(set.clone()));
    let pgn = exercises::write(&set);
    assert_eq!(exercises::read(&pgn).0, set);
    assert_ne!(exercises::read(&pgn.replace("b1=N", "b1=Q")).0.id(), set.id());
    assert_eq!(exercises::read(&exercises::write(&first_version())).0.id(), first_version().id());
}

#[test]
fn keys_outlast_a_new_order_and_a_correction_and_tell_twins_apart() {
    let mut set = first_version();
    let mut keys = set.keys();
    set.exercises[0].solutions.pop();
    set.exercises.reverse();
    keys.reverse();
    assert_eq!(set.keys(), keys);
    set.exercises.push(set.exercises[0].clone());
    assert!(!keys.contains(&set.keys()[3]));
}

#[test]
fn every_lesson_comes_back_from_a_link_and_from_pgn() {
    let course = Course::read(include_str!("../../static/course/lessons.txt")).unwrap();
    let set =
        kept(ExerciseSet::new("All".into(), course.lessons().map(Lesson::as_exercise).collect()));
    for exercise in &set.exercises {
        assert_eq!(exercise.solutions[0].len(), 2 * exercise.lesson.as_ref().unwrap().par - 1);
    }
    assert_eq!(link::read(&link::write(&set)), Ok(set.clone()));
    assert_eq!(exercises::read(&exercises::write(&set)), (set.clone(), Vec::new()));

    let mut without_goal = set;
    without_goal.exercises[0].lesson = None;
    assert_eq!(link::read(&link::write(&without_goal)), Err(RecordError::Damaged));
}

#[test]
fn the_frozen_links_keep_their_identities_and_keys() {
    assert_eq!(first_version().id(), SetId(0xec_431c_064a));
    let set = frozen(include_str!("../../tests/frozen/v2-set.txt"));
    assert_eq!(set, kept(ExerciseSet::new("Week 2".into(), set.exercises.clone())));
    assert_eq!(set.keys(), [3_431_736_089, 4_294_272_005].map(ExerciseKey));
    let [lesson, puzzle] = &set.exercises[..] else { panic!() };
    assert_eq!(lesson.lesson.as_ref().unwrap().code(), "rook-2:stars_b6_g6:2");
    assert_eq!((puzzle.main_line().moves.len(), &*puzzle.caption), (2, "Schön: look"));
}
