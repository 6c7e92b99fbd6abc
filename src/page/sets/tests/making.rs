//! Sets that are made in one step.

use std::collections::BTreeSet;

use super::*;
use crate::coach::Theme;
use crate::game::Plain;
use crate::learn::{Difficulty, Gain, PuzzleResult, STOCK_THEMES, StockId};
use crate::page::learn::LearnAction;
use crate::page::sets::SetSource;
use crate::page::solving::SolvingAction;
use crate::page::training::StockWait;
use crate::record::link;
use crate::text;

impl Tab {
    fn make(&mut self, source: SetSource) -> ExerciseSet {
        self.wait(1)
            .send(Action::Show(SheetName::NewSet))
            .send(SetsAction::Make(source))
            .run_engine();
        assert!(self.set_on_show().is_kept());
        self.set_on_show().to_send()
    }
}

fn ratings(set: &ExerciseSet, theme: Theme) -> Vec<i32> {
    let stock = stock();
    let rating =
        |one: &Exercise| stock.puzzles().find(|it| Some(it.id) == StockId::of(theme, &one.start));
    set.exercises.iter().map(|one| rating(one).unwrap().rating).collect()
}

#[test]
fn every_theme_makes_a_set_whose_link_fits_a_small_qr_code() {
    /// A code of 105 modules a side holds 1,003 bytes, and the page's address needs some.
    const LONGEST: usize = 950;
    let mut tab = Tab::new();
    tab.wait(1_799_000_000);
    for (theme, _) in STOCK_THEMES {
        let in_stock = stock().puzzles().filter(|puzzle| puzzle.id.theme() == Some(theme)).count();
        for difficulty in Difficulty::ALL {
            let set = tab.make(SetSource::Theme(theme, difficulty));
            assert_eq!(set.exercises.len(), in_stock.min(10));
            assert!(set.title.starts_with(&text::theme_name(english(), theme)));
            assert!(ratings(&set, theme).is_sorted());
            let length = link::write_set(&set).unwrap().len();
            assert!(length <= LONGEST, "{theme:?}: {length}");
        }
    }
}

#[test]
fn each_set_of_forks_has_fresh_puzzles_and_a_hard_one_harder_ones() {
    let mut tab = Tab::new();
    let sets = [Difficulty::Easy; 5].map(|easy| tab.make(SetSource::Theme(Theme::Fork, easy)));
    assert_eq!(sets.iter().flat_map(ExerciseSet::keys).collect::<BTreeSet<_>>().len(), 50);
    assert_eq!([&*sets[0].title, &sets[1].title], ["Fork", "Fork 2"]);
    let hard = tab.make(SetSource::Theme(Theme::Fork, Difficulty::Hard));
    assert!(ratings(&hard, Theme::Fork)[0] > ratings(&sets[0], Theme::Fork)[9]);
}

#[test]
fn offline_a_theme_waits_for_the_stock_and_makes_no_empty_set() {
    let mut tab = Tab::new();
    tab.is_offline = true;
    tab.send(SetsAction::Make(SetSource::Theme(Theme::Pin, Difficulty::Easy)));
    let Some(Sheet::Stock(StockWait { wish, has_failed: true })) = tab.page.sheet.take() else {
        panic!()
    };
    assert_eq!(tab.sets(), []);
    tab.is_offline = false;
    assert_eq!(tab.send(wish).set_on_show().set.title, "Pin");
}

#[test]
fn every_stage_makes_a_set_that_its_sample_answers_solve_from_a_link() {
    let mut teacher = Tab::new();
    for stage in &course().stages {
        let made = teacher.make(SetSource::Stage(stage.id.clone()));
        assert_eq!(made.title, english().stage(&stage.id));
        let set = Rc::new(exercises::link::read(&link::write_set(&made).unwrap()).unwrap());
        let mut pupil = Tab::new();
        pupil.send(SetsAction::Solve(set.clone()));
        for (exercise, lesson) in set.exercises.iter().zip(&stage.lessons) {
            pupil.hears(&english().lesson(&lesson.id));
            let line = &exercise.solutions[0];
            for (index, &played) in line.iter().enumerate().step_by(2) {
                let before = line[..index].iter().fold(exercise.start, |at, &one| at.after(one));
                pupil.say(&english().san(&before, played)).watch();
            }
            assert_eq!(pupil.page.learning.learner.stars_in(&lesson.id), 3, "{}", lesson.id);
            pupil.send(Action::Solving(SolvingAction::Next));
        }
    }
}

#[test]
fn a_lessons_sample_answer_names_only_the_moves_that_are_made() {
    let exercise = course().stages[0].lessons[1].as_exercise();
    assert_eq!(
        text::solution(english(), &exercise, &exercise.solutions[0]),
        "For example: 1. Rb6 2. Rg6"
    );
}

#[test]
fn a_pupils_mistakes_come_from_their_link_and_from_their_games() {
    let (mut teacher, mut phone, mia) = (Tab::new(), Tab::new(), Plain::new("Mia"));
    let missed = PuzzleResult { exercise: exercise("Rb7"), day: phone.today, is_missed: true };
    phone
        .call_learner("Mia")
        .send(Action::Learn(LearnAction::Gain(mia.clone(), Gain::Puzzle(missed.into()))));
    teacher.open(&phone.progress_links()[0]).call_learner("");
    let set = teacher.make(SetSource::Mistakes(mia.clone()));
    assert_eq!((&*set.title, set.exercises), ("Own mistakes: Mia", vec![exercise("Rb7")]));

    teacher.send(Action::CloseSheet).say("set black mia, e4, e5, Bc4, Nc6, Qh5, Nf6, Qxf7");
    assert_eq!(teacher.make(SetSource::Mistakes(mia)).exercises.len(), 2);
    assert!(teacher.page.learning.learner.name.is_empty());

    teacher.send(SetsAction::Make(SetSource::Mistakes(Plain::new("Leo")))).run_engine();
    assert_eq!(teacher.send(Action::Back).sheet(), Some(SheetName::NewSet));
    assert_eq!(teacher.sets().len(), 2);
}
