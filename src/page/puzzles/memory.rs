//! What the engine has told the search for puzzles during this visit. A search that is stopped
//! and begun again, or begun for the other player, asks nothing twice.

use super::source::PlayedSides;
use crate::coach::{
    EngineRequest, EngineTask, MistakeKind, PlayedLine, Puzzle, ReviewedMove, WrongTurn,
};
use crate::learn::Exercise;
use crate::rules::{Move, Position};

#[derive(Clone, Debug, Default)]
pub struct PuzzleMemory {
    /// For games that have no review of their own.
    wrong_turns: Vec<(PlayedLine, Vec<WrongTurn>)>,
    solutions: Vec<(PlayedLine, Option<Vec<Move>>)>,
}

impl PuzzleMemory {
    pub(super) fn keep_review(&mut self, line: PlayedLine, review: &[ReviewedMove]) {
        let wrong_turns = WrongTurn::all(&line.start, review);
        self.wrong_turns.push((line, wrong_turns));
    }

    pub(super) fn keep_solution(&mut self, line: PlayedLine, solution: Option<Vec<Move>>) {
        self.solutions.push((line, solution));
    }

    /// A player's puzzles from one game, or else what the engine must be asked next.
    pub(super) fn exercises(
        &self,
        played: &PlayedSides,
    ) -> Result<Vec<(Exercise, MistakeKind)>, Box<EngineRequest>> {
        let (PlayedSides { game, sides }, history) = (played, played.game.history());
        let wrong_turns = if game.is_reviewed() {
            WrongTurn::all(history.start(), game.reviewed_moves())
        } else {
            recall(&self.wrong_turns, EngineTask::Review { done: 0 }, PlayedLine::of(history))?
        };
        let solve = |&start: &Position| {
            recall(&self.solutions, EngineTask::Puzzle, PlayedLine { start, moves: Vec::new() })
        };
        let own = wrong_turns.into_iter().filter(|turn| sides[history.position(turn.index).turn()]);
        let puzzles: Vec<Option<Puzzle>> =
            own.map(|turn| turn.puzzle(history, solve)).collect::<Result<_, _>>()?;
        let puzzles = Puzzle::distinct(puzzles.into_iter().flatten());
        Ok(puzzles.iter().map(|puzzle| (Exercise::from_game(game, puzzle), puzzle.kind)).collect())
    }
}

fn recall<T: Clone>(
    answers: &[(PlayedLine, T)],
    task: EngineTask,
    line: PlayedLine,
) -> Result<T, Box<EngineRequest>> {
    let known = answers.iter().find(|(asked, _)| *asked == line).map(|(_, answer)| answer.clone());
    known.ok_or_else(|| EngineRequest { task, line }.into())
}
