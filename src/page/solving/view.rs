//! The exercise on show, as plain data.

use std::rc::Rc;

use super::{SolvingScreen, Subject};
use crate::game::Plain;
use crate::learn::homework::{ExerciseMark, Homework};
use crate::learn::{Attempted, ExerciseSet, Learner, Lesson, LessonId, Stage, StageId};
use crate::play::{BoardView, Message};
use crate::rules::{Color, Move};

/// A long set shows this many exercises on each side of the current one.
const REACH: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct SolvingView {
    pub player: Plain,
    pub board: BoardView,
    pub bottom: Color,
    pub promoting: Option<Color>,
    pub lesson: Option<(StageId, LessonId)>,
    pub set: Option<Rc<ExerciseSet>>,
    /// An exercise's, once it is known whose it is.
    pub caption: String,
    /// The lesson that is being solved, in the course or in a set.
    pub goal: Option<LessonId>,
    /// The lessons of this stage, or the exercises near this one.
    pub stops: Vec<Stop>,
    /// The index in its stage or set.
    pub current: usize,
    pub is_solved: bool,
    /// What this attempt at a lesson has earned.
    pub stars: Option<u8>,
    pub has_wrong_try: bool,
    pub onward: Onward,
    pub is_homework: bool,
    pub is_trial: bool,
    /// What the speaker says: the task, and what to press.
    pub task: Vec<Message>,
    /// The move that a hand shows, up to the square on which the piece lands.
    pub demonstration: Option<Move>,
}

/// What the button that leads on does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Next,
    ToGame,
    Skip,
    ToResult,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub index: usize,
    /// `None` in a set.
    pub lesson: Option<LessonId>,
    pub achievement: Achievement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Stars(u8),
    Untried,
    Solved,
    Missed,
    /// In a homework.
    Marked(ExerciseMark),
}

impl Stop {
    fn of_stage(stage: &Stage, learner: &Learner) -> Vec<Stop> {
        let stop = |(index, lesson): (usize, &Lesson)| Stop {
            index,
            lesson: Some(lesson.id.clone()),
            achievement: Achievement::Stars(learner.stars_in(&lesson.id)),
        };
        stage.lessons.iter().enumerate().map(stop).collect()
    }
}

impl SolvingView {
    fn follow(&mut self, homework: &Homework) {
        let efforts = homework.current_efforts();
        for stop in &mut self.stops {
            let effort = &efforts[stop.index];
            let open =
                if effort.has_stumbled() { Achievement::Missed } else { Achievement::Untried };
            stop.achievement = effort.mark().map_or(open, Achievement::Marked);
        }
        if matches!(efforts[self.current].mark(), None | Some(ExerciseMark::Skipped)) {
            self.onward = Onward::Skip;
        } else if homework.next_to_solve(self.current + 1).is_none() {
            self.onward = Onward::ToResult;
        }
    }
}

impl SolvingScreen {
    pub fn lesson(&self) -> Option<LessonId> {
        if let Subject::Lesson(_, id) = &self.subject { Some(id.clone()) } else { None }
    }

    pub fn set(&self) -> Option<Rc<ExerciseSet>> {
        if let Subject::Set(set, _) = &self.subject { Some(set.clone()) } else { None }
    }

    pub fn view(&self, learner: &Learner) -> SolvingView {
        let exercise = self.solver.attempt().exercise().filter(|exercise| exercise.is_checked());
        let mut view = SolvingView {
            player: learner.name.clone(),
            board: self.solver.board_view(),
            bottom: self.solver.bottom(),
            promoting: self.solver.promoting(),
            lesson: None,
            set: None,
            caption: exercise.map(|exercise| exercise.caption.clone()).unwrap_or_default(),
            goal: match self.solver.attempt().attempted() {
                Attempted::Lesson(lesson) => Some(lesson.id.clone()),
                Attempted::Exercise(_) => None,
            },
            stops: Vec::new(),
            current: 0,
            stars: None,
            is_solved: self.solver.attempt().is_solved(),
            has_wrong_try: self.solver.attempt().is_tried(),
            onward: Onward::Next,
            is_homework: self.homework.is_some(),
            is_trial: self.is_trial,
            task: self.solver.invitation().and_all(self.solver.next_step()).messages,
            demonstration: self.demonstration(),
        };
        match &self.subject {
            Subject::Lesson(course, id) => {
                if let Some(stage) = course.stage_of(id) {
                    view.lesson = Some((stage.id.clone(), id.clone()));
                    view.stops = Stop::of_stage(stage, learner);
                    view.stars = self.solver.attempt().rating();
                    view.current =
                        stage.lessons.iter().position(|lesson| lesson.id == *id).unwrap_or(0);
                }
            }
            Subject::Set(set, index) => {
                let near = index.saturating_sub(REACH)..set.exercises.len().min(index + REACH + 1);
                view.stops = near.map(|index| self.stop_in_set(index)).collect();
                (view.set, view.current) = (Some(set.clone()), *index);
                if let Some(lesson) = set.exercises.get(*index).filter(|one| one.lesson.is_some()) {
                    view.caption.clone_from(&lesson.caption);
                }
                if let Some(homework) = &self.homework {
                    view.follow(homework);
                } else if self.round().is_some_and(|round| round.is_game_after(*index)) {
                    view.onward = Onward::ToGame;
                }
            }
        }
        view
    }

    fn demonstration(&self) -> Option<Move> {
        let attempt = self.solver.attempt();
        let Attempted::Lesson(lesson) = attempt.attempted() else { return None };
        let is_due = self.subject.opens_stage() && attempt.is_at_start();
        let best = is_due.then(|| lesson.best_move(attempt.line()))??;
        Some(Move::new(best.from, lesson.start.facts(best).lands_on))
    }

    fn stop_in_set(&self, index: usize) -> Stop {
        let achievement = match self.first_tries.get(&index) {
            Some(true) => Achievement::Solved,
            Some(false) => Achievement::Missed,
            None => Achievement::Untried,
        };
        Stop { index, lesson: None, achievement }
    }
}
