//! Positions whose solutions are known: a teacher's homework, or puzzles from a player's games.

use super::course::{Contest, Duel};
use super::{Doubts, GoalStatus, Lesson};
use crate::coach::ExerciseTask;
use crate::game::History;
use crate::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The solver is the side to move.
    pub start: Position,
    /// Lines of legal moves, each of which begins and ends with the solver's. The main one is first.
    pub solutions: Vec<Vec<Move>>,
    /// The author's own words, which are shown before the answer is known. It may be empty.
    pub caption: String,
    pub lead_in: Option<Box<LeadIn>>,
    pub wrong_tries: Vec<WrongTry>,
    pub doubts: Doubts,
    /// If it is a lesson of the course. Then the goal judges each try, and the solution is a sample.
    pub lesson: Option<Box<Lesson>>,
}

/// The opponent's move that sets an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeadIn {
    pub before: Position,
    pub played: Move,
}

/// A move that the author has foreseen and answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongTry {
    /// From the start, up to and with that move.
    pub line: Vec<Move>,
    pub refutation: Vec<Move>,
    pub answer: String,
}

impl Exercise {
    pub fn new(start: Position, solutions: Vec<Vec<Move>>, caption: String) -> Exercise {
        let (lead_in, wrong_tries, doubts, lesson) = Default::default();
        Exercise { start, solutions, caption, lead_in, wrong_tries, doubts, lesson }
    }

    /// The board as the solver finds it. Every line that is judged here begins so.
    pub fn opening(&self) -> History {
        let Some(lead_in) = &self.lead_in else { return History::new(self.start) };
        let mut opening = History::new(lead_in.before);
        opening.push(lead_in.played);
        opening
    }

    /// Rules on the solver's move at the end of `line`. `None` if it leaves the solutions, and only
    /// the engine can judge it.
    pub fn judge(&self, line: &History) -> Option<GoalStatus> {
        if line.last_position().is_checkmate() {
            return Some(GoalStatus::Solved);
        }
        if let Some(rest) = self.rest_of_solution(&self.played(line)) {
            return Some(
                rest.first().map_or(GoalStatus::Solved, |&reply| GoalStatus::Continue { reply }),
            );
        }
        let (before, played) = line.step_to(line.plies().len())?;
        Some(self.mating().judge(before, played, self.short_mate_in(line)?))
    }

    /// What the author says to the move at the end of `line`. A mate needs no excuse.
    pub fn wrong_try(&self, line: &History) -> Option<&WrongTry> {
        let played = self.played(line);
        let foreseen = self.wrong_tries.iter().find(|wrong| wrong.line == played);
        foreseen.filter(|_| !line.last_position().is_checkmate())
    }

    /// What to ask of a move that leaves the solutions, if it may reach the goal all the same.
    pub fn goal_task(&self, line: &History) -> Option<ExerciseTask> {
        if let Some(moves) = self.moves_to_mate(line) {
            return Some(ExerciseTask::Mate { moves });
        }
        let mut earlier = self.played(line);
        let tried = earlier.pop()?;
        let (&authors, rest) = self.rest_of_solution(&earlier)?.split_first()?;
        let is_same_promotion = (tried.from, tried.to) == (authors.from, authors.to);
        (is_same_promotion || rest.is_empty()).then_some(ExerciseTask::InPlaceOf(authors))
    }

    /// Whether the move at the end of `line` takes the man that a solution's last move takes there.
    /// That is not enough where a mate is asked for.
    pub fn takes_same_man(&self, line: &History) -> bool {
        let Some((before, tried)) = line.step_to(line.plies().len()) else { return false };
        let men_left = |legal| before.after(legal).board().side(!before.turn());
        let mut earlier = self.played(line);
        earlier.pop();
        let mut rests =
            self.solutions.iter().filter_map(|solution| solution.strip_prefix(&*earlier));
        self.mates_in().is_none()
            && men_left(tried) != before.board().side(!before.turn())
            && rests.any(|rest| matches!(*rest, [last] if men_left(last) == men_left(tried)))
    }

    pub fn best_move(&self, line: &History) -> Option<Move> {
        match self.rest_of_solution(&self.played(line)) {
            Some(rest) => rest.first().copied(),
            None => self.mating().best_move(line.last_position(), self.short_mate_in(line)?),
        }
    }

    /// In how many moves the main solution mates, if it does.
    pub fn mates_in(&self) -> Option<usize> {
        let main = self.solutions.first()?;
        let end = main.iter().fold(self.start, |position, &legal| position.after(legal));
        end.is_checkmate().then(|| main.len().div_ceil(2))
    }

    /// The moves since the solver took over.
    pub fn played(&self, line: &History) -> Vec<Move> {
        let plies = line.plies().iter().skip(usize::from(self.lead_in.is_some()));
        plies.map(|ply| ply.played).collect()
    }

    pub(super) fn rest_of_solution(&self, played: &[Move]) -> Option<&[Move]> {
        self.solutions.iter().find_map(|solution| solution.strip_prefix(played))
    }

    /// How many more moves the solver has for the mate that the main solution gives.
    fn moves_to_mate(&self, line: &History) -> Option<usize> {
        self.mates_in()?.checked_sub(self.played(line).len().div_ceil(2))
    }

    /// The same, if they are so few that every other way can be found without the engine.
    fn short_mate_in(&self, line: &History) -> Option<usize> {
        self.moves_to_mate(line).filter(|&moves| moves <= 1)
    }

    fn mating(&self) -> Contest {
        Contest::new(Duel::Mate, &self.start)
    }
}
