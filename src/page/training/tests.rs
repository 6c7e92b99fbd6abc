use std::collections::BTreeSet;

use super::round::{LONGEST_ROUND, TODAYS_PUZZLES};
use super::{StockWait, TrainingAction};
use crate::coach::Theme;
use crate::learn::{Exercise, STOCK_THEMES, StockId, StockPuzzle, ThemeTally};
use crate::page::solving::Onward;
use crate::page::solving::{Achievement, SolvingAction};
use crate::page::test_tab::*;
use crate::record::exercises::Stock;

impl Tab {
    fn train(&mut self, theme: Option<Theme>) -> &mut Tab {
        self.wait(1).send(Action::Training(TrainingAction::Start(theme)))
    }

    fn next_puzzle(&mut self) -> &mut Tab {
        self.wait(1).send(Action::Solving(SolvingAction::Next))
    }

    fn puzzle(&self) -> Exercise {
        let view = self.exercise();
        view.set.unwrap().exercises[view.current].clone()
    }

    /// `None` for a missed one that has come back.
    fn origin(&self) -> Option<StockPuzzle> {
        let Screen::Solving(screen) = &self.page.screen else { panic!("no puzzle") };
        screen.round().unwrap().origin(self.exercise().current)
    }
}

#[test]
fn each_puzzle_of_the_stock_reads_with_its_lead_in_and_its_own_id() {
    let stock = stock();
    for StockPuzzle { id, .. } in stock.puzzles() {
        let exercise = stock.exercise(id).unwrap();
        assert!(exercise.lead_in.is_some() && exercise.is_checked(), "{id:?}");
        assert_eq!(StockId::of(id.theme().unwrap(), &exercise.start), Some(id));
    }
    let ids = BTreeSet::from_iter(stock.puzzles().map(|puzzle| puzzle.id));
    assert_eq!(ids.len(), stock.puzzles().count());
    assert!(ids.len() >= 2000);
}

#[test]
fn what_is_not_the_stock_is_not_taken_for_it() {
    let header = "PuzzleId,FEN,Moves,Rating,Themes\n";
    for text in ["", "<html>\nLog in", header, &format!("{header}1,8/8")] {
        assert!(Stock::read(text).is_none(), "{text}");
    }
}

#[test]
fn puzzles_follow_the_players_level_up_and_down() {
    let mut tab = Tab::new();
    let first = tab.train(None).origin().unwrap().rating;
    (0..12).for_each(|_| _ = tab.solve().next_puzzle());
    let risen = tab.origin().unwrap().rating;
    (0..12).for_each(|_| _ = tab.say("hint").next_puzzle());
    let fallen = tab.origin().unwrap().rating;
    assert!(first < 650 && risen > first + 300 && fallen < risen - 300, "{first} {risen} {fallen}");
    assert_eq!(tab.page.learning.learner.stock.len(), 24);
}

#[test]
fn only_the_first_try_counts() {
    let mut tab = Tab::new();
    let level = tab.train(Some(Theme::Fork)).say("hint").page.learning.learner.solving;
    tab.solve().say("undo").solve().next_puzzle();
    assert_eq!(tab.page.learning.learner.solving, level);
    let tally = ThemeTally { theme: Theme::Fork, tried: 2, solved: 1 };
    assert_eq!(tab.solve().page.learning.learner.stock_by_theme(), [tally]);
}

#[test]
fn each_theme_can_be_practised_and_one_that_is_not_stocked_gives_the_nearest() {
    let mut tab = Tab::new();
    let stocked = STOCK_THEMES.map(|(theme, _)| (theme, theme));
    for (asked, given) in stocked.into_iter().chain([(Theme::Exchange, Theme::Hanging)]) {
        let origin = tab.train(Some(asked)).solve().next_puzzle().origin();
        assert_eq!(origin.unwrap().id.theme(), Some(given));
    }
    assert!(tab.train(Some(Theme::Stalemate)).origin().is_some());
}

#[test]
fn they_never_run_out_and_none_comes_twice_in_a_round() {
    let mut tab = Tab::new();
    tab.train(Some(Theme::Trapped));
    for _ in 0..2 {
        let ids = (0..LONGEST_ROUND).map(|index| {
            assert_eq!(tab.exercise().current, index);
            let id = tab.origin().unwrap().id;
            tab.solve().next_puzzle();
            id
        });
        assert_eq!(BTreeSet::from_iter(ids).len(), LONGEST_ROUND);
    }
}

#[test]
fn a_missed_puzzle_is_mixed_in_from_the_next_day_until_it_is_solved() {
    let mut tab = Tab::new();
    let missed = tab.train(Some(Theme::Pin)).say("hint").puzzle();
    assert!(tab.train(None).next_puzzle().origin().is_some());
    tab.today.day += 1;
    assert!(tab.train(Some(Theme::Fork)).next_puzzle().origin().is_some());
    for theme in [None, Some(Theme::Pin)] {
        assert_eq!(tab.train(theme).next_puzzle().puzzle(), missed);
    }
    tab.solve().today.day += 1;
    assert!(tab.train(None).next_puzzle().origin().is_some());
}

#[test]
fn a_reload_keeps_the_round_and_needs_no_file_until_the_next_puzzle() {
    let mut tab = Tab::new();
    tab.train(Some(Theme::Skewer)).solve().next_puzzle();
    let mut again = tab.reloaded();
    assert_eq!((again.puzzle(), again.origin()), (tab.puzzle(), tab.origin()));
    assert_eq!(again.exercise().stops[0].achievement, Achievement::Solved);
    assert!(again.page.stock.is_none());
    assert_eq!(again.solve().next_puzzle().origin().unwrap().id.theme(), Some(Theme::Skewer));
    assert_eq!((again.exercise().current, again.page.learning.learner.stock.len()), (2, 2));
}

#[test]
fn without_the_file_it_says_so_and_can_try_again() {
    let mut tab = Tab::new();
    tab.is_offline = true;
    let Some(Sheet::Stock(StockWait { wish, has_failed: true })) = &tab.train(None).page.sheet
    else {
        panic!("no word of the failure")
    };
    let again = wish.clone();
    tab.is_offline = false;
    tab.send(again).hears("to move");
    assert!(tab.page.sheet.is_none() && tab.origin().is_some());
}

#[test]
fn a_file_that_comes_after_the_sheet_was_closed_interrupts_nothing() {
    let mut tab = Tab::new();
    tab.is_offline = true;
    tab.train(None).send(Action::CloseSheet).say("e4");
    tab.send(Action::Training(TrainingAction::StockArrived(Some(stock().into()))));
    assert!(tab.page.shows_table());
}

#[test]
fn today_is_a_few_puzzles_and_then_a_game() {
    let mut tab = Tab::new();
    tab.call_learner("Mia").send(Action::Training(TrainingAction::Today));
    for number in 1..=TODAYS_PUZZLES {
        assert_eq!(tab.exercise().onward == Onward::ToGame, number == TODAYS_PUZZLES);
        tab.solve().next_puzzle();
    }
    assert_eq!(tab.page.learning.learner.stock.len(), TODAYS_PUZZLES);
    let (side, _) = tab.game().against_computer().unwrap();
    assert!(tab.page.shows_table() && &*tab.game().details.names[side] == "Mia");
}
