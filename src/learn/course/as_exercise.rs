//! A lesson as an exercise of a set. It takes its goal along, so it can be solved without the course.

use std::fmt::{self, Display, Formatter};

use super::duel::Duel;
use super::solo::Solo;
use super::{Goal, GoalStatus, Lesson, read};
use crate::learn::{Exercise, LeadIn};
use crate::notation::Named;
use crate::rules::{Move, SquareSet};

impl Lesson {
    /// Its one solution is a sample, for an answer sheet.
    pub fn as_exercise(&self) -> Exercise {
        Exercise {
            lead_in: self.lead_in.map(|(before, played)| LeadIn { before, played }.into()),
            lesson: Some(self.clone().into()),
            ..Exercise::new(self.start, vec![self.shortest_way()], String::new())
        }
    }

    /// `ID:GOAL:PAR`, each as in the course's file, but with underscores for spaces.
    pub fn code(&self) -> String {
        format!("{}:{}:{}", self.id, self.goal, self.par).replace(' ', "_")
    }

    /// Reads a [`Lesson::code`]. `None` if its goal does not fit the exercise's position.
    pub fn from_code(code: &str, exercise: &Exercise) -> Option<Lesson> {
        let code = code.replace('_', " ");
        let [id, goal, par] = Vec::from_iter(code.split(':'))[..] else { return None };
        let lead_in = exercise.lead_in.as_ref().map(|lead_in| (lead_in.before, lead_in.played));
        read::lesson_at(id.parse().ok()?, (exercise.start, lead_in), goal, par).ok()
    }

    /// With the other side's replies, which are null moves where it stands still.
    fn shortest_way(&self) -> Vec<Move> {
        let (mut line, mut moves) = (self.opening(), Vec::new());
        while let Some(best) = self.best_move(&line).filter(|_| moves.len() < 2 * self.par) {
            line.push(best);
            moves.push(best);
            let GoalStatus::Continue { reply } = self.judge(&line) else { break };
            line.push(reply);
            moves.push(reply);
        }
        moves
    }
}

impl Exercise {
    /// Those of a lesson, as its solver finds them.
    pub fn stars(&self) -> SquareSet {
        self.lesson.as_ref().map_or(SquareSet::EMPTY, |lesson| lesson.stars_left(&lesson.opening()))
    }
}

impl Display for Goal {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let names = |squares: SquareSet| {
            String::from_iter(squares.into_iter().map(|one| format!(" {one}")))
        };
        match *self {
            Goal::Solo(Solo::Stars(stars)) => write!(out, "stars{}", names(stars)),
            Goal::Solo(Solo::Home) => write!(out, "home"),
            Goal::Solo(Solo::TakeAll) => write!(out, "take-all"),
            Goal::Solo(Solo::Castle) => write!(out, "castle"),
            Goal::Duel(Duel::Safe) => write!(out, "safe"),
            Goal::Duel(Duel::Guard(ward)) => write!(out, "guard {ward}"),
            Goal::Duel(Duel::Bring(role, to)) => {
                write!(out, "bring {}{}", role.symbol(), names(to))
            }
            Goal::Duel(Duel::Check) => write!(out, "check"),
            Goal::Duel(Duel::EnPassant) => write!(out, "en-passant"),
            Goal::Duel(Duel::Win(gain)) => write!(out, "win {gain}"),
            Goal::Duel(Duel::Mate) => write!(out, "mate"),
            Goal::Duel(Duel::Stalemate) => write!(out, "stalemate"),
            Goal::LoneKing(_) => write!(out, "lone-king"),
        }
    }
}
