//! One lesson of the course. It holds no state: each question comes with the moves so far.

use super::duel::{Contest, Duel, brings};
use super::solo::Solo;
use super::tablebase::Army;
use super::{Failure, LessonId, home, lone_king};
use crate::game::History;
use crate::rules::{Move, Position, SquareSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: LessonId,
    /// The learner is the side to move.
    pub start: Position,
    pub goal: Goal,
    /// The learner's fewest moves.
    pub par: usize,
    /// The move that led to `start` and where it was played, if the learner must see it.
    pub(super) lead_in: Option<(Position, Move)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// In any number of moves. The other side stands still, unless it can win a man.
    Solo(Solo),
    /// Within par, against the best defence.
    Duel(Duel),
    /// Mate in any number of moves against the best defence, without losing a man.
    LoneKing(Army),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GoalStatus {
    Solved,
    /// The reply is the null move if the other side stands still.
    Continue {
        reply: Move,
    },
    /// The punishment is a line of legal moves that shows why. It may be empty.
    Wrong {
        why: Failure,
        punishment: Vec<Move>,
    },
}

impl Lesson {
    /// The line to begin with. Every `line` below is this one with more moves.
    pub fn opening(&self) -> History {
        let Some((before, played)) = self.lead_in else { return History::new(self.start) };
        let mut line = History::new(before);
        line.push(played);
        line
    }

    /// Rules on the learner's move at the end of `line`.
    pub fn judge(&self, line: &History) -> GoalStatus {
        let Some((before, played)) = line.step_to(line.plies().len()) else {
            return GoalStatus::Continue { reply: Move::NULL };
        };
        match self.goal {
            Goal::Solo(solo) => solo.judge(before, played, self.stars_left(line)),
            Goal::Duel(duel) => {
                Contest::new(duel, &self.start).judge(before, played, self.moves_left(line))
            }
            Goal::LoneKing(army) => lone_king::judge(army, line.last_position()),
        }
    }

    /// The first move of a shortest way to the goal, if it is the learner's turn.
    pub fn best_move(&self, line: &History) -> Option<Move> {
        let position = Some(line.last_position()).filter(|now| now.turn() == self.start.turn())?;
        match self.goal {
            Goal::Solo(solo) => solo.best_move(position, self.stars_left(line)),
            Goal::Duel(duel) => {
                Contest::new(duel, &self.start).best_move(position, self.moves_left(line))
            }
            Goal::LoneKing(army) => lone_king::best_move(army, position),
        }
    }

    /// The stars that are still on the board.
    pub fn stars_left(&self, line: &History) -> SquareSet {
        match self.goal {
            Goal::Solo(Solo::Stars(stars)) => {
                stars - self.learners_moves(line).map(|played| played.to).collect()
            }
            Goal::Solo(Solo::Home) => home::vacant(line.last_position().board(), self.start.turn()),
            Goal::Duel(Duel::Bring(role, stars)) => match self.learners_moves(line).next() {
                Some(played) if brings(&self.start, played, role, stars) => SquareSet::EMPTY,
                _ => stars,
            },
            _ => SquareSet::EMPTY,
        }
    }

    /// For a solved line: three stars at par, two for up to twice as many moves, or else one.
    pub fn rating(&self, line: &History) -> u8 {
        match self.learners_moves(line).count() {
            moves if moves <= self.par => 3,
            moves if moves <= 2 * self.par => 2,
            _ => 1,
        }
    }

    fn moves_left(&self, line: &History) -> usize {
        self.par.saturating_sub(self.learners_moves(line).count())
    }

    fn learners_moves(&self, line: &History) -> impl Iterator<Item = Move> {
        let steps = line.steps().filter(|(before, _)| before.turn() == self.start.turn());
        steps.map(|(_, ply)| ply.played)
    }
}
