//! A lesson or a problem, and the commands of whoever solves it. There is no game behind it.

use super::consultation::Consultation;
use super::entry::{Entered, MoveEntry, MoveList, Turn};
use super::feedback::Attempt;
use super::{
    Advice, BoardView, Command, EngineFailure, Event, Feedback, Mark, Message, MoveKind, Notice,
    PlayedMove, Query, Request, parse, queries,
};
use crate::coach::{EngineRequest, EngineResponse, EngineTask, Judgement, PlayedLine};
use crate::learn::{Assignment, Exercise, TryVerdict};
use crate::notation::Alphabet;
use crate::rules::{Color, Move};

#[derive(Clone, Debug)]
pub struct Solver {
    exercise: Exercise,
    entry: MoveEntry,
    consultation: Consultation,
    bottom: Color,
}

impl Solver {
    /// With what it says first.
    pub fn new(exercise: Exercise) -> (Solver, Feedback) {
        let bottom = exercise.position().turn();
        let (entry, consultation) = Default::default();
        let solver = Solver { exercise, entry, consultation, bottom };
        let invitation = solver.invitation();
        (solver, invitation)
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The side whose first rank is drawn at the bottom.
    pub fn bottom(&self) -> Color {
        self.bottom
    }

    pub fn board_view(&self) -> BoardView {
        let start = (!self.exercise.is_solved()).then(|| self.exercise.position());
        let view = self.entry.board_view(self.exercise.line(), start);
        BoardView { stars: self.exercise.stars_left(), ..view }
    }

    pub fn promoting(&self) -> Option<Color> {
        self.entry.promoting(self.exercise.line())
    }

    pub fn has_piece_in_hand(&self) -> bool {
        self.entry.has_piece_in_hand()
    }

    /// Shows the next move of a reply or a punishment, which has been announced already.
    pub fn play_coming_move(&mut self) {
        self.exercise.play_coming_move();
    }

    /// Takes a typed line.
    pub fn hear(&mut self, line: &str, alphabet: Option<Alphabet>) -> Feedback {
        parse::command(line, None, self.promoting().is_some(), alphabet)
            .map_or_else(|refusal| refusal, |command| self.apply(command, alphabet))
    }

    pub fn apply(&mut self, command: Command, alphabet: Option<Alphabet>) -> Feedback {
        let had_try = self.exercise.is_tried();
        self.attempt(command, alphabet)
            .unwrap_or_else(|refusal| refusal.after_try(had_try && !self.exercise.is_tried()))
    }

    /// What the engine is to do now, if anything.
    pub fn engine_request(&self) -> Option<EngineRequest> {
        let task = self.consultation.asked()?;
        Some(EngineRequest { task, line: PlayedLine::of(self.exercise.line()) })
    }

    /// Takes the response to [`Solver::engine_request`]. There may be nothing to say of it.
    pub fn receive(&mut self, response: Result<EngineResponse, EngineFailure>) -> Option<Feedback> {
        let task = self.consultation.asked()?;
        let Ok(response) = response else { return Some(self.consultation.fail()) };
        let recovery = self.consultation.answered(task, &response);
        match response {
            EngineResponse::Retry(judgement) => self.judge_try(judgement),
            response => self.consultation.advice(response, self.exercise.line()).or(recovery),
        }
    }

    fn attempt(&mut self, command: Command, alphabet: Option<Alphabet>) -> Attempt {
        match command {
            Command::Ask(Query::Clock) | Command::Request(Request::Pgn) => {
                Err(Notice::OnlyAnExercise.into())
            }
            Command::Ask(query) => {
                queries::about_line(self.exercise.line(), self.exercise.stars_left(), query)
            }
            Command::Flip => {
                self.bottom = !self.bottom;
                Ok(Feedback::flipped(self.bottom))
            }
            Command::Request(request @ (Request::Help | Request::Quit)) => Ok(request.into()),
            _ => self.work_on(&command, alphabet),
        }
    }

    /// Whatever a player does next starts from the exercise's position again.
    fn work_on(&mut self, command: &Command, alphabet: Option<Alphabet>) -> Attempt {
        let was_tried = self.exercise.withdraw_try();
        if was_tried {
            self.drop_what_is_in_hand();
        }
        let is_take_back = matches!(command, Command::TakeBack | Command::AskTakeBack(_));
        let needs_no_game = command.enters_move()
            || matches!(command, Command::Confirm | Command::Cancel | Command::Hint);
        match command {
            _ if is_take_back && !was_tried => {
                self.exercise.restart();
                self.drop_what_is_in_hand();
                Ok(self.invitation())
            }
            _ if !is_take_back && !needs_no_game => Err(Notice::OnlyAnExercise.into()),
            _ if self.exercise.is_solved() => Ok(Feedback::note(Notice::AlreadySolved)),
            _ if was_tried && command.only_withdraws_try(self.exercise.position()) => {
                Ok(self.invitation())
            }
            Command::Hint => Ok(self.hint()),
            Command::Move(typed)
                if let Some(list) = MoveList::read(typed, self.exercise.position(), alphabet) =>
            {
                self.try_several(&list)
            }
            _ => {
                match self.entry.apply(command, &mut Turn::free(self.exercise.line(), alphabet))? {
                    Entered::Move(legal, remark) => Ok(self.try_move(legal).and_all(remark)),
                    Entered::Said(feedback) => Ok(feedback),
                }
            }
        }
    }

    /// The solver's own moves, as far as they are right. If one is refused, none is played.
    fn try_several(&mut self, list: &MoveList) -> Attempt {
        let (mut trial, mut feedback) = (self.clone(), Feedback::default());
        for written in &list.moves {
            if trial.exercise.is_solved() || trial.exercise.is_tried() {
                break;
            }
            trial.exercise.withdraw_try();
            feedback = trial.try_move(written.read(trial.exercise.line())?);
        }
        *self = trial;
        Ok(feedback)
    }

    fn try_move(&mut self, legal: Move) -> Feedback {
        let tried = PlayedMove { before: *self.exercise.position(), played: legal };
        let verdict = self.exercise.try_move(legal);
        self.drop_what_is_in_hand();
        let event = Event::Tried(MoveKind::of_last(self.exercise.line()));
        let (moved, stars_left) = (Message::Moved(tried), self.exercise.stars_left().len());
        match verdict {
            TryVerdict::Solved => Feedback::new(Event::Solved, moved)
                .and(Notice::Solved { rating: self.exercise.rating() })
                .and_all(self.exercise.missed_par().map(Notice::Par)),
            TryVerdict::GoOn(_) if stars_left > 0 => {
                Feedback::new(event, moved).and(Notice::StarsLeft(stars_left))
            }
            TryVerdict::GoOn(reply) if reply.is_null() => {
                Feedback::new(event, moved).and(Notice::GoOn)
            }
            TryVerdict::GoOn(reply) => {
                let answer = PlayedMove { before: tried.before.after(legal), played: reply };
                Feedback::of_all(event, Vec::new())
                    .and_all(self.is_problem().then_some(Notice::RightSoFar))
                    .and(Message::Moved(answer))
                    .and(Notice::GoOn)
            }
            TryVerdict::Fails(why) => {
                let marks = Vec::from_iter(why.culprit().map(Mark::Ring));
                Feedback::new(Event::Missed, Advice::Fails(why)).marked(marks)
            }
            TryVerdict::Unknown => {
                self.consultation.ask(EngineTask::Retry);
                Feedback::new(event, Advice::Trying(tried))
            }
        }
    }

    /// The engine's word on a try that is not a problem's solution.
    fn judge_try(&mut self, judgement: Judgement) -> Option<Feedback> {
        self.exercise.hear_judgement(&judgement);
        if judgement == Judgement::Sound {
            return Some(Feedback::note(Notice::NotTheSolution));
        }
        let response = EngineResponse::Retry(judgement);
        let advice = self.consultation.advice(response, self.exercise.line())?;
        Some(Feedback { event: Event::Missed, ..advice })
    }

    /// The piece first, if there is a choice of pieces, and then the move.
    fn hint(&mut self) -> Feedback {
        self.entry.interrupt();
        let before = *self.exercise.position();
        let Some((best, is_repeated)) = self.exercise.hint() else {
            let known = self.consultation.consult(EngineTask::Hint, self.exercise.line());
            return known.unwrap_or_else(|| Feedback::note(Notice::Thinking));
        };
        let hinted = PlayedMove { before, played: best };
        if is_repeated || before.board().side(before.turn()).len() == 1 {
            Feedback::note(Advice::HintMove(hinted)).marked(vec![Mark::suggesting(&before, best)])
        } else {
            let ring = Mark::Suggestion(best.from, best.from);
            Feedback::note(Advice::HintPiece(hinted)).marked(vec![ring])
        }
    }

    fn invitation(&self) -> Feedback {
        let side = self.exercise.position().turn();
        let task = match self.exercise.assignment() {
            Assignment::Lesson(lesson) => Notice::Lesson(lesson.id.clone()),
            Assignment::Problem(problem) => match problem.mates_in() {
                Some(moves) => Notice::FindMate(side, moves),
                None => Notice::FindSolution(side),
            },
        };
        Feedback::new(Event::Looked, task)
    }

    fn is_problem(&self) -> bool {
        matches!(self.exercise.assignment(), Assignment::Problem(_))
    }

    fn drop_what_is_in_hand(&mut self) {
        self.entry.clear();
        self.consultation.move_on();
    }
}
