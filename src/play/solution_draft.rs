//! A position whose solution the teacher is playing.

use super::entry::{Entered, MoveEntry, MoveList, Turn};
use super::feedback::Refusable;
use super::{BoardView, Command, Feedback, Message, Notice, PlayedMove, status};
use crate::game::{History, Plain};
use crate::learn::Exercise;
use crate::notation::Alphabet;
use crate::record::exercises::MAX_EXERCISE_PLIES;
use crate::rules::{Color, Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct SolutionDraft {
    /// The line that is being played.
    shown: History,
    entry: MoveEntry,
    /// The moves that stepping on will play, the next one last.
    ahead: Vec<Move>,
    finished: Vec<Vec<Move>>,
    /// Where the line on show stands among those. `None` is after the last.
    place: Option<usize>,
}

impl SolutionDraft {
    /// The first of the moves that follow is played at once.
    pub fn new(start: Position, following: impl Iterator<Item = Move>) -> SolutionDraft {
        let mut ahead: Vec<Move> = following.take_while(|played| !played.is_null()).collect();
        ahead.reverse();
        let (entry, finished, place) = Default::default();
        let mut draft = SolutionDraft { shown: History::new(start), entry, ahead, finished, place };
        draft.step_on();
        draft
    }

    /// The exercise's last solution is the line on show.
    pub fn resume(exercise: &Exercise) -> SolutionDraft {
        let mut draft = SolutionDraft::new(exercise.start, std::iter::empty());
        draft.finished.clone_from(&exercise.solutions);
        draft.step_back();
        draft
    }

    pub fn start(&self) -> Position {
        *self.shown.start()
    }

    pub fn line(&self) -> Vec<Move> {
        self.shown.plies().iter().map(|ply| ply.played).collect()
    }

    /// Each ends with the solver's move, and none is the beginning of another.
    pub fn solutions(&self) -> Vec<Vec<Move>> {
        let (mut solutions, mut line) = (self.finished.clone(), self.line());
        line.truncate(MAX_EXERCISE_PLIES);
        if line.len() % 2 == 0 {
            line.pop();
        }
        if let Some(shorter) = solutions.iter_mut().find(|known| line.starts_with(known)) {
            *shorter = line;
        } else if !line.is_empty() && !solutions.iter().any(|known| known.starts_with(&line)) {
            solutions.insert(self.place.unwrap_or(solutions.len()), line);
        }
        solutions
    }

    /// `None` until a move has been played.
    pub fn exercise(&self, caption: &str) -> Option<Exercise> {
        let (solutions, caption) = (self.solutions(), Plain::new(caption).to_string());
        (!solutions.is_empty()).then(|| Exercise::new(self.start(), solutions, caption))
    }

    pub fn board_view(&self) -> BoardView {
        self.entry.board_view(&self.shown, Some(self.shown.last_position()))
    }

    pub fn promoting(&self) -> Option<Color> {
        self.entry.promoting(&self.shown)
    }

    pub fn can_step_on(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn can_step_back(&self) -> bool {
        !(self.line().is_empty() && self.finished.is_empty())
    }

    pub fn apply(&mut self, command: Command, alphabet: Option<Alphabet>) -> Feedback {
        self.try_command(&command, alphabet).unwrap_or_else(|refusal| refusal)
    }

    pub fn step_on(&mut self) {
        self.entry.clear();
        self.ahead.pop().into_iter().for_each(|next| _ = self.shown.push(next));
    }

    /// From the start, it goes back into the line that was finished last.
    pub fn step_back(&mut self) {
        self.entry.clear();
        if let Some(last) = self.shown.pop() {
            self.ahead.push(last.played);
        } else if let Some(earlier) = self.finished.pop() {
            earlier.into_iter().for_each(|played| _ = self.shown.push(played));
            (self.ahead, self.place) = (Vec::new(), None);
        }
    }

    /// Keeps the line, and goes back to the start for another solution or defence.
    pub fn begin_another(&mut self) {
        self.entry.clear();
        (self.finished, self.ahead, self.place) = (self.solutions(), Vec::new(), None);
        self.shown = History::new(self.start());
    }

    /// Puts the solution with this index on the board, to be changed in its place.
    pub fn take_up(&mut self, index: usize) {
        if index < self.solutions().len() {
            self.begin_another();
            self.finished.remove(index).into_iter().for_each(|played| _ = self.shown.push(played));
            self.place = Some(index);
        }
    }

    fn try_command(&mut self, command: &Command, alphabet: Option<Alphabet>) -> Refusable {
        match command {
            Command::Move(typed)
                if let Some(list) = MoveList::read(typed, self.shown.last_position(), alphabet) =>
            {
                let moves = list.after(&self.shown)?;
                Ok(moves.into_iter().fold(Feedback::default(), |_, legal| self.play(legal)))
            }
            _ if command.enters_move() || *command == Command::Cancel => {
                match self.entry.apply(command, &mut Turn::free(&self.shown, alphabet))? {
                    Entered::Move(legal, remark) => Ok(self.play(legal).and_all(remark)),
                    Entered::Said(feedback) => Ok(feedback),
                }
            }
            _ => Err(Notice::OnlyAnExercise.into()),
        }
    }

    fn play(&mut self, legal: Move) -> Feedback {
        let played = PlayedMove { before: *self.shown.last_position(), played: legal };
        self.entry.clear();
        self.shown.push(legal);
        if self.ahead.pop() != Some(legal) {
            self.ahead.clear();
        }
        status::after_try(&self.shown, Message::Moved(played))
    }
}
