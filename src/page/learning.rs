//! What the reducer does for Learn: the course, who is learning, and the way between exercises.

use std::rc::Rc;
use std::time::Duration;

use super::{
    Action, Announcement, Gesture, KeptPractice, Page, PageNotice, Practice, PracticePlace, Sheet,
};
use crate::learn::{Course, Learner, LessonId, ProblemSet};
use crate::play::{Command, Request};
use crate::record::RecordError;
use crate::text::Catalogue;

#[derive(Clone, Debug)]
pub enum LearnAction {
    /// The levels and their English sentences, or `None` if they could not be fetched.
    CourseArrived(Option<(Rc<Course>, Catalogue)>),
    FetchCourseAgain,
    Practise(Rc<ProblemSet>),
    GoTo(PracticePlace),
    /// After a reload.
    Resume(KeptPractice),
    Next,
    /// The moment has come to show the next move of a reply or a punishment.
    PlayComingMove,
    Choose(Rc<Learner>),
    /// The learner as stored, which another tab or a backup may have added to.
    CatchUp(Learner),
    ProgressUnreadable(RecordError),
    Leave,
}

/// The course is fetched when it is first wanted.
#[derive(Clone, Debug, PartialEq)]
pub enum CourseSupply {
    /// With the lesson that is to open once it is here, after a reload.
    Absent(Option<LessonId>),
    Failed,
    Here(Rc<Course>, Catalogue),
}

impl Page {
    pub fn wants_course(&self) -> bool {
        let CourseSupply::Absent(awaited) = &self.course else { return false };
        awaited.is_some() || self.sheet == Some(Sheet::Learn)
    }

    pub(super) fn act_on_learning(
        &mut self,
        action: LearnAction,
        now: Duration,
    ) -> Option<Announcement> {
        match action {
            LearnAction::CourseArrived(None) => self.course = CourseSupply::Failed,
            LearnAction::CourseArrived(Some((course, sentences))) => {
                let before =
                    std::mem::replace(&mut self.course, CourseSupply::Here(course, sentences));
                let CourseSupply::Absent(awaited) = before else { return None };
                return self.go_to(PracticePlace::Lesson(awaited?), now);
            }
            LearnAction::FetchCourseAgain => self.course = CourseSupply::Absent(None),
            LearnAction::Practise(set) => return self.practise(set, now),
            LearnAction::GoTo(place) => return self.go_to(place, now),
            LearnAction::Resume(KeptPractice { place, first_tries }) => {
                let invitation = self.go_to(place, now);
                let results = self.practice.as_mut()?.first_tries.iter_mut();
                results.zip(first_tries).for_each(|(result, kept)| *result = kept);
                return invitation;
            }
            LearnAction::Next => return self.go_on(now),
            LearnAction::PlayComingMove => self.practice.as_mut()?.arbiter.play_coming_move(),
            LearnAction::Choose(learner) => self.learner = learner,
            LearnAction::CatchUp(stored) => Rc::make_mut(&mut self.learner).merge(stored),
            LearnAction::ProgressUnreadable(error) => {
                return Some(self.message.clone().and(PageNotice::ProgressUnreadable(error)));
            }
            LearnAction::Leave => return self.leave_practice(),
        }
        None
    }

    pub(super) fn practise(&mut self, set: Rc<ProblemSet>, now: Duration) -> Option<Announcement> {
        self.go_to(PracticePlace::Problem(set, 0), now)
    }

    /// Whether an action is meant for the exercise on show, rather than for the game.
    pub(super) fn is_for_practice(&self, action: &Action) -> bool {
        let is_a_players =
            matches!(action, Action::Command(_) | Action::Typed(_) | Action::Gesture(_));
        is_a_players && self.practice.is_some() && self.sheet.is_none()
    }

    pub(super) fn act_in_practice(
        &mut self,
        action: Action,
        _now: Duration,
    ) -> Option<Announcement> {
        let arbiter = &mut self.practice.as_mut()?.arbiter;
        let alphabet = self.language.alphabet();
        let feedback = match action {
            Action::Typed(line) => arbiter.hear(&line, alphabet),
            Action::Gesture(Gesture::Stroke(..) | Gesture::Cancel)
                if !arbiter.has_piece_in_hand() =>
            {
                return None;
            }
            Action::Gesture(gesture) => arbiter.apply(gesture.command(), alphabet),
            // These come from the keys that look through a game.
            Action::Command(Command::Step(_)) => return None,
            Action::Command(command) => arbiter.apply(command, alphabet),
            _ => return None,
        };
        match feedback.request {
            Some(Request::Quit) => self.leave_practice(),
            Some(Request::Help) => self.sheet.replace(Sheet::Help).and(None),
            Some(_) => Some(Announcement::refusal(PageNotice::OnlyAnExercise)),
            None => Some(feedback.into()),
        }
    }

    /// A running clock is paused: its game is out of sight for now.
    fn go_to(&mut self, place: PracticePlace, now: Duration) -> Option<Announcement> {
        let (practice, invitation) = match (place, &mut self.course) {
            (PracticePlace::Problem(set, index), _) => {
                Practice::of_problem(set, index, self.practice.as_ref())?
            }
            (PracticePlace::Lesson(id), CourseSupply::Here(course, _)) => {
                Practice::of_lesson(course.lessons().find(|lesson| lesson.id == id)?)
            }
            (PracticePlace::Lesson(id), supply) => {
                *supply = CourseSupply::Absent(Some(id));
                return None;
            }
        };
        _ = self.pause(now);
        self.clear();
        self.practice = Some(practice);
        Some(invitation)
    }

    /// After the last lesson comes the map, and after the last problem the game.
    fn go_on(&mut self, now: Duration) -> Option<Announcement> {
        let Practice { place, first_tries, .. } = self.practice.clone()?;
        match (place, &self.course) {
            (PracticePlace::Lesson(id), CourseSupply::Here(course, _)) => {
                let next = course.lessons().skip_while(|lesson| lesson.id != id).nth(1);
                match next.map(|lesson| lesson.id.clone()) {
                    Some(next) => self.go_to(PracticePlace::Lesson(next), now),
                    None => self.sheet.replace(Sheet::Learn).and(None),
                }
            }
            (PracticePlace::Problem(set, index), _) if index + 1 < set.problems.len() => {
                self.go_to(PracticePlace::Problem(set, index + 1), now)
            }
            _ => {
                let count = |result| first_tries.iter().filter(|&&one| one == Some(result)).count();
                let (solved, missed, total) = (count(true), count(false), first_tries.len());
                Some(self.leave_practice()?.led_by(PageNotice::SetDone { solved, missed, total }))
            }
        }
    }

    fn leave_practice(&mut self) -> Option<Announcement> {
        self.practice.take()?;
        Some(self.arbiter.reminder().into())
    }
}
