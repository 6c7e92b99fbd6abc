//! Positions whose solutions are known: a teacher's homework, or puzzles from a player's games.

use super::GoalStatus;
use super::course::{Contest, Duel};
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
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExerciseSet {
    pub title: String,
    pub exercises: Vec<Exercise>,
}

impl Exercise {
    /// Rules on the solver's move at the end of `line`. `None` if it leaves the solutions, and only
    /// the engine can say why it is wrong.
    pub fn judge(&self, line: &History) -> Option<GoalStatus> {
        if line.last_position().is_checkmate() {
            return Some(GoalStatus::Solved);
        }
        if let Some(rest) = self.rest_of_solution(line) {
            return Some(
                rest.first().map_or(GoalStatus::Solved, |&reply| GoalStatus::Continue { reply }),
            );
        }
        let (before, played) = line.step_to(line.plies().len())?;
        Some(self.mating().judge(before, played, self.short_mate_in(line)?))
    }

    pub fn best_move(&self, line: &History) -> Option<Move> {
        match self.rest_of_solution(line) {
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

    fn rest_of_solution(&self, line: &History) -> Option<&[Move]> {
        let played: Vec<Move> = line.plies().iter().map(|ply| ply.played).collect();
        self.solutions.iter().find_map(|solution| solution.strip_prefix(&played[..]))
    }

    /// How many more moves the solver has for the mate that the main solution gives, if they are so
    /// few that every other way to it can be found.
    fn short_mate_in(&self, line: &History) -> Option<usize> {
        self.mates_in()?.checked_sub(line.plies().len().div_ceil(2)).filter(|&moves| moves <= 1)
    }

    fn mating(&self) -> Contest {
        Contest::new(Duel::Mate, &self.start)
    }
}
