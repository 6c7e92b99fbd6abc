//! What a teacher's file leaves open in an exercise. The engine settles it when the exercise is
//! used, one question at a time.

use super::Exercise;
use crate::coach::{
    Coach, EngineRequest, EngineResponse, EngineTask, ExerciseAnswer, ExerciseTask, PlayedLine,
};
use crate::rules::Move;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doubts {
    /// The same moves as an exercise for the other side. One of the two has a lead-in.
    pub other_side: Option<Box<Exercise>>,
    /// Lines like solutions, which may as well be failed tries.
    pub side_lines: Vec<Vec<Move>>,
}

/// How many moves two lines begin with alike.
pub fn shared_plies(one: &[Move], other: &[Move]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

impl Exercise {
    pub fn is_checked(&self) -> bool {
        self.doubts.other_side.is_none() && self.doubts.side_lines.is_empty()
    }

    /// What the engine is to settle next, if anything.
    pub fn question(&self) -> Option<EngineRequest> {
        let ask = |task, line| Some(EngineRequest { task: EngineTask::Exercise(task), line });
        if self.doubts.other_side.is_some() {
            return ask(ExerciseTask::Solver, self.main_line());
        }
        let moves = self.doubts.side_lines.first()?.clone();
        let nearest = self.solutions.iter().rev().max_by_key(|line| shared_plies(line, &moves))?;
        let (solution, shared) = (nearest.clone(), shared_plies(nearest, &moves));
        let task = ExerciseTask::SideLine { solution, shared, mate_in: self.mates_in() };
        ask(task, PlayedLine { start: self.start, moves })
    }

    /// Takes the response to [`Exercise::question`]. Whatever it is, one doubt goes.
    pub fn settle(&mut self, response: &EngineResponse) {
        let answer =
            if let EngineResponse::Exercise(answer) = response { Some(*answer) } else { None };
        let side_lines = &mut self.doubts.side_lines;
        if let Some(other) = self.doubts.other_side.take() {
            if answer == Some(ExerciseAnswer::Solver(other.start.turn())) {
                *self = *other;
            }
        } else if !side_lines.is_empty() {
            let line = side_lines.remove(0);
            match answer {
                Some(ExerciseAnswer::Holds) => self.solutions.push(line),
                Some(ExerciseAnswer::FailsAt(index)) => {
                    side_lines.retain(|other| shared_plies(other, &line) <= index);
                }
                _ => {}
            }
            self.drop_idle_tries();
        }
    }

    /// Settles every doubt on this thread.
    pub fn check(&mut self) {
        while let Some(question) = self.question() {
            self.settle(&Coach::default().respond(&question));
        }
    }

    /// Those that are right after all, or that no solver can come to.
    pub fn drop_idle_tries(&mut self) {
        let Exercise { solutions, wrong_tries, doubts, .. } = self;
        wrong_tries.retain(|wrong| {
            let reaches = |line: &Vec<Move>| {
                line.len() >= wrong.line.len()
                    && shared_plies(line, &wrong.line) + 1 >= wrong.line.len()
            };
            !solutions.iter().any(|solution| solution.starts_with(&wrong.line))
                && solutions.iter().chain(&doubts.side_lines).any(reaches)
        });
    }

    /// The same exercise with these solutions, which are taken at the author's word.
    pub fn corrected(&self, solutions: Vec<Vec<Move>>) -> Exercise {
        if solutions == self.solutions {
            return self.clone();
        }
        let mut corrected = Exercise { solutions, doubts: Doubts::default(), ..self.clone() };
        corrected.drop_idle_tries();
        corrected
    }

    /// A caption that is the author's own holds for either side.
    pub fn set_caption(&mut self, caption: &str) {
        caption.clone_into(&mut self.caption);
        self.doubts.other_side.iter_mut().for_each(|other| other.set_caption(caption));
    }

    /// From before any lead-in, and as far as either side's solution goes.
    pub fn main_line(&self) -> PlayedLine {
        let mut line = PlayedLine::of(&self.opening());
        line.moves.extend(self.solutions.first().into_iter().flatten());
        let Some(other) = &self.doubts.other_side else { return line };
        let mut both = [line, other.main_line()];
        both.sort_by_key(|line| line.moves.len());
        // If they part, the longer has gone on with a variation on the main line's last move.
        let [shorter, longer] = both;
        if longer.moves.starts_with(&shorter.moves) { longer } else { shorter }
    }
}
