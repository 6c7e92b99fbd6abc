//! What the solver is asked and told to do: the task, the hints, and the button that leads on.

use super::Solver;
use crate::coach::EngineTask;
use crate::learn::Attempted;
use crate::play::{Advice, Event, Feedback, Mark, Message, NextStep, Notice, PlayedMove, guidance};

impl Solver {
    /// The task, from where the next try starts.
    pub fn invitation(&self) -> Feedback {
        let side = self.attempt.position().turn();
        let exercise = match self.attempt.attempted() {
            Attempted::Lesson(lesson) => {
                return Feedback::new(Event::Looked, Notice::Lesson(lesson.id.clone()));
            }
            Attempted::Exercise(exercise) if exercise.is_checked() => exercise,
            Attempted::Exercise(_) => return Feedback::note(Notice::CheckingExercise),
        };
        let last = self.attempt.last_standing_move();
        let last = last.map(|(&before, played)| Message::Moved(PlayedMove { before, played }));
        let instruction = match exercise.mates_in() {
            Some(moves) => {
                Notice::FindMate(side, moves.saturating_sub(self.attempt.moves_made()).max(1))
            }
            None => Notice::FindSolution(side),
        };
        Feedback::of_all(Event::Looked, Vec::from_iter(last)).and(instruction)
    }

    /// The button that leads on, if the board has nothing more to offer.
    pub fn next_step(&self) -> Option<NextStep> {
        if self.attempt.is_solved() {
            return Some(NextStep::GoOn);
        }
        (self.attempt.is_tried() && !self.awaits_verdict()).then_some(NextStep::TryAgain)
    }

    /// The piece first, if there is a choice of pieces, and then the move.
    pub(super) fn hint(&mut self) -> Feedback {
        self.entry.interrupt();
        let before = *self.attempt.position();
        let Some((best, is_repeated)) = self.attempt.hint() else {
            let known = self.consultation.consult(EngineTask::Hint, self.attempt.line());
            return known.unwrap_or_else(|| Feedback::note(Notice::Thinking));
        };
        let hinted = PlayedMove { before, played: best };
        if is_repeated || before.board().side(before.turn()).len() == 1 {
            let words = match self.is_lesson() {
                true => guidance::hint(hinted, self.attempt.stars_left()),
                false => vec![Advice::HintMove(hinted).into()],
            };
            Feedback::of_all(Event::Answered, words).marked(vec![Mark::suggesting(&before, best)])
        } else {
            let ring = Mark::Suggestion(best.from, best.from);
            Feedback::note(Advice::HintPiece(hinted)).and(NextStep::AskAgain).marked(vec![ring])
        }
    }
}
