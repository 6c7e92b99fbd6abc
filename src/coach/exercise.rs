//! What only the engine can say of an exercise: who solves it, and which other moves do.

use serde::{Deserialize, Serialize};

use super::PlayedLine;
use super::case::CRUSHING;
use super::forced_mate::{Defence, longest_defence};
use crate::engine::{Engine, Limits, Score};
use crate::rules::{Color, Move, Position};

const NODES: u64 = 40_000;
/// In chances, for the side that begins a line: how it stands at the end.
const BETTER: i32 = 35;
const WORSE: i32 = -10;
const CLEARLY_WORSE: i32 = -25;
/// In chances. A line that costs the side that begins it so much shows its mistake.
const FALL: i32 = 15;
/// A side line ends so near the solution: in chances, and in centipawns for a decided game.
const NEAR_CHANCES: i32 = 10;
const NEAR_CENTIPAWNS: i32 = 150;
/// In centipawns.
const WINNING: i32 = 300;

/// Each is about the line of its request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExerciseTask {
    /// Whom does the line serve?
    Solver,
    /// Does the line do as well as the solution that it leaves after so many plies?
    SideLine { solution: Vec<Move>, shared: usize, mate_in: Option<usize> },
    /// Does its last move force mate in so many more?
    Mate { moves: usize },
    /// Does its last move reach what this one would have?
    InPlaceOf(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExerciseAnswer {
    Solver(Color),
    /// The line does what was asked.
    Holds,
    /// So far, and it goes on with this.
    Continues(Defence),
    /// With the move at this index.
    FailsAt(usize),
}

impl ExerciseTask {
    pub(super) fn answer(&self, engine: &mut Engine, line: &PlayedLine) -> Option<ExerciseAnswer> {
        let last = line.moves.len().checked_sub(1)?;
        Some(match *self {
            ExerciseTask::Solver => ExerciseAnswer::Solver(solver(engine, line)),
            ExerciseTask::SideLine { ref solution, shared, mate_in } => {
                let solution = PlayedLine { start: line.start, moves: solution.clone() };
                let failure = match mate_in {
                    Some(moves) => first_to_miss_mate(engine, line, shared, moves),
                    None => first_to_fall_short(engine, line, shared, &solution),
                };
                failure.map_or(ExerciseAnswer::Holds, ExerciseAnswer::FailsAt)
            }
            ExerciseTask::Mate { moves } => {
                longest_defence(engine, &position(line, last + 1), moves)
                    .map_or(ExerciseAnswer::FailsAt(last), ExerciseAnswer::Continues)
            }
            ExerciseTask::InPlaceOf(authors) if does_as_well(engine, line, authors) => {
                ExerciseAnswer::Holds
            }
            ExerciseTask::InPlaceOf(_) => ExerciseAnswer::FailsAt(last),
        })
    }
}

/// A solution mostly ends with the solver's move, so it takes more to decide against the last mover.
fn solver(engine: &mut Engine, line: &PlayedLine) -> Color {
    let (first, plies) = (line.start.turn(), line.moves.len());
    let [start, end] = [0, plies].map(|plies| score(engine, line, plies, first).chances());
    let has_fallen = start - end >= FALL;
    let is_punished = if plies.is_multiple_of(2) {
        end <= WORSE || (has_fallen && end < BETTER)
    } else {
        end <= CLEARLY_WORSE && has_fallen
    };
    if is_punished { !first } else { first }
}

fn first_to_miss_mate(
    engine: &mut Engine,
    line: &PlayedLine,
    shared: usize,
    mate_in: usize,
) -> Option<usize> {
    solvers_moves(line, shared).find(|&index| {
        let (after, left) = (position(line, index + 1), mate_in.saturating_sub(index / 2 + 1));
        !after.is_checkmate() && longest_defence(engine, &after, left).is_none()
    })
}

fn first_to_fall_short(
    engine: &mut Engine,
    line: &PlayedLine,
    shared: usize,
    solution: &PlayedLine,
) -> Option<usize> {
    let mut worth = |line: &PlayedLine, plies| {
        Score(score(engine, line, plies, line.start.turn()).0.clamp(-CRUSHING, CRUSHING))
    };
    // The end of the solution shows what the engine may not see at its start.
    let aim = worth(solution, shared + 1).max(worth(solution, solution.moves.len()));
    solvers_moves(line, shared).find(|&index| {
        let reached = worth(line, index + 1);
        aim.chances() - reached.chances() > NEAR_CHANCES
            || aim.0 - reached.0 > NEAR_CENTIPAWNS.max(aim.0 / 4)
    })
}

/// The same promotion to another piece must still win. Any other move must mate as soon.
fn does_as_well(engine: &mut Engine, line: &PlayedLine, authors: Move) -> bool {
    let Some((played, earlier)) = line.moves.split_last() else { return false };
    let (plies, after) = (line.moves.len(), position(line, line.moves.len()));
    let solver = !after.turn();
    if (played.from, played.to) == (authors.from, authors.to) {
        return after.dead().is_none() && score(engine, line, plies, solver).0 >= WINNING;
    }
    let solution = PlayedLine { start: line.start, moves: [earlier, &[authors]].concat() };
    let to_mate = score(engine, &solution, plies, solver).mate_plies();
    let to_mate = to_mate.and_then(|plies| usize::try_from(plies).ok());
    to_mate.is_some_and(|plies| longest_defence(engine, &after, plies / 2).is_some())
}

/// Their indices, from `first` on.
fn solvers_moves(line: &PlayedLine, first: usize) -> impl Iterator<Item = usize> + use<> {
    (first.next_multiple_of(2)..line.moves.len()).step_by(2)
}

fn position(line: &PlayedLine, plies: usize) -> Position {
    line.situation(plies).position
}

/// For `side`, after so many plies.
fn score(engine: &mut Engine, line: &PlayedLine, plies: usize, side: Color) -> Score {
    let situation = line.situation(plies);
    let score = engine.search(&situation, Limits::nodes(NODES)).score;
    if situation.position.turn() == side { score } else { -score }
}
