//! One go at a lesson or an exercise, on a board of its own: tries leave no trace in any game.

use std::collections::VecDeque;
use std::sync::Arc;

use super::homework::Assistance;
use super::{Exercise, Failure, GoalStatus, Lesson, MOST_STARS, WrongTry};
use crate::coach::{Defence, ExerciseAnswer, MistakeKind, Soundness};
use crate::game::History;
use crate::rules::{Move, Position, SquareSet};

/// What an attempt is at.
#[derive(Debug)]
pub enum Attempted {
    Lesson(Lesson),
    Exercise(Exercise),
}

impl From<&Exercise> for Attempted {
    fn from(exercise: &Exercise) -> Attempted {
        match &exercise.lesson {
            Some(lesson) => Attempted::Lesson(Lesson::clone(lesson)),
            None => Attempted::Exercise(exercise.clone()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    attempted: Arc<Attempted>,
    /// What is on the board.
    line: History,
    /// How many plies lead up to the learner's first move.
    lead_in: usize,
    /// How many plies stand. Any after them are a try and its punishment, which are put back.
    standing: usize,
    /// The reply or the punishment, for the front end to show move by move.
    coming: VecDeque<Move>,
    is_solved: bool,
    /// The moves up to and with the first wrong try.
    first_wrong: Option<Vec<Move>>,
    assistance: Assistance,
    /// How many plies stood at the last hint.
    hinted_at: Option<usize>,
    /// How the engine would go on with a mate that is not the author's.
    way_on: Option<Move>,
}

/// What comes of a try.
#[derive(Clone, Debug, PartialEq)]
pub enum TryResult {
    Solved,
    /// Right so far. The reply may be the null move.
    GoOn(Move),
    Fails(Failure),
    /// Wrong, and the author has these words for it.
    Foreseen(String),
    /// Only the engine can tell.
    Unknown,
}

impl Attempt {
    pub fn new(attempted: Attempted) -> Attempt {
        let line = match &attempted {
            Attempted::Lesson(lesson) => lesson.opening(),
            Attempted::Exercise(exercise) => exercise.opening(),
        };
        Attempt {
            attempted: attempted.into(),
            lead_in: line.plies().len(),
            standing: line.plies().len(),
            line,
            coming: VecDeque::new(),
            is_solved: false,
            first_wrong: None,
            assistance: Assistance::None,
            hinted_at: None,
            way_on: None,
        }
    }

    pub fn attempted(&self) -> &Attempted {
        &self.attempted
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Attempted::Exercise(exercise) = &*self.attempted { Some(exercise) } else { None }
    }

    pub fn line(&self) -> &History {
        &self.line
    }

    /// Where the next try starts from.
    pub fn position(&self) -> &Position {
        self.line.position(self.standing)
    }

    /// The move that led there, and where it was made.
    pub fn last_standing_move(&self) -> Option<(&Position, Move)> {
        self.line.step_to(self.standing).filter(|(_, played)| !played.is_null())
    }

    /// How many of the learner's moves have been right and answered.
    pub fn moves_made(&self) -> usize {
        (self.standing - self.lead_in) / 2
    }

    pub fn is_tried(&self) -> bool {
        self.line.plies().len() > self.standing
    }

    /// The try that is on the board, and where it was made.
    pub fn tried_move(&self) -> Option<(&Position, Move)> {
        self.line.step_to(self.standing + 1)
    }

    /// Whether the learner has yet to move.
    pub fn is_at_start(&self) -> bool {
        self.line.plies().len() == self.lead_in
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Whether there has been a wrong try or a hint.
    pub fn has_stumbled(&self) -> bool {
        self.first_wrong.is_some() || self.hinted_at.is_some()
    }

    pub fn first_wrong(&self) -> Option<&[Move]> {
        self.first_wrong.as_deref()
    }

    pub fn assistance(&self) -> Assistance {
        self.assistance
    }

    /// From before any lead-in, up to and with the try that is on the board.
    pub fn moves_to_try(&self) -> Vec<Move> {
        self.line.plies().iter().take(self.standing + 1).map(|ply| ply.played).collect()
    }

    pub fn has_move_coming(&self) -> bool {
        !self.coming.is_empty()
    }

    pub fn stars_left(&self) -> SquareSet {
        match &*self.attempted {
            Attempted::Lesson(lesson) => lesson.stars_left(&self.line),
            Attempted::Exercise(_) => SquareSet::EMPTY,
        }
    }

    /// One to three stars for a solved lesson. Wrong tries cost one, and so do hints.
    pub fn rating(&self) -> Option<u8> {
        let Attempted::Lesson(lesson) = &*self.attempted else { return None };
        let lost = u8::from(self.first_wrong.is_some()) + u8::from(self.hinted_at.is_some());
        self.is_solved.then(|| lesson.rating(&self.line).saturating_sub(lost).max(1))
    }

    /// A lesson's fewest moves, if the learner has taken more.
    pub fn missed_par(&self) -> Option<usize> {
        let Attempted::Lesson(lesson) = &*self.attempted else { return None };
        Some(lesson.par).filter(|_| lesson.rating(&self.line) < MOST_STARS)
    }

    /// Plays a legal move in place of any earlier try.
    pub fn try_move(&mut self, legal: Move) -> TryResult {
        self.withdraw_try();
        self.line.push(legal);
        let status = match &*self.attempted {
            Attempted::Lesson(lesson) => Some(lesson.judge(&self.line)),
            Attempted::Exercise(exercise) if let Some(wrong) = exercise.wrong_try(&self.line) => {
                let WrongTry { refutation, answer, .. } = wrong.clone();
                self.coming = refutation.into();
                self.note_wrong_try();
                return TryResult::Foreseen(answer);
            }
            Attempted::Exercise(exercise) => exercise.judge(&self.line),
        };
        status.map_or(TryResult::Unknown, |status| self.follow(status))
    }

    /// Takes the engine's word on whether a try reaches the goal in a way of its own.
    pub fn hear_of_goal(&mut self, answer: ExerciseAnswer) -> Option<TryResult> {
        match answer {
            ExerciseAnswer::Holds => Some(self.follow(GoalStatus::Solved)),
            ExerciseAnswer::Continues(Defence { reply, answer }) => {
                let result = self.follow(GoalStatus::Continue { reply });
                self.way_on = answer;
                Some(result)
            }
            ExerciseAnswer::FailsAt(_) | ExerciseAnswer::Solver(_) => None,
        }
    }

    /// Takes a sound try as the solution, if it wins the same man as the solution's last move.
    pub fn accept_other_capture(&mut self) -> Option<TryResult> {
        self.exercise()?.takes_same_man(&self.line).then(|| self.follow(GoalStatus::Solved))
    }

    /// Takes the engine's word on a try that is not an exercise's solution. A sound one is no error.
    pub fn hear_soundness(&mut self, soundness: &Soundness) {
        if *soundness != Soundness::Sound {
            self.note_wrong_try();
        }
        if let (Attempted::Exercise(_), Soundness::Fault(fault)) = (&*self.attempted, soundness)
            && fault.kind == MistakeKind::Allows
        {
            self.coming = fault.tactic.line.iter().copied().collect();
        }
    }

    pub fn play_coming_move(&mut self) {
        self.coming.pop_front().into_iter().for_each(|coming| _ = self.line.push(coming));
    }

    /// Brings the board to where the next try starts. Says whether a try was put back.
    pub fn withdraw_try(&mut self) -> bool {
        let was_tried = self.is_tried();
        while self.has_move_coming() {
            self.play_coming_move();
        }
        while self.is_tried() {
            self.line.pop();
        }
        was_tried
    }

    /// From the first move again. Only a fresh go at a solved exercise wipes the slate.
    pub fn restart(&mut self) {
        (self.standing, self.way_on) = (self.lead_in, None);
        self.withdraw_try();
        if std::mem::take(&mut self.is_solved) {
            (self.first_wrong, self.hinted_at, self.assistance) = Default::default();
        }
    }

    /// The right move, if it is known without the engine, and whether it was asked for just before.
    pub fn hint(&mut self) -> Option<(Move, bool)> {
        let best = match &*self.attempted {
            Attempted::Lesson(lesson) => lesson.best_move(&self.line),
            Attempted::Exercise(exercise) => exercise.best_move(&self.line).or(self.way_on),
        }?;
        let is_repeated = self.hinted_at.replace(self.standing) == Some(self.standing);
        self.assistance =
            self.assistance.max(if is_repeated { Assistance::Shown } else { Assistance::Hint });
        Some((best, is_repeated))
    }

    fn note_wrong_try(&mut self) {
        if self.first_wrong.is_none() {
            self.first_wrong = Some(self.moves_to_try());
        }
    }

    fn follow(&mut self, status: GoalStatus) -> TryResult {
        match status {
            GoalStatus::Solved => {
                (self.standing, self.is_solved) = (self.standing + 1, true);
                TryResult::Solved
            }
            GoalStatus::Continue { reply } => {
                (self.standing, self.way_on) = (self.standing + 2, None);
                self.coming.push_back(reply);
                // A pass is nothing to watch.
                if reply.is_null() {
                    self.play_coming_move();
                }
                TryResult::GoOn(reply)
            }
            GoalStatus::Wrong { why, punishment } => {
                self.coming = punishment.into();
                self.note_wrong_try();
                TryResult::Fails(why)
            }
        }
    }
}
