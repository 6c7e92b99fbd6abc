//! The exercise on show, as plain data.

use std::rc::Rc;

use super::{CourseSupply, Page, PracticePlace};
use crate::learn::{Learner, Lesson, LessonId, ProblemSet, Stage, StageId};
use crate::play::BoardView;
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct PracticeView {
    pub board: BoardView,
    pub bottom: Color,
    pub promoting: Option<Color>,
    pub subject: Subject,
    /// The lessons of this stage, or the problems of this set.
    pub stops: Vec<PracticeStop>,
    pub current: usize,
    pub is_solved: bool,
    pub has_wrong_try: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Lesson(StageId, LessonId),
    Set(Rc<ProblemSet>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PracticeStop {
    pub place: PracticePlace,
    pub achievement: Achievement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Stars(u8),
    Untried,
    Solved,
    Missed,
}

impl PracticeStop {
    pub fn of_stage(stage: &Stage, learner: &Learner) -> Vec<PracticeStop> {
        let stop = |lesson: &Lesson| PracticeStop {
            place: PracticePlace::Lesson(lesson.id.clone()),
            achievement: Achievement::Stars(learner.stars_in(&lesson.id)),
        };
        stage.levels.iter().map(stop).collect()
    }
}

impl Page {
    pub fn open_lesson(&self) -> Option<LessonId> {
        let PracticePlace::Lesson(id) = &self.practice.as_ref()?.place else { return None };
        Some(id.clone())
    }

    pub fn practice_view(&self) -> Option<PracticeView> {
        let practice = self.practice.as_ref()?;
        let (arbiter, exercise) = (&practice.arbiter, practice.arbiter.exercise());
        let (subject, stops): (Subject, Vec<PracticeStop>) = match (&practice.place, &self.course) {
            (PracticePlace::Lesson(id), CourseSupply::Here(course, _)) => {
                let stage = course.stage_of(id)?;
                (
                    Subject::Lesson(stage.id.clone(), id.clone()),
                    PracticeStop::of_stage(stage, &self.learner),
                )
            }
            (PracticePlace::Lesson(_), _) => return None,
            (PracticePlace::Problem(set, _), _) => {
                let stops =
                    practice.first_tries.iter().enumerate().map(|(index, result)| PracticeStop {
                        place: PracticePlace::Problem(set.clone(), index),
                        achievement: match result {
                            Some(true) => Achievement::Solved,
                            Some(false) => Achievement::Missed,
                            None => Achievement::Untried,
                        },
                    });
                (Subject::Set(set.clone()), stops.collect())
            }
        };
        Some(PracticeView {
            board: arbiter.board_view(),
            bottom: arbiter.bottom(),
            promoting: arbiter.promoting(),
            current: match practice.place {
                PracticePlace::Problem(_, index) => index,
                ref lesson => stops.iter().position(|stop| stop.place == *lesson)?,
            },
            subject,
            stops,
            is_solved: exercise.is_solved(),
            has_wrong_try: exercise.is_tried(),
        })
    }

    /// While a reply or a punishment is being shown: how many plies are on the board so far.
    pub fn move_coming_after(&self) -> Option<usize> {
        let exercise = self.practice.as_ref()?.arbiter.exercise();
        exercise.has_move_coming().then(|| exercise.line().plies().len())
    }
}
