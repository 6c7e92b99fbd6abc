//! Learn: the course, and who is learning.

mod path;
mod path_game;
#[cfg(test)]
mod path_tests;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use path::{PathAction, PathScreen};

use super::library::BinKey;
use super::player::{Handover, PlayerEffect};
use super::solving::{SolvingScreen, Subject};

use super::{Action, Context, FeatureEffect, Screen, SheetName, Transfer};
use crate::game::Plain;
use crate::learn::homework::Homework;
use crate::learn::{Course, Gain, Learner, LessonId};

#[derive(Clone, Default, PartialEq)]
pub struct Learning {
    pub course: CourseSupply,
    pub learner: Rc<Learner>,
    /// Theirs, the oldest first.
    pub homework: Rc<[Rc<Homework>]>,
    /// Everybody who can be chosen, the guest first. Empty until storage has been read.
    pub names: Rc<[Plain]>,
    /// Where the learner who was removed last is in the bin.
    pub removed: Option<BinKey>,
}

/// The course is fetched when it is first wanted.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum CourseSupply {
    #[default]
    Unwanted,
    /// With the lesson that a reload comes back to, and the sheet that was in front of it.
    Fetching(Option<(LessonId, Option<SheetName>)>),
    Failed,
    Here(Rc<Course>),
}

#[derive(Clone, Debug)]
pub enum LearnAction {
    /// The path comes on show, or asks for the course again.
    Show,
    /// `None` if it could not be fetched.
    CourseArrived(Option<Rc<Course>>),
    Open(LessonId),
    Resume(LessonId, Option<SheetName>),
    Choose(Plain),
    /// For a practice of this player's games. The next tab still opens with whoever was chosen.
    LendTurn(Plain),
    /// Moves the guest's progress to this name.
    NameGuest(Plain),
    /// The fragment of a link to a player's progress.
    TakeIn(String),
    HandOver,
    Remove,
    UndoRemoval,
    /// A result, and the name that its screen or game was begun with.
    Gain(Plain, Gain),
    Refresh,
    Loaded(Rc<Learner>),
    Listed(Rc<[Plain]>),
    Removed(Option<BinKey>),
}

impl Learning {
    pub(super) fn awaited_lesson(&self) -> Option<LessonId> {
        if let CourseSupply::Fetching(Some((id, _))) = &self.course {
            Some(id.clone())
        } else {
            None
        }
    }

    pub(super) fn update(&mut self, action: LearnAction, cx: &mut Context) {
        let effect = match action {
            LearnAction::Show => {
                self.removed = None;
                cx.send(Action::Learn(LearnAction::Refresh));
                return self.fetch_course(None, cx);
            }
            LearnAction::Resume(id, sheet) => return self.fetch_course(Some((id, sheet)), cx),
            LearnAction::CourseArrived(course) => return self.receive_course(course, cx),
            LearnAction::Open(id) => return self.open(id, cx),
            LearnAction::Loaded(learner) => return self.learner = learner,
            LearnAction::Listed(names) => return self.names = names,
            LearnAction::HandOver => {
                return cx.send(Action::ShowHandover(Handover::of(&self.learner)));
            }
            LearnAction::Removed(key) => return self.removed = key,

            LearnAction::Refresh if self.names.is_empty() => PlayerEffect::Resume,
            LearnAction::Refresh => PlayerEffect::Refresh,
            LearnAction::LendTurn(name) => PlayerEffect::LendTurn(name),
            LearnAction::NameGuest(name) => PlayerEffect::NameGuest(name),
            LearnAction::TakeIn(fragment) => PlayerEffect::TakeIn(fragment),
            LearnAction::Choose(name) => PlayerEffect::Choose(name),
            LearnAction::Remove => PlayerEffect::Remove(self.learner.name.clone()),
            LearnAction::UndoRemoval => {
                let Some(key) = self.removed.take() else { return };
                PlayerEffect::BringBack(key)
            }
            LearnAction::Gain(name, gain) => PlayerEffect::Gain(name, gain),
        };
        cx.ask(FeatureEffect::Player(effect));
    }

    fn open(&self, id: LessonId, cx: &mut Context) {
        if let CourseSupply::Here(course) = &self.course
            && let Some(screen) = SolvingScreen::new(Subject::Lesson(course.clone(), id))
        {
            cx.enter(Screen::Solving(screen));
        }
    }

    fn fetch_course(&mut self, awaited: Option<(LessonId, Option<SheetName>)>, cx: &mut Context) {
        if matches!(self.course, CourseSupply::Unwanted | CourseSupply::Failed) {
            self.course = CourseSupply::Fetching(awaited);
            cx.ask(Transfer::FetchCourse);
        }
    }

    fn receive_course(&mut self, course: Option<Rc<Course>>, cx: &mut Context) {
        let Some(course) = course else { return self.course = CourseSupply::Failed };
        let before = std::mem::replace(&mut self.course, CourseSupply::Here(course));
        if let CourseSupply::Fetching(Some((id, sheet))) = before {
            self.open(id, cx);
            sheet.into_iter().for_each(|sheet| cx.send(Action::Show(sheet)));
        }
    }
}
