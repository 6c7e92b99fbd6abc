use super::*;
use crate::learn::ExerciseKey;
use crate::learn::homework::{MarkedExercise, Submission};
use crate::record::RecordError;
use crate::rules::{Move, Role};

const HOMEWORK: &str = include_str!("../../../../tests/frozen/v1-homework.txt");
const RESULT: &str = include_str!("../../../../tests/frozen/v1-result-link.txt");
const FINGERPRINTED: &str =
    include_str!("../../../../tests/frozen/v1-result-link-with-fingerprint.txt");

#[test]
fn a_frozen_homework_opens_and_gives_the_frozen_result() {
    let storage = MemoryStore::default();
    storage.set("arbiter:homework:ZOE:123456789a", HOMEWORK.trim()).unwrap();
    let mut tab = Tab::on(&storage, 1);
    let marks = [ExerciseMark::AfterTries, ExerciseMark::WithHint, ExerciseMark::Skipped];
    assert_eq!(tab.call_learner("Zoë").marks(), marks.map(Some));
    let submission = tab.homework().unwrap().submission().unwrap();
    assert_eq!(result_link::read(FINGERPRINTED.trim()).as_ref(), Ok(&submission));
    let submission = Submission { fingerprint: None, ..submission };
    assert_eq!(tab.open(RESULT).results().gradebook.rows[0].submission, submission);
}

#[test]
fn a_result_that_is_cut_or_altered_anywhere_is_refused() {
    let link = RESULT.trim();
    for at in 0..link.len() {
        assert_eq!(result_link::read(&link[..at]), Err(RecordError::Damaged), "{at}");
        assert!(
            result_link::read(&format!("{}~{}", &link[..at], &link[at + 1..])).is_err(),
            "{at}"
        );
    }
}

#[test]
fn a_result_of_ten_exercises_is_short_and_reads_back() {
    let mut submission = result_link::read(FINGERPRINTED.trim()).unwrap();
    let promotion = Move { promotion: Some(Role::Knight), ..Move::new(at("e7"), at("e8")) };
    let marked = |number: u32| MarkedExercise {
        key: ExerciseKey(u32::MAX / (number + 1)),
        mark: ExerciseMark::ALL[number as usize % 5],
        first_wrong: if number % 3 == 1 { vec![promotion] } else { Vec::new() },
    };
    submission.exercises = (0..10).map(marked).collect();
    let link = result_link::write(&submission);
    assert!(link.len() <= 200, "{link}");
    assert_eq!(result_link::read(&link), Ok(submission.clone()));

    submission.title = Plain::new(&"Вилки ".repeat(50));
    let shortened = result_link::read(&result_link::write(&submission)).unwrap();
    assert_eq!(&*shortened.title, "Вилки Ви…");
    assert_eq!(result_link::read(&result_link::write(&shortened)), Ok(shortened));
}
