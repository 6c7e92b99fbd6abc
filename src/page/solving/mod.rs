//! The screen on which a lesson, or an exercise of a set, is solved.

mod homework;
#[cfg(test)]
pub(super) mod tests;
mod training;
mod view;

use std::collections::BTreeMap;
use std::mem::take;
use std::rc::Rc;
use std::time::Duration;

use homework::Noted;
pub use view::{Achievement, Onward, SolvingView, Stop};

use super::learn::{LearnAction, PathAction};
use super::training::{Round, TrainingAction};
use super::{Action, Announcement, Context, Gesture, Input, ScreenPlace, SheetName};
use crate::coach::{EngineRequest, EngineResponse};
use crate::learn::homework::Homework;

use crate::learn::{Attempt, Attempted, Course, ExerciseSet, Gain, LessonId, PuzzleResult};
use crate::play::{
    Command, EngineFailure, Feedback, NextStep, Notice, PageNotice, Request, Solver,
};

/// Long enough to see one's own move land before the answer comes.
const REPLY_DELAY: Duration = Duration::from_millis(600);

#[derive(Clone, Debug)]
pub struct SolvingScreen {
    solver: Box<Solver>,
    subject: Subject,
    /// For each exercise of the set that has been tried, whether it was solved without a stumble.
    first_tries: BTreeMap<usize, bool>,
    /// Where the set is dealt from the stock.
    round: Option<Round>,
    /// Where the set is somebody's homework.
    homework: Option<Rc<Homework>>,
    noted: Noted,
    /// A teacher is trying the set out, so nothing in it counts for anybody.
    is_trial: bool,
    /// Counts the delays that were begun, so that only the last one plays a move.
    delays: u32,
    pub message: Announcement,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Lesson(Rc<Course>, LessonId),
    Set(Rc<ExerciseSet>, usize),
}

#[derive(Clone, Copy, Debug)]
pub enum SolvingAction {
    /// To the exercise of this set with an index.
    GoTo(usize),
    Next,
    /// The moment has come to show the next move of a reply or a punishment.
    DelayOver(u32),
}

impl Subject {
    /// A hand shows the first move of such a lesson.
    fn opens_stage(&self) -> bool {
        let Subject::Lesson(course, id) = self else { return false };
        course.stage_of(id).and_then(|stage| stage.lessons.first()).is_some_and(|one| one.id == *id)
    }
}

impl SolvingScreen {
    /// `None` if there is no such lesson or exercise.
    pub(super) fn new(subject: Subject) -> Option<SolvingScreen> {
        let attempt = match &subject {
            Subject::Lesson(course, id) => {
                let lesson = course.lessons().find(|lesson| lesson.id == *id)?;
                Attempt::new(Attempted::Lesson(lesson.clone()))
            }
            Subject::Set(set, index) => Attempt::new(set.exercises.get(*index)?.into()),
        };
        let (solver, mut invitation) = Solver::new(attempt);
        if subject.opens_stage() {
            invitation = invitation.and(NextStep::CopyHand);
        }
        let (solver, message) = (solver.into(), invitation.into());
        Some(SolvingScreen {
            solver,
            subject,
            first_tries: BTreeMap::new(),
            round: None,
            homework: None,
            noted: Noted::default(),
            is_trial: false,
            delays: 0,
            message,
        })
    }

    pub(super) fn resume(
        set: Rc<ExerciseSet>,
        index: usize,
        first_tries: BTreeMap<usize, bool>,
    ) -> Option<SolvingScreen> {
        Some(SolvingScreen { first_tries, ..SolvingScreen::new(Subject::Set(set, index))? })
    }

    pub(super) fn on_trial(self) -> SolvingScreen {
        SolvingScreen { is_trial: true, ..self }
    }

    pub(super) fn is_trial(&self) -> bool {
        self.is_trial
    }

    pub(super) fn place(&self) -> (Option<ScreenPlace>, Option<Rc<ExerciseSet>>) {
        match &self.subject {
            Subject::Lesson(_, id) => (Some(ScreenPlace::Lesson(id.clone())), None),
            Subject::Set(set, index) if self.homework.is_some() => {
                (Some(ScreenPlace::Homework { set: set.id(), index: *index }), None)
            }
            Subject::Set(set, index) => {
                let (index, first_tries) = (*index, self.first_tries.clone());
                let place = match self.round.clone() {
                    Some(round) => ScreenPlace::Training { index, first_tries, round },
                    None if self.is_trial => ScreenPlace::Trial { index, first_tries },
                    None => ScreenPlace::Set { index, first_tries },
                };
                (Some(place), Some(set.clone()))
            }
        }
    }

    pub(super) fn engine_request(&self) -> Option<EngineRequest> {
        self.solver.engine_request()
    }

    pub(super) fn take(&mut self, input: Input, cx: &mut Context) {
        let (before, alphabet) = (self.standing(), cx.language.alphabet());
        let feedback = match &input {
            Input::Typed(line) if self.leads_on(line) => {
                return self.update(SolvingAction::Next, cx);
            }
            Input::Typed(line) if line.trim().is_empty() => return,
            Input::Typed(line) => self.solver.hear(line, alphabet),
            Input::Gesture(Gesture::Stroke(..) | Gesture::Cancel)
                if !self.solver.has_piece_in_hand() =>
            {
                return;
            }
            Input::Gesture(gesture) => self.solver.apply(gesture.command(), alphabet),
            // These come from the keys that look through a game.
            Input::Command(Command::Navigate(_)) => return,
            Input::Command(command) => self.solver.apply(command.clone(), alphabet),
        };
        match feedback.request {
            Some(Request::Quit) => cx.send(Action::Leave(None)),
            Some(Request::Help) => cx.send(Action::Show(SheetName::Help)),
            Some(_) => self.message = Announcement::refusal(Notice::OnlyAnExercise),
            None => self.report(feedback, before, cx),
        }
        if let Input::Typed(line) = input {
            self.message = self.message.clone().answering(&line);
        }
    }

    pub(super) fn receive(
        &mut self,
        response: Result<EngineResponse, EngineFailure>,
        cx: &mut Context,
    ) {
        let before = self.standing();
        let news = self.solver.receive(response).filter(|news| !self.message.is_repeated_by(news));
        news.into_iter().for_each(|news| self.report(news, before, cx));
    }

    pub(super) fn update(&mut self, action: SolvingAction, cx: &mut Context) {
        if !matches!(action, SolvingAction::DelayOver(_)) {
            self.forgo_verdict(cx);
        }
        match (action, self.subject.clone()) {
            (SolvingAction::DelayOver(delay), _) if delay == self.delays => {
                self.solver.play_coming_move();
                self.await_coming_move(cx);
            }
            (SolvingAction::DelayOver(_), _) | (SolvingAction::GoTo(_), Subject::Lesson(..)) => {}
            (SolvingAction::GoTo(index), Subject::Set(set, _)) => {
                self.go_to(Subject::Set(set, index))
            }
            // After a stage comes the path, and after the last exercise the game.
            (SolvingAction::Next, Subject::Lesson(course, id)) => {
                let Some(stage) = course.stage_of(&id) else { return };
                match stage.lessons.iter().skip_while(|lesson| lesson.id != id).nth(1) {
                    Some(next) => self.go_to(Subject::Lesson(course.clone(), next.id.clone())),
                    None => cx.send(Action::Path(PathAction::Pass(stage.id.clone()))),
                }
            }
            (SolvingAction::Next, Subject::Set(..)) if self.homework.is_some() => {
                self.go_on_in_homework(cx)
            }
            (SolvingAction::Next, Subject::Set(set, index)) if index + 1 < set.exercises.len() => {
                self.go_to(Subject::Set(set, index + 1));
            }
            (SolvingAction::Next, Subject::Set(..)) if self.round.is_some() => {
                cx.send(Action::Training(TrainingAction::GoOn));
            }
            (SolvingAction::Next, Subject::Set(set, _)) => {
                let solved = self.first_tries.values().filter(|&&is_solved| is_solved).count();
                let (missed, total) = (self.first_tries.len() - solved, set.exercises.len());
                cx.send(Action::Leave(Some(PageNotice::SetDone { solved, missed, total })));
            }
        }
    }

    /// For another player.
    pub(super) fn begin_afresh(&mut self) {
        self.first_tries.clear();
        self.go_to(self.subject.clone());
    }

    /// Before the exercise is left.
    pub(super) fn forgo_verdict(&mut self, cx: &mut Context) {
        let before = self.standing();
        self.solver.forgo_verdict();
        self.note_effort(cx);
        if self.standing() != before {
            self.credit(cx);
        }
    }

    /// Enter alone never passes over an exercise.
    fn leads_on(&self, line: &str) -> bool {
        match line.trim().to_ascii_lowercase().as_str() {
            "next" | "skip" => true,
            "" => self.solver.attempt().is_solved(),
            _ => false,
        }
    }

    fn go_to(&mut self, subject: Subject) {
        if let Some(next) = SolvingScreen::new(subject) {
            *self = SolvingScreen {
                first_tries: take(&mut self.first_tries),
                round: self.round.take(),
                homework: self.homework.take(),
                is_trial: self.is_trial,
                delays: self.delays + 1,
                ..next
            };
        }
    }

    /// Only what has just happened counts, so a change of learner hands on nobody's stars.
    fn report(&mut self, feedback: Feedback, standing_before: (bool, bool), cx: &mut Context) {
        self.message = feedback.and_all(self.solver.next_step()).into();
        self.note_effort(cx);
        self.await_coming_move(cx);
        if self.standing() != standing_before {
            self.credit(cx);
        }
    }

    fn await_coming_move(&mut self, cx: &mut Context) {
        self.delays += 1;
        if self.solver.attempt().has_move_coming() {
            cx.after(REPLY_DELAY, Action::Solving(SolvingAction::DelayOver(self.delays)));
        }
    }

    /// A miss counts at once, so that skipping on does not hide it.
    fn credit(&mut self, cx: &mut Context) {
        let (is_solved, is_missed) = self.standing();
        let credit = match &self.subject {
            Subject::Lesson(_, id) => {
                self.solver.attempt().rating().map(|stars| Gain::Stars(id.clone(), stars))
            }
            Subject::Set(_, index) if is_solved || is_missed => {
                self.first_tries.entry(*index).or_insert(!is_missed);
                let result = |exercise: &_| PuzzleResult {
                    exercise: Clone::clone(exercise),
                    day: cx.today,
                    is_missed,
                };
                let attempt = self.solver.attempt();
                match attempt.attempted() {
                    Attempted::Lesson(lesson) => {
                        attempt.rating().map(|stars| Gain::Stars(lesson.id.clone(), stars))
                    }
                    Attempted::Exercise(exercise) => Some(Gain::Puzzle(result(exercise).into())),
                }
            }
            Subject::Set(..) => None,
        };
        for gain in credit.into_iter().chain(self.stock_gain()).filter(|_| !self.is_trial) {
            cx.send(Action::Learn(LearnAction::Gain(cx.player.clone(), gain)));
        }
    }

    /// Whether it is solved, and whether there has been a stumble.
    fn standing(&self) -> (bool, bool) {
        (self.solver.attempt().is_solved(), self.solver.attempt().has_stumbled())
    }
}
