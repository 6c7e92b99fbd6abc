//! A lesson or an exercise, and the commands of whoever solves it. There is no game behind it.

mod prompts;

use super::answers::Asked;
use super::consultation::Consultation;
use super::entry::{Entered, MoveEntry, MoveList, Turn};
use super::feedback::Refusable;
use super::{
    Advice, BoardView, Command, EngineFailure, Event, Feedback, Mark, Message, MoveKind, Notice,
    PlayedMove, Query, Request, guidance, parse, queries,
};
use crate::coach::{EngineRequest, EngineResponse, EngineTask, PlayedLine, Soundness};
use crate::learn::{Attempt, Attempted, Exercise, TryResult};
use crate::notation::Alphabet;
use crate::rules::{Color, Move};

#[derive(Clone, Debug)]
pub struct Solver {
    attempt: Attempt,
    entry: MoveEntry,
    consultation: Consultation,
    bottom: Color,
}

impl Solver {
    /// With what it says first.
    pub fn new(attempt: Attempt) -> (Solver, Feedback) {
        let bottom = attempt.position().turn();
        let (entry, consultation) = Default::default();
        let solver = Solver { attempt, entry, consultation, bottom };
        let invitation = solver.invitation();
        (solver, invitation)
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The side whose first rank is drawn at the bottom.
    pub fn bottom(&self) -> Color {
        self.bottom
    }

    pub fn board_view(&self) -> BoardView {
        let start = (!self.attempt.is_solved()).then(|| self.attempt.position());
        let view = self.entry.board_view(self.attempt.line(), start);
        BoardView { stars: self.attempt.stars_left(), ..view }
    }

    pub fn promoting(&self) -> Option<Color> {
        self.entry.promoting(self.attempt.line())
    }

    pub fn has_piece_in_hand(&self) -> bool {
        self.entry.has_piece_in_hand()
    }

    /// Shows the next move of a reply or a punishment, which has been announced already.
    pub fn play_coming_move(&mut self) {
        self.attempt.play_coming_move();
    }

    /// Takes a typed line.
    pub fn hear(&mut self, line: &str, alphabet: Option<Alphabet>) -> Feedback {
        parse::command(line, None, self.promoting().map(|_| Asked::Promotion), alphabet)
            .map_or_else(|refusal| refusal, |command| self.apply(command, alphabet))
    }

    pub fn apply(&mut self, command: Command, alphabet: Option<Alphabet>) -> Feedback {
        let had_try = self.attempt.is_tried();
        let mut feedback = self
            .try_command(command, alphabet)
            .unwrap_or_else(|refusal| refusal.after_try(had_try && !self.attempt.is_tried()));
        if self.is_lesson() {
            feedback.messages = feedback.messages.into_iter().map(guidance::simplify).collect();
        }
        feedback
    }

    /// A try that is left before its verdict counts as wrong, or haste would hide a miss.
    pub fn forgo_verdict(&mut self) {
        if self.awaits_verdict() {
            self.attempt.hear_soundness(&Soundness::Doubtful);
        }
    }

    /// What the engine is to do now, if anything.
    pub fn engine_request(&self) -> Option<EngineRequest> {
        if let Some(exercise) = self.unchecked() {
            return exercise.question();
        }
        let task = self.consultation.asked()?;
        Some(EngineRequest { task, line: PlayedLine::of(self.attempt.line()) })
    }

    /// Takes the response to [`Solver::engine_request`]. There may be nothing to say of it.
    pub fn receive(&mut self, response: Result<EngineResponse, EngineFailure>) -> Option<Feedback> {
        let task = self.engine_request()?.task;
        let Ok(response) = response else { return Some(self.consultation.fail()) };
        if let Some(mut exercise) = self.unchecked().cloned() {
            exercise.settle(&response);
            let invitation;
            (*self, invitation) = Solver::new(Attempt::new(Attempted::Exercise(exercise)));
            return Some(invitation);
        }
        let recovery = self.consultation.answered(&task, &response);
        match response {
            EngineResponse::Retry(soundness) => self.judge_try(soundness),
            EngineResponse::Exercise(answer) => {
                let tried = self.last_move()?;
                let Some(result) = self.attempt.hear_of_goal(answer) else {
                    self.consultation.ask(EngineTask::Retry);
                    return None;
                };
                Some(self.report(tried, result))
            }
            response => self.consultation.advice(response, self.attempt.line()).or(recovery),
        }
    }

    fn try_command(&mut self, command: Command, alphabet: Option<Alphabet>) -> Refusable {
        match command {
            Command::Ask(Query::Clock) | Command::Request(Request::Pgn) => {
                Err(Notice::OnlyAnExercise.into())
            }
            Command::Ask(query) => {
                queries::about_line(self.attempt.line(), self.attempt.stars_left(), query)
            }
            Command::Flip => {
                self.bottom = !self.bottom;
                Ok(Feedback::flipped(self.bottom))
            }
            Command::Request(request @ (Request::Help | Request::Quit)) => Ok(request.into()),
            _ if self.unchecked().is_some() => Ok(self.invitation()),
            _ => self.work_on(&command, alphabet),
        }
    }

    /// Whatever a player does next starts from the exercise's position again.
    fn work_on(&mut self, command: &Command, alphabet: Option<Alphabet>) -> Refusable {
        let command = &command.past_try(self.attempt.tried_move());
        self.forgo_verdict();
        let was_tried = self.attempt.withdraw_try();
        if was_tried {
            self.drop_what_is_in_hand();
        }
        let is_take_back = matches!(command, Command::TakeBack | Command::AskTakeBack(_));
        let needs_no_game = command.enters_move()
            || matches!(command, Command::Confirm | Command::Cancel | Command::Hint);
        match command {
            _ if is_take_back && !was_tried => {
                self.attempt.restart();
                self.drop_what_is_in_hand();
                Ok(self.invitation())
            }
            _ if !is_take_back && !needs_no_game => Err(Notice::OnlyAnExercise.into()),
            _ if self.attempt.is_solved() => Ok(Feedback::note(Notice::AlreadySolved)),
            _ if was_tried && command.only_withdraws_try(self.attempt.position()) => {
                Ok(self.invitation())
            }
            Command::Hint => Ok(self.hint()),
            Command::Move(typed)
                if let Some(list) = MoveList::read(typed, self.attempt.position(), alphabet) =>
            {
                self.try_several(&list)
            }
            _ => {
                match self.entry.apply(command, &mut Turn::free(self.attempt.line(), alphabet))? {
                    Entered::Move(legal, remark) => Ok(self.try_move(legal).and_all(remark)),
                    Entered::Said(feedback) => Ok(feedback),
                }
            }
        }
    }

    /// The solver's own moves, as far as they are right. If one is refused, none is played.
    fn try_several(&mut self, list: &MoveList) -> Refusable {
        let (mut trial, mut feedback) = (self.clone(), Feedback::default());
        for written in &list.moves {
            if trial.attempt.is_solved() || trial.attempt.is_tried() {
                break;
            }
            trial.attempt.withdraw_try();
            feedback = trial.try_move(written.read(trial.attempt.line())?);
        }
        *self = trial;
        Ok(feedback)
    }

    fn try_move(&mut self, legal: Move) -> Feedback {
        let tried = PlayedMove { before: *self.attempt.position(), played: legal };
        let result = self.attempt.try_move(legal);
        self.drop_what_is_in_hand();
        self.report(tried, result)
    }

    fn report(&mut self, tried: PlayedMove, result: TryResult) -> Feedback {
        let event = Event::Tried(MoveKind::of_last(self.attempt.line()));
        let (moved, stars_left) = (Message::Moved(tried), self.attempt.stars_left().len());
        match result {
            TryResult::Solved => Feedback::new(Event::Solved, moved)
                .and(Notice::Solved { rating: self.attempt.rating() })
                .and_all(self.attempt.missed_par().map(Notice::Par)),
            TryResult::GoOn(_) if stars_left > 0 => {
                Feedback::new(event, moved).and(Notice::StarsLeft(stars_left))
            }
            TryResult::GoOn(reply) if reply.is_null() => {
                Feedback::new(event, moved).and(Notice::GoOn)
            }
            TryResult::GoOn(reply) => {
                let answer = PlayedMove { before: tried.before.after(tried.played), played: reply };
                Feedback::of_all(event, Vec::new())
                    .and_all(self.attempt.exercise().map(|_| Notice::RightSoFar))
                    .and(Message::Moved(answer))
                    .and(Notice::GoOn)
            }
            TryResult::Fails(why) => {
                let marks = Vec::from_iter(why.culprit().map(Mark::Ring));
                Feedback::new(Event::Missed, Advice::Fails(why)).marked(marks)
            }
            TryResult::Foreseen(answer) => {
                Feedback::new(Event::Missed, Notice::AuthorsAnswer(answer))
            }
            TryResult::Unknown => {
                let Solver { attempt, consultation, .. } = self;
                let goal =
                    attempt.exercise().and_then(|exercise| exercise.goal_task(attempt.line()));
                consultation.ask(goal.map_or(EngineTask::Retry, EngineTask::Exercise));
                Feedback::new(event, Advice::Trying(tried))
            }
        }
    }

    /// The engine's word on a try that is not an exercise's solution.
    fn judge_try(&mut self, soundness: Soundness) -> Option<Feedback> {
        self.attempt.hear_soundness(&soundness);
        if soundness == Soundness::Sound {
            return Some(match self.attempt.accept_other_capture() {
                Some(result) => self.report(self.last_move()?, result),
                None => Feedback::note(Notice::NotTheSolution),
            });
        }
        let response = EngineResponse::Retry(soundness);
        let advice = self.consultation.advice(response, self.attempt.line())?;
        Some(Feedback { event: Event::Missed, ..advice })
    }

    fn last_move(&self) -> Option<PlayedMove> {
        let line = self.attempt.line();
        line.step_to(line.plies().len()).map(|(&before, played)| PlayedMove { before, played })
    }

    fn is_lesson(&self) -> bool {
        self.attempt.exercise().is_none()
    }

    pub fn awaits_verdict(&self) -> bool {
        self.attempt.is_tried() && self.consultation.asked().is_some()
    }

    /// No move is taken until the engine has settled what the exercise asks.
    fn unchecked(&self) -> Option<&Exercise> {
        self.attempt.exercise().filter(|exercise| !exercise.is_checked())
    }

    fn drop_what_is_in_hand(&mut self) {
        self.entry.clear();
        self.consultation.move_on();
    }
}
