//! A lesson or a set of problems, while it stands in for the table. The game waits behind it.

use std::rc::Rc;

use super::{Announcement, Page};
use crate::game::{Date, History};
use crate::learn::{Assignment, Exercise, Learner, Lesson, LessonId, ProblemSet, PuzzleResult};
use crate::play::Solver;

#[derive(Clone, Debug)]
pub struct Practice {
    /// It has the exercise and no game, so nothing done here can touch the one that waits.
    pub(super) arbiter: Solver,
    pub place: PracticePlace,
    /// For each problem that has been tried, whether it was solved without a stumble.
    pub(super) first_tries: Vec<Option<bool>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PracticePlace {
    Lesson(LessonId),
    Problem(Rc<ProblemSet>, usize),
}

impl Practice {
    pub(super) fn of_lesson(lesson: &Lesson) -> (Practice, Announcement) {
        let exercise = Exercise::new(lesson.opening(), Assignment::Lesson(lesson.clone()));
        Practice::begin(exercise, PracticePlace::Lesson(lesson.id.clone()), Vec::new())
    }

    /// `None` past the end of the set. The results so far carry over within one set.
    pub(super) fn of_problem(
        set: Rc<ProblemSet>,
        index: usize,
        earlier: Option<&Practice>,
    ) -> Option<(Practice, Announcement)> {
        let problem = set.problems.get(index)?.clone();
        let first_tries = match earlier {
            Some(Practice { place: PracticePlace::Problem(same, _), first_tries, .. })
                if *same == set =>
            {
                first_tries.clone()
            }
            _ => vec![None; set.problems.len()],
        };
        let exercise = Exercise::new(History::new(problem.start), Assignment::Problem(problem));
        Some(Practice::begin(exercise, PracticePlace::Problem(set, index), first_tries))
    }

    fn begin(
        exercise: Exercise,
        place: PracticePlace,
        first_tries: Vec<Option<bool>>,
    ) -> (Practice, Announcement) {
        let (arbiter, invitation) = Solver::new(exercise);
        (Practice { arbiter, place, first_tries }, invitation.into())
    }

    /// Notes how the exercise stands. A miss counts at once, so that skipping on does not hide it.
    fn credit(&mut self, learner: &mut Learner, day: Date) -> Option<()> {
        let exercise = self.arbiter.exercise();
        match &self.place {
            PracticePlace::Lesson(id) => learner.earn(id.clone(), exercise.rating()?),
            PracticePlace::Problem(set, index) => {
                let is_missed = exercise.has_stumbled();
                if is_missed || exercise.is_solved() {
                    self.first_tries.get_mut(*index)?.get_or_insert(!is_missed);
                    let problem = set.problems.get(*index)?.clone();
                    learner.note(PuzzleResult { problem, day, is_missed });
                }
            }
        }
        Some(())
    }

    fn standing(&self) -> Option<(bool, bool)> {
        Some(self.arbiter.exercise())
            .map(|exercise| (exercise.is_solved(), exercise.has_stumbled()))
    }
}

impl Page {
    /// Only what has just happened counts, so a change of learner hands on nobody's stars.
    pub(super) fn credit_learner(&mut self, before: &Page, today: Date) {
        let earlier = before.practice.as_ref().and_then(Practice::standing);
        if let Some(practice) = self.practice.as_mut().filter(|now| now.standing() != earlier) {
            let mut learner = Learner::clone(&self.learner);
            practice.credit(&mut learner, today);
            if learner != *self.learner {
                self.learner = learner.into();
            }
        }
    }
}
