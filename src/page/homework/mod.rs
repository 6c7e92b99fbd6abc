//! A pupil's homework, from the set's link to the result card. `gradebook` is the teacher's side.
//!
//! Storage has the last word. Each change is made to the stored record, and the page reads it back.

pub mod gradebook;
mod spreadsheet;
mod storing;
#[cfg(test)]
pub(super) mod tests;

use std::rc::Rc;

pub use storing::HomeworkEffect;
pub(super) use storing::{list, name_guest};

use super::learn::{LearnAction, Learning, PathScreen};
use super::library::BinKey;
use super::sets::{SetSheet, SetsAction};
use super::solving::SolvingScreen;
use super::{Action, Context, FeatureEffect, Page, Screen, Sheet, SheetName};
use crate::game::Plain;
use crate::learn::homework::Homework;
use crate::learn::{ExerciseSet, SetId};

/// The start of a homework, or its result card. It shows that of whoever's turn it is.
#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkSheet {
    pub set: SetId,
    /// A link's set until it is stored, so that a reload has it even if the sheet cannot be fetched.
    pub(super) arriving: Option<Rc<ExerciseSet>>,
    pub news: Option<HomeworkNews>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HomeworkNews {
    /// The link has only just given it to this player, who may not be the one that it is for.
    New,
    Corrected,
    /// The link was to an earlier edition.
    Outdated,
    /// The link was opened again, and changes nothing that there is to do.
    Reopened,
    PutAway(BinKey),
}

#[derive(Clone, Debug)]
pub enum HomeworkAction {
    Receive(Rc<ExerciseSet>),
    Show(SetId, Option<HomeworkNews>),
    /// On to the next exercise to solve from this index on, or else to the result card.
    GoOn(SetId, usize),
    /// Another player takes up the homework on show, and begins their own.
    Choose(Plain),
    /// The work on the homework on show, done without a name or under a wrong one, is this player's.
    Claim(Plain),
    Sent,
    PutAway,
    UndoPutAway,
    /// All that the player whose turn it is has.
    Listed(Rc<[Rc<Homework>]>),
}

impl HomeworkSheet {
    pub(super) fn of(set: SetId) -> HomeworkSheet {
        HomeworkSheet { set, arriving: None, news: None }
    }

    pub(super) fn awaiting(set: Rc<ExerciseSet>) -> HomeworkSheet {
        HomeworkSheet { set: set.id(), arriving: Some(set), news: None }
    }
}

impl Learning {
    pub fn homework_for(&self, set: SetId) -> Option<Rc<Homework>> {
        self.homework.iter().find(|homework| homework.set.id() == set).cloned()
    }
}

impl Page {
    /// Whether the homework's sheet has come up in the course of solving it, or at the end.
    /// Whoever has just opened its link may be somebody else.
    pub fn is_with_homeworks_solver(&self) -> bool {
        let Some(Sheet::Homework(HomeworkSheet { set, news: None, .. })) = &self.sheet else {
            return false;
        };
        matches!(&self.screen, Screen::Solving(screen) if screen.homework().is_some())
            || self.learning.homework_for(*set).is_some_and(|homework| homework.is_done())
    }
}

pub(super) fn update(page: &mut Page, action: HomeworkAction, cx: &mut Context) {
    let shown = if let Some(Sheet::Homework(sheet)) = &page.sheet { Some(sheet) } else { None };
    let effect = match (action, shown) {
        // There is nothing to solve in it.
        (HomeworkAction::Receive(set), _) if set.exercises.is_empty() => {
            return cx.send(Action::Sets(SetsAction::Show(SetSheet::of(set))));
        }
        (HomeworkAction::Receive(set), _) => HomeworkEffect::Receive(set),
        (HomeworkAction::Show(set, news), _) => {
            return page.sheet =
                Some(Sheet::Homework(HomeworkSheet { news, ..HomeworkSheet::of(set) }));
        }
        (HomeworkAction::GoOn(set, from), _) => return go_on(page, set, from, cx),
        (HomeworkAction::Listed(all), _) => {
            page.learning.homework = all;
            return follow(page, cx);
        }
        (HomeworkAction::Choose(name), Some(sheet)) => {
            let is_on_loan = sheet.news == Some(HomeworkNews::New);
            HomeworkEffect::Choose { set: sheet.set, name, is_on_loan }
        }
        (HomeworkAction::Claim(name), Some(sheet)) => HomeworkEffect::Claim(sheet.set, name),
        (HomeworkAction::Sent, Some(sheet)) => HomeworkEffect::NoteSent(sheet.set),
        (HomeworkAction::PutAway, Some(sheet)) => HomeworkEffect::PutAway(sheet.set),
        (HomeworkAction::UndoPutAway, Some(sheet)) => {
            let Some(HomeworkNews::PutAway(key)) = sheet.news else { return };
            HomeworkEffect::BringBack(sheet.set, key)
        }
        (_, None) => return,
    };
    cx.ask(FeatureEffect::Homework(effect));
}

fn go_on(page: &mut Page, set: SetId, from: usize, cx: &mut Context) {
    let Some(homework) = page.learning.homework_for(set) else { return };
    match homework.next_to_solve(from).and_then(|index| SolvingScreen::of_homework(homework, index))
    {
        Some(screen) => cx.enter(Screen::Solving(screen)),
        None => {
            cx.send(Action::Show(SheetName::Learn));
            cx.send(Action::Show(SheetName::Homework(set)));
        }
    }
}

/// The exercise on show keeps up with a correction, another tab and a change of player.
fn follow(page: &mut Page, cx: &mut Context) {
    let Screen::Solving(screen) = &mut page.screen else { return };
    let Some(set) = screen.homework().map(|homework| homework.set.id()) else { return };
    if !page.learning.homework_for(set).is_some_and(|homework| screen.follow_homework(homework)) {
        page.screen = Screen::Path(PathScreen::resume(cx));
        cx.send(Action::Learn(LearnAction::Show));
    }
}
