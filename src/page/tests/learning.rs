//! Lessons, problems and their learners.

use super::*;
use crate::game::Plain;
use crate::learn::{Course, Learner, ProblemSet};
use crate::record::{problems, progress};
use crate::text::{Catalogue, Locale};

/// A fork in two moves, and a mate that two men can give.
const SET: &str = r#"[FEN "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1"]

1. Nc7+ Kd7 2. Nxa8 *

[FEN "6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 1"]

1. Ra8# *"#;

fn course() -> Rc<Course> {
    Course::read(include_str!("../../../static/course/levels.txt")).unwrap().into()
}

fn set() -> Rc<ProblemSet> {
    problems::read(SET).0.into()
}

impl Tab {
    fn learn(&mut self, action: LearnAction) -> &mut Tab {
        self.send(Action::Learn(action))
    }

    fn with_course(&mut self) -> &mut Tab {
        let sentences = Catalogue::new(
            Locale::ENGLISH,
            [include_str!("../../../static/locales/en/course.ftl")],
        );
        self.learn(LearnAction::CourseArrived(Some((course(), sentences))))
    }

    fn open_level(&mut self, number: usize) -> &mut Tab {
        let id = course().lessons().nth(number).unwrap().id.clone();
        self.learn(LearnAction::GoTo(PracticePlace::Lesson(id)))
    }

    fn watch(&mut self) -> &mut Tab {
        while self.page.move_coming_after().is_some() {
            self.learn(LearnAction::PlayComingMove);
        }
        self
    }

    fn practice(&self) -> PracticeView {
        self.page.practice_view().unwrap()
    }

    /// Plays the best moves, and asks the page for no hint.
    fn solve_level(&mut self) -> &mut Tab {
        while !self.practice().is_solved {
            let mut exercise = self.page.practice.as_ref().unwrap().arbiter.exercise().clone();
            let (best, _) = exercise.hint().unwrap();
            self.say(&crate::notation::san::write(exercise.position(), best)).watch();
        }
        self
    }

    pub(super) fn call_learner(&mut self, name: &str) -> &mut Tab {
        let learner = Learners(&self.autosave.saved_games.0).load(Plain::new(name));
        self.learn(LearnAction::Choose(learner.into()))
    }

    fn stars(&self) -> Vec<u8> {
        self.page.learner.stars.values().copied().collect()
    }
}

#[test]
fn the_whole_course_can_be_played_through_with_next() {
    let mut tab = Tab::new();
    tab.with_course().open_level(0);
    for lesson in course().lessons() {
        let sentence = tab.page.language.lesson(&lesson.id);
        tab.hears(&sentence).solve_level().hears("three stars").learn(LearnAction::Next);
    }
    assert_eq!(tab.page.sheet, Some(Sheet::Learn));
    assert_eq!(tab.stars(), vec![3; course().lessons().count()]);
    assert!(tab.page.game().is_blank());
}

#[test]
fn a_hint_costs_a_star_and_the_best_result_stays() {
    let mut tab = Tab::new();
    tab.with_course().open_level(0).say("hint").solve_level().hears("two stars");
    assert_eq!(tab.stars(), [2]);
    tab.click("a1").hears("This one is solved");
    tab.say("undo").solve_level().hears("three stars");
    tab.say("undo, hint").solve_level().hears("two stars");
    assert_eq!(tab.stars(), [3]);
}

#[test]
fn a_game_waits_untouched_behind_a_lesson() {
    let mut tab = Tab::new();
    tab.say("new 5+0, e4, e5, computer white 1").wait(3).with_course().open_level(0).wait(600);
    assert!(tab.page.engine_request().is_none());
    for command in ["resign", "new", "draw", "pgn", "link", "review", "pause", "set white X"] {
        tab.say(command).hears("only an exercise");
    }
    tab.solve_level().learn(LearnAction::Leave).hears("White to move").hears("paused");
    assert_eq!((tab.moves().as_str(), tab.page.game().outcome()), ("1. e4 e5", None));
}

#[test]
fn a_move_in_another_tab_does_not_disturb_a_lesson_but_a_link_ends_it() {
    let storage = MemoryStore::default();
    let mut first = Tab::on(&storage, 1);
    first.say("e4");
    let mut second = Tab::on(&storage, 2);
    let message = second.with_course().open_level(0).page.message.clone();
    let link = first.say("e5").link();
    assert_eq!(second.catch_up().page.message, message);
    assert_eq!(second.moves(), "1. e4 e5");
    assert!(second.open(&link).page.practice.is_none());
}

#[test]
fn a_problem_plays_its_replies_and_takes_any_mate() {
    let mut tab = Tab::new();
    tab.learn(LearnAction::Practise(set())).hears("White to move");
    // The second move comes before the reply has been shown.
    tab.say("Nc7").hears("That is right. Black king to d7.").say("Nxa8").hears("Solved");
    tab.learn(LearnAction::Next).say("Re8").hears("Solved");
    tab.learn(LearnAction::Next).hears("Solved at the first try: 2 of 2.");
    assert!(tab.page.practice.is_none() && !tab.page.learner.has_begun());
}

#[test]
fn a_wrong_try_is_punished_on_the_board_and_put_back() {
    let mut tab = Tab::new();
    tab.learn(LearnAction::Practise(set())).say("Ne7").run_engine();
    tab.hears("Kxe7").watch();
    assert!(tab.practice().board.board.piece_at(at("e8")).is_none());
    tab.click("d5 c7").hears("That is right");
    assert_eq!(tab.practice().stops[0].achievement, Achievement::Missed);
}

#[test]
fn a_missed_puzzle_comes_back_until_it_is_solved_on_a_later_day() {
    let mut tab = Tab::new();
    tab.learn(LearnAction::Practise(set())).say("hint").hears("knight on d5").say("Nc7, Nxa8");
    tab.say("undo, Nc7, Nxa8");
    assert_eq!(tab.page.learner.due_puzzles(tab.today), []);
    tab.today.day += 1;
    let problems = tab.page.learner.due_puzzles(tab.today);
    assert_eq!(problems, set().problems[..1]);
    let backup = tab.backup();
    tab.learn(LearnAction::Practise(ProblemSet { problems, ..ProblemSet::default() }.into()));
    tab.say("Nc7, Nxa8").restore(backup);
    assert_eq!(tab.call_learner("").page.learner.missed().count(), 0);
}

#[test]
fn learners_keep_their_own_stars_through_a_backup() {
    let mut tab = Tab::new();
    tab.with_course().call_learner("Zoë & \"Al\"").open_level(0).solve_level().call_learner("Two");
    assert!(tab.stars().is_empty());
    tab.open_level(1).say("hint").solve_level();
    let mut other = Tab::new();
    other.with_course().call_learner("two").open_level(1).solve_level();
    assert_eq!(other.restore(tab.backup()), Restored { learners: 2, ..Restored::default() });
    assert_eq!(other.call_learner("TWO").stars(), [3]);
    assert_eq!(other.call_learner("zoë & \"al\"").stars(), [3]);
}

#[test]
fn a_newer_record_of_progress_is_reported_and_kept() {
    let storage = MemoryStore::default();
    storage.set("arbiter:learner:", "learner=2&sum=0").unwrap();
    Tab::on(&storage, 1).with_course().open_level(0).solve_level().hears("newer version");
    assert_eq!(storage.get("arbiter:learner:").unwrap(), "learner=2&sum=0");
}

#[test]
fn a_reload_comes_back_to_the_same_exercise() {
    let session = MemoryStore::default();
    let lesson = PracticePlace::Lesson(course().lessons().nth(7).unwrap().id.clone());
    for place in [lesson, PracticePlace::Problem(set(), 1)] {
        let mut first = Tab::new();
        first.with_course().learn(LearnAction::Practise(set())).solve_level();
        first.learn(LearnAction::GoTo(place.clone()));
        KeptPractice::store(first.page.kept_practice().as_ref(), &session);
        let mut tab = Tab::new();
        tab.learn(LearnAction::Resume(KeptPractice::load(&session).unwrap())).with_course();
        assert_eq!(tab.page.practice.as_ref().unwrap().place, place);
        assert_eq!(tab.practice().stops, first.practice().stops);
    }
}

#[test]
fn a_puzzle_says_when_it_wants_a_short_mate() {
    let mut tab = Tab::new();
    tab.learn(LearnAction::Practise(set())).hears("Find the best move");
    tab.learn(LearnAction::Next).hears("Give mate in one move");
}

#[test]
fn frozen_progress_opens_whole() {
    let record = include_str!("../../../tests/frozen/v1-learner.txt").trim_end();
    let Learner { name, stars, puzzles } = progress::read(record).unwrap();
    assert_eq!(&*name, "Zoë");
    assert_eq!(
        Vec::from_iter(stars.iter().map(|(id, &stars)| (id.to_string(), stars))),
        [("rook-1".to_owned(), 3), ("rook-2".to_owned(), 2)]
    );
    let results = puzzles.iter().map(|one| (one.problem.clone(), one.day.day, one.is_missed));
    assert_eq!(
        Vec::from_iter(results),
        [(set().problems[0].clone(), 2, true), (set().problems[1].clone(), 3, false)]
    );
}
