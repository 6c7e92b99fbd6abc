//! Puzzles without end, and Today. Each is a set on the solving screen, dealt from the stock.

mod round;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use fastrand::Rng;
use round::{LONGEST_ROUND, Plan, TODAYS_PUZZLES};

pub use round::Round;

use super::new_game::Challenge;
use super::solving::SolvingScreen;
use super::{Action, Context, Page, Screen, Sheet, Transfer};
use crate::coach::Theme;
use crate::learn::{ExerciseSet, stocked_theme};
use crate::record::exercises::Stock;
use crate::text::say;

#[derive(Clone, Debug)]
pub enum TrainingAction {
    /// Puzzles without end, of one theme or of all.
    Start(Option<Theme>),
    /// A few puzzles, and then a game.
    Today,
    /// Past the last puzzle that has been dealt.
    GoOn,
    /// `None` if it could not be fetched.
    StockArrived(Option<Rc<Stock>>),
}

/// The sheet that waits for the stock. To close it is to give up, so that a late file interrupts
/// nothing.
#[derive(Clone, Debug)]
pub struct StockWait {
    pub wish: Action,
    pub has_failed: bool,
}

pub(super) fn update(page: &mut Page, action: TrainingAction, cx: &mut Context) {
    let round = if let Screen::Solving(screen) = &page.screen { screen.round() } else { None };
    let screen = match (&action, round.map(|round| round.plan), page.stock.clone()) {
        (TrainingAction::StockArrived(stock), ..) => return receive(page, stock.clone(), cx),
        (TrainingAction::GoOn, None, _) => return,
        (TrainingAction::GoOn, Some(Plan::Today), _) => {
            return cx.send(Action::Challenge(Challenge::default()));
        }
        (_, _, None) => return await_stock(page, Action::Training(action), cx),
        (TrainingAction::Start(theme), _, Some(stock)) => {
            begin(Plan::Endless(theme.and_then(stocked_theme)), &stock, page, cx)
        }
        (TrainingAction::Today, _, Some(stock)) => begin(Plan::Today, &stock, page, cx),
        (TrainingAction::GoOn, Some(_), Some(stock)) => go_on(&stock, page, cx),
    };
    match screen {
        Some(screen) => cx.enter(Screen::Solving(screen)),
        None => give_up_stock(page, Action::Training(action)),
    }
}

/// The wish is sent again once the stock is here.
pub(super) fn await_stock(page: &mut Page, wish: Action, cx: &mut Context) {
    cx.ask(Transfer::FetchStock);
    page.sheet = Some(Sheet::Stock(StockWait { wish, has_failed: false }));
}

/// The file is damaged, so the next try fetches it anew.
pub(super) fn give_up_stock(page: &mut Page, wish: Action) {
    page.stock = None;
    page.sheet = Some(Sheet::Stock(StockWait { wish, has_failed: true }));
}

fn receive(page: &mut Page, stock: Option<Rc<Stock>>, cx: &mut Context) {
    page.stock = stock.or(page.stock.take());
    if let Some(Sheet::Stock(wait)) = &mut page.sheet {
        wait.has_failed = page.stock.is_none();
        if !wait.has_failed {
            cx.send(wait.wish.clone());
        }
    }
}

fn begin(plan: Plan, stock: &Stock, page: &Page, cx: &Context) -> Option<SolvingScreen> {
    let (title, count) = match plan {
        Plan::Endless(_) => (say!(cx.language, "training-title"), 1),
        Plan::Today => (say!(cx.language, "training-today"), TODAYS_PUZZLES),
    };
    let (mut round, mut set) = (Round::new(plan), ExerciseSet::new(title, Vec::new()));
    let mut dice = dice(cx);
    for _ in 0..count {
        round.deal(&mut set, stock, &page.learning.learner, cx.today, &mut dice)?;
    }
    SolvingScreen::of_round(round, set.into())
}

/// Each puzzle is dealt only now, so it follows the last result.
fn go_on(stock: &Stock, page: &Page, cx: &Context) -> Option<SolvingScreen> {
    let Screen::Solving(screen) = &page.screen else { return None };
    let (mut round, mut set) = (screen.round()?.clone(), ExerciseSet::clone(&*screen.set()?));
    if set.exercises.len() >= LONGEST_ROUND {
        return begin(round.plan, stock, page, cx);
    }
    round.deal(&mut set, stock, &page.learning.learner, cx.today, &mut dice(cx))?;
    Some(screen.clone().extended(round, set.into()))
}

fn dice(cx: &Context) -> Rng {
    Rng::with_seed(cx.now.as_millis() as u64)
}
