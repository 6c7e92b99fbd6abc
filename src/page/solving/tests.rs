mod guidance;

use super::{Achievement, SolvingAction, SolvingScreen, SolvingView};
use crate::learn::ExerciseSet;
use crate::notation::san;
use crate::page::learn::LearnAction;
use crate::page::sets::SetsAction;
use crate::page::test_tab::*;
use crate::record::exercises;

/// A fork in two moves, and a mate that two men can give.
const SET: &str = r#"[FEN "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1"]

1. Nc7+ Kd7 2. Nxa8 *

[FEN "6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 1"]

1. Ra8# *"#;

pub fn set() -> Rc<ExerciseSet> {
    exercises::read(SET).0.into()
}

impl Tab {
    pub fn open_lesson(&mut self, number: usize) -> &mut Tab {
        let id = course().lessons().nth(number).unwrap().id.clone();
        self.send(Action::Show(SheetName::Learn)).send(Action::Learn(LearnAction::Open(id)))
    }

    fn start_solving(&mut self, set: Rc<ExerciseSet>) -> &mut Tab {
        self.send(Action::Sets(SetsAction::Solve(set)))
    }

    fn go_on(&mut self) -> &mut Tab {
        self.send(Action::Solving(SolvingAction::Next))
    }

    fn solving(&self) -> &SolvingScreen {
        let Screen::Solving(screen) = &self.page.screen else { panic!("no exercise") };
        screen
    }

    pub fn exercise(&self) -> SolvingView {
        self.solving().view(&self.page.learning.learner)
    }

    /// Plays the best moves, and asks the page for no hint.
    pub fn solve(&mut self) -> &mut Tab {
        while !self.exercise().is_solved {
            let mut attempt = self.solving().solver.attempt().clone();
            let (best, _) = attempt.hint().unwrap();
            self.say(&san::write(attempt.position(), best)).watch();
        }
        self
    }

    pub fn stars(&self) -> Vec<u8> {
        self.page.learning.learner.stars.values().copied().collect()
    }
}

#[test]
fn a_hint_costs_a_star_and_the_best_result_stays() {
    let mut tab = Tab::new();
    tab.open_lesson(0).say("hint").solve().hears("two stars");
    assert_eq!(tab.stars(), [2]);
    tab.click("a1").hears("This one is solved");
    tab.say("undo").solve().hears("three stars");
    tab.say("undo, hint").solve().hears("two stars");
    assert_eq!(tab.stars(), [3]);
}

#[test]
fn a_game_waits_untouched_behind_a_lesson() {
    let mut tab = Tab::new();
    tab.say("new 5+0, e4, e5, computer white 1").wait(3).open_lesson(0).wait(600);
    assert!(tab.request.is_none());
    for command in ["resign", "new", "draw", "pgn", "link", "review", "pause", "set white X"] {
        tab.say(command).hears("only an exercise");
    }
    tab.solve().send(Action::Leave(None)).hears("White to move").hears("paused");
    assert_eq!((tab.moves().as_str(), tab.game().outcome()), ("1. e4 e5", None));
}

#[test]
fn a_move_in_another_tab_does_not_disturb_a_lesson_but_a_link_ends_it() {
    let storage = MemoryStore::default();
    let mut first = Tab::on(&storage, 1);
    first.say("e4");
    let mut second = Tab::on(&storage, 2);
    let message = second.open_lesson(0).page.message().clone();
    let link = first.say("e5").link();
    assert_eq!(*second.catch_up().page.message(), message);
    assert_eq!(second.moves(), "1. e4 e5");
    assert!(second.open(&link).page.shows_table());
}

#[test]
fn a_exercise_plays_its_replies_and_takes_any_mate() {
    let mut tab = Tab::new();
    tab.start_solving(set()).hears("White to move");
    // The second move comes before the reply has been shown.
    tab.say("Nc7").hears("That is right. Black king to d7.").say("Nxa8").hears("Solved");
    tab.go_on().say("Re8").hears("Solved");
    tab.go_on().hears("Solved at the first try: 2 of 2.");
    assert!(tab.page.shows_table() && !tab.page.learning.learner.has_begun());
}

#[test]
fn a_wrong_try_is_punished_on_the_board_and_put_back() {
    let mut tab = Tab::new();
    tab.start_solving(set()).say("Ne7").run_engine();
    tab.hears("Kxe7").watch();
    assert!(tab.exercise().board.board.piece_at(at("e8")).is_none());
    tab.click("d5 c7").hears("That is right");
    assert_eq!(tab.exercise().stops[0].achievement, Achievement::Missed);
}

#[test]
fn a_missed_puzzle_comes_back_until_it_is_solved_on_a_later_day() {
    let mut tab = Tab::new();
    tab.start_solving(set()).say("hint").hears("knight on d5").say("Nc7, Nxa8");
    tab.say("undo, Nc7, Nxa8");
    assert_eq!(tab.page.learning.learner.due_puzzles(tab.today), []);
    tab.today.day += 1;
    let exercises = tab.page.learning.learner.due_puzzles(tab.today);
    assert_eq!(exercises, set().exercises[..1]);
    let backup = tab.backup();
    tab.start_solving(ExerciseSet { exercises, ..ExerciseSet::default() }.into());
    tab.say("Nc7, Nxa8").restore(backup);
    assert_eq!(tab.call_learner("").page.learning.learner.missed().count(), 0);
}

#[test]
fn a_puzzle_says_when_it_wants_a_short_mate() {
    let mut tab = Tab::new();
    tab.start_solving(set()).hears("Find the best move");
    tab.go_on().hears("Give mate in one move");
}

#[test]
fn a_reload_comes_back_to_the_same_exercise() {
    let mut tab = Tab::new();
    assert_eq!(tab.start_solving(set()).solve().go_on().reloaded().exercise(), tab.exercise());
    assert_eq!(tab.open_lesson(7).reloaded().exercise(), tab.exercise());
}

/// Solving the one exercise of a teacher's file, once it is checked.
fn solving(fen: &str, moves: &str) -> Tab {
    let (mut tab, (set, _)) = (Tab::new(), exercises::read(&format!("[FEN \"{fen}\"] {moves} *")));
    tab.start_solving(set.into()).run_engine();
    tab
}

impl Tab {
    fn try_move(&mut self, typed: &str) -> &mut Tab {
        self.say(typed).run_engine();
        self
    }
}

#[test]
fn a_failed_try_of_the_authors_is_answered_in_their_words() {
    let fork = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1";
    let mut tab = solving(fork, "1. Nc7+ (1. Nf6+ {No: the pawn takes it}) Kd7 2. Nxa8");
    tab.say("Nf6").hears("not the solution. No: the pawn takes it");
    assert_eq!(tab.exercise().stops[0].achievement, Achievement::Missed);
    tab.say("Nc7, Nxa8").hears("Solved");
}

#[test]
fn the_opponents_move_leads_in_also_after_a_reload() {
    let mut tab = solving("4k3/pp3ppp/3q4/8/4P3/2N5/PP3PPP/6K1 b - - 0 1", "1... Qd5 2. Nxd5");
    tab.hears("Black queen to d5. White to move");
    let mut tab = tab.reloaded();
    tab.say("Nxd5").hears("Checking").run_engine();
    tab.say("Nxd5").hears("Solved").say("undo").hears("Black queen to d5");
}

#[test]
fn any_mate_within_the_stated_number_solves() {
    let mut tab = solving("8/6k1/8/8/8/8/R7/1R2K3 w", "1. Ra6 Kf7 2. Rb7+ Ke8 3. Ra8#");
    tab.hears("mate in 3").try_move("Rb6").hears("That is right").watch();
    tab.solve().hears("Solved");
    assert_eq!(tab.exercise().stops[0].achievement, Achievement::Solved);
    assert!(tab.say("undo").try_move("Kd1").exercise().has_wrong_try);
    solving("8/6k1/8/8/8/8/R7/1R2K3 w", "1. Ra6").try_move("Rb6").hears("Solved");
}

#[test]
fn another_promotion_solves_if_it_still_wins() {
    let promoting = || solving("8/4P3/8/8/8/k7/8/4K3 w", "1. e8=Q");
    promoting().try_move("e8=R").hears("Solved");
    assert!(!promoting().try_move("e8=B").exercise().is_solved);
}

#[test]
fn a_sound_capture_of_the_same_man_solves_in_place_of_the_last_move() {
    let gift = || solving("4k3/pp3ppp/3q4/8/4P3/2N5/PP3PPP/6K1 b - - 0 1", "1... Qd5 2. Nxd5");
    gift().try_move("exd5").hears("Solved");
    assert!(!gift().try_move("h3").exercise().is_solved);
    let mut guarded = solving("6k1/5ppp/4p3/3n4/4P3/8/5PPP/3Q2K1 w", "1. exd5");
    assert!(!guarded.try_move("Qxd5").exercise().is_solved);
}

#[test]
fn after_a_wrong_second_move_the_task_starts_from_the_reply() {
    let mut tab = solving("r3k3/8/7p/3N4/8/8/6PP/6K1 b", "1... h5 2. Nc7+ Kd7 3. Nxa8");
    tab.hears("Black pawn to h5").say("Nc7").try_move("Ne8");
    tab.say("undo").hears("Black king to d7. White to move");
    tab.say("undo").hears("Black pawn to h5. White to move");
    let mut tab = solving("8/6k1/8/8/8/8/R7/1R2K3 w", "1. Ra6 Kf7 2. Rb7+ Ke8 3. Ra8#");
    tab.say("Ra6").try_move("Kd1").say("undo").hears("Black king to f7").hears("mate in 2");
}

#[test]
fn enter_alone_leads_on_only_from_a_solved_exercise_and_a_word_from_any() {
    let mut tab = Tab::new();
    assert_eq!(tab.start_solving(set()).say("Nc7, ").exercise().current, 0);
    assert_eq!(tab.say("Nxa8, , ").hears("mate in one").exercise().current, 1);
    for word in ["next", " Skip"] {
        assert_eq!(tab.start_solving(set()).say(word).exercise().current, 1);
    }
}
