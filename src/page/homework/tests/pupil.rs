use ExerciseMark::{AfterTries, FirstTry, Shown, Skipped, WithHint};

use super::*;
use crate::page::learn::LearnAction;
use crate::page::sets::SetsAction;
use crate::page::solving::Onward;

const ALL_RIGHT: &str = "Nc7, Nxa8, next, Ra8, next, Rb8, next";

#[test]
fn a_link_is_stored_at_once_and_the_game_waits() {
    let mut tab = Tab::new();
    tab.say("new 5, e4").receive(&first_edition());
    assert_eq!(tab.reloaded().sheet(), Some(SheetName::Homework(ID)));
    assert_eq!(Tab::on(&tab.storage, 2).marks(), [None; 3]);
    assert!(!tab.game().is_clock_running());
    tab.begin().work(ALL_RIGHT);
    assert_eq!(tab.moves(), "1. e4");
}

#[test]
fn no_flag_falls_behind_what_a_link_opens() {
    let mut mia = pupil("Mia", 1);
    let result = mia.begin().work(ALL_RIGHT).result_link().unwrap();
    let [progress, _] = mia.progress_links();
    for link in [link::write_set(&first_edition()).unwrap(), result, progress] {
        let mut tab = Tab::new();
        tab.say("new 1, e4, e5").open(&link).wait(120).send(Action::Tick);
        assert!(tab.say("Nf3").game().is_clock_running(), "{link}");
    }
}

#[test]
fn each_exercise_gets_its_mark_and_the_card_stands_on_the_path() {
    let mut tab = pupil("Mia", 1);
    tab.begin().work("Nc7, Nb5, Nxa8, next, hint, Ra8, next");
    assert_eq!(tab.exercise().onward, Onward::Skip);
    assert_eq!(tab.work("hint, hint, Rb8").exercise().onward, Onward::ToResult);
    assert_eq!(tab.work("next").marks(), [AfterTries, WithHint, Shown].map(Some));
    assert!(matches!(tab.page.screen, Screen::Path(_)));
    assert_eq!(tab.reloaded().sheet(), Some(SheetName::Homework(ID)));
    assert_eq!(tab.page.learning.learner.missed().count(), 3);
}

#[test]
fn neither_a_reload_nor_a_new_tab_hides_a_miss() {
    let mut tab = pupil("Mia", 1);
    tab.begin().work("Nc7, Nxa8, next, Re7");
    let mut tab = tab.reloaded();
    tab.work("Ra8, next, hint");
    let mut other = Tab::on(&tab.storage, 2);
    assert_eq!(other.begin().exercise().current, 2);
    assert_eq!(other.work("Rb8").marks(), [FirstTry, AfterTries, WithHint].map(Some));
    // The tab that was left behind can spoil nothing.
    assert_eq!(tab.work("hint").marks(), other.marks());
}

#[test]
fn a_try_that_is_left_before_its_verdict_is_a_miss_and_a_sound_one_is_not() {
    let mut tab = pupil("Mia", 1);
    assert!(tab.begin().say("Ne7").request.is_some());
    assert_eq!(tab.reloaded().work("Nc7, Nxa8").marks()[0], Some(AfterTries));

    let gift = "[FEN \"4k3/pp3ppp/8/3q4/4P3/2N5/PP3PPP/6K1 w - - 0 1\"] 1. Nxd5 *";
    let mut tab = Tab::new();
    tab.receive(&ExerciseSet { given_id: Some(ID), ..exercises::read(gift).0 }).begin().say("exd5");
    let backup = tab.backup();
    tab.run_engine();
    tab.restore(backup);
    assert_eq!(tab.marks(), [Some(FirstTry)]);
}

#[test]
fn what_is_passed_over_comes_round_and_the_result_that_was_sent_stands() {
    let mut tab = pupil("Mia", 1);
    tab.begin().send(Action::Solving(SolvingAction::GoTo(1))).work("next, Rb8, next");
    assert_eq!(tab.exercise().current, 0);
    assert_eq!(tab.work("Nc7, Nxa8, next").exercise().current, 1);
    tab.work("next");
    assert!(!tab.homework().unwrap().is_sent());
    let link = tab.in_homework(HomeworkAction::Sent).result_link();
    assert!(tab.homework().unwrap().is_sent());
    tab.send(Action::Sets(SetsAction::Solve(first_edition().into()))).work(ALL_RIGHT);
    assert_eq!(tab.receive(&first_edition()).marks(), [FirstTry, Skipped, FirstTry].map(Some));
    assert_eq!(tab.result_link(), link);
}

#[test]
fn a_correction_opens_only_what_has_changed_and_an_older_link_changes_nothing() {
    let mut tab = pupil("Mia", 1);
    tab.begin().work("Nc7, Nxa8, next, next, hint, Rb8, next").in_homework(HomeworkAction::Sent);
    assert_eq!(tab.receive(&corrected()).homework_news(), Some(HomeworkNews::Corrected));
    assert_eq!(tab.marks(), [Some(WithHint), None, Some(Skipped)]);
    assert!(!tab.homework().unwrap().is_sent());
    let stored = tab.backup();
    assert_eq!(tab.receive(&first_edition()).homework_news(), Some(HomeworkNews::Outdated));
    assert_eq!((tab.backup(), tab.page.learning.homework.len()), (stored, 1));
    assert!(tab.begin().work("Nc7").homework().unwrap().is_done());
}

#[test]
fn the_exercise_on_show_follows_another_tab() {
    let mut tab = pupil("Mia", 1);
    let mut other = Tab::on(&tab.storage, 2);
    tab.begin();
    other.receive(&corrected());
    assert_eq!(tab.catch_up().exercise().caption, "A ladder");
    other.in_homework(HomeworkAction::PutAway);
    assert!(matches!(tab.send(Action::Refresh).page.screen, Screen::Path(_)));
    assert_eq!(other.in_homework(HomeworkAction::UndoPutAway).marks(), [None; 3]);
}

#[test]
fn siblings_each_have_their_own() {
    let mut tab = Tab::new();
    tab.call_learner("Ben").receive(&first_edition()).pick_pupil("Mia").begin().work("Nc7, Nxa8");
    assert_eq!(tab.call_learner("Ben").homework(), None);
    tab.call_learner("MIA").receive(&first_edition()).pick_pupil("Ben").begin().work("next");
    assert_eq!(tab.marks(), [Some(Skipped), None, None]);
    tab.receive(&corrected());
    assert_eq!(*tab.call_learner("Mia").homework().unwrap().set, corrected());
    assert_eq!(tab.homework().unwrap().efforts.len(), 1);
    tab.pick_pupil("Ben").pick_pupil("MIA");
    assert_eq!(&*tab.homework().unwrap().pupil, "Mia");
}

#[test]
fn a_guest_who_is_named_later_keeps_the_work_and_spoils_nobodys() {
    let mut tab = pupil("", 1);
    tab.begin().work("hint, Nc7, Nxa8, next, next, next");
    tab.in_homework(HomeworkAction::Claim(Plain::new("Mia")));
    assert_eq!(tab.marks(), [WithHint, Skipped, Skipped].map(Some));
    assert_eq!(tab.page.learning.learner.missed().count(), 1);
    assert_eq!(tab.call_learner("").homework(), None);

    tab.receive(&first_edition()).begin().work(ALL_RIGHT);
    assert_eq!(
        tab.in_homework(HomeworkAction::Claim(Plain::new("Mia"))).marks()[0],
        Some(WithHint)
    );
    assert_eq!(tab.call_learner("").name_guest("Ben").marks(), [Some(FirstTry); 3]);
}

#[test]
fn a_mistyped_name_is_corrected_on_the_card() {
    let mut tab = pupil("Mai", 1);
    tab.begin().work(ALL_RIGHT).in_homework(HomeworkAction::Claim(Plain::new("Mia")));
    assert_eq!(&*tab.homework().unwrap().submission().unwrap().pupil, "Mia");
    assert_eq!(tab.call_learner("Mai").homework(), None);
    assert_eq!(tab.receive(&first_edition()).marks(), [Some(FirstTry); 3]);
}

#[test]
fn a_players_homework_goes_to_the_bin_and_comes_back_with_them() {
    let mut tab = pupil("Mia", 1);
    tab.begin().work("Nc7, Nxa8").send(Action::Learn(LearnAction::Remove));
    assert!(!tab.backup().contains("homework="));
    assert_eq!(tab.send(Action::Learn(LearnAction::UndoRemoval)).marks()[0], Some(FirstTry));
    assert_eq!(tab.library.removed(), []);
}

#[test]
fn homework_that_finds_no_room_is_backed_up_and_written_later() {
    let (mut tab, mut elsewhere) = (pupil("Mia", 1), Tab::on(&MemoryStore::default(), 2));
    tab.storage.is_full.set(true);
    assert!(tab.begin().work(ALL_RIGHT).page.storage.has_unsaved);
    assert!(elsewhere.restore(tab.backup()).has_homework);
    assert_eq!(elsewhere.call_learner("Mia").result_link(), tab.result_link());
    tab.storage.is_full.set(false);
    assert_eq!(tab.send(Action::Tick).reloaded().marks(), [Some(FirstTry); 3]);
}

#[test]
fn a_stage_of_the_course_is_homework_too() {
    let exercises = course().lessons().take(2).map(|lesson| lesson.as_exercise()).collect();
    let mut tab = Tab::new();
    tab.receive(&ExerciseSet { exercises, ..first_edition() }).begin().solve().work("next, hint");
    assert_eq!(tab.reloaded().solve().marks(), [FirstTry, WithHint].map(Some));
}

#[test]
fn a_lesson_done_the_long_way_is_solved_but_not_at_the_first_try() {
    let lesson = course().lessons().next().unwrap().as_exercise();
    let (rook, star) = (lesson.solutions[0][0].from, lesson.solutions[0][0].to);
    let aside = lesson.start.legal_moves().into_iter().find(|it| it.to != star).unwrap().to;
    let mut tab = Tab::new();
    tab.receive(&ExerciseSet { exercises: vec![lesson], ..first_edition() }).begin();
    tab.work(&format!("{rook}{aside}")).solve();
    assert_eq!(tab.reloaded().marks(), [Some(ExerciseMark::LongWay)]);
    let link = tab.result_link().unwrap();
    let tally = tab.open(&link).results().gradebook.rows[0].tally();
    assert_eq!((tally.first_try, tally.solved), (0, 1));
}

#[test]
fn what_was_skipped_can_be_solved_after_sending_and_is_then_to_be_sent_again() {
    let mut tab = pupil("Mia", 1);
    tab.begin().work("next, Ra8, next, hint, next").in_homework(HomeworkAction::Sent);
    let backup = tab.backup();
    assert_eq!(tab.begin().exercise().onward, Onward::Skip);
    assert_eq!(tab.work("Nc7, Nxa8").exercise().onward, Onward::Next);
    let mut tab = tab.work("next").reloaded();
    assert_eq!(tab.work("Rb8").exercise().onward, Onward::ToResult);
    tab.work("next").restore(backup);
    assert_eq!(tab.marks(), [FirstTry, FirstTry, WithHint].map(Some));
    assert!(!tab.homework().unwrap().is_sent());
}

#[test]
fn a_name_is_taken_for_the_guests_within_their_run_but_not_after_a_link() {
    let mut tab = pupil("", 1);
    tab.begin().work("Nc7, Nxa8, next").send(Action::Show(SheetName::Homework(ID)));
    assert!(tab.page.is_with_homeworks_solver());
    assert!(!tab.receive(&first_edition()).page.is_with_homeworks_solver());
    assert!(tab.begin().work("Ra8, next, Rb8, next").page.is_with_homeworks_solver());
    assert!(!tab.receive(&first_edition()).page.is_with_homeworks_solver());
}

#[test]
fn a_link_brings_back_what_was_put_away_with_its_misses() {
    let mut tab = pupil("Mia", 1);
    tab.begin().work("hint, Nc7, Nxa8").send(Action::Show(SheetName::Homework(ID)));
    tab.in_homework(HomeworkAction::PutAway);
    assert_eq!(tab.receive(&first_edition()).marks()[0], Some(WithHint));
    for pick in [HomeworkAction::Choose, HomeworkAction::Claim] {
        tab.in_homework(HomeworkAction::PutAway).call_learner("").receive(&first_edition());
        assert_eq!(tab.in_homework(pick(Plain::new("Mia"))).marks()[0], Some(WithHint));
        assert_eq!(tab.library.removed(), []);
    }
}

#[test]
fn learn_points_to_a_homework_until_it_is_sent() {
    let mut tab = pupil("Mia", 1);
    tab.send(Action::Show(SheetName::Learn)).hears("homework is waiting");
    tab.begin().work(ALL_RIGHT).in_homework(HomeworkAction::Sent);
    tab.send(Action::CloseSheet).hears("green button");
}
