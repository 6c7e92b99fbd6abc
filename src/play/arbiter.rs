//! The arbiter, who has a game in its charge and rules on each command.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::consultation::Consultation;
use super::cursor::Cursor;
use super::entry::{MoveEntry, Turn};
use super::feedback::Refusable;
use super::retry::Retry;
use super::rewriting::{Rewrite, Undo};
use super::{
    Command, Event, FairRefusal, Feedback, Navigation, Notice, Question, Request, parse, queries,
    status, turn,
};
use crate::coach::EngineTask;
use crate::game::{Date, Details, Game, GameId, Handicap, History, Objection, TreePath};
use crate::learn::Standings;
use crate::notation::Alphabet;
use crate::rules::{Color, Position};

/// For so long after a flag falls, a move was meant for the game, and is not a try at a variation.
const LATE_MOVE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub struct Arbiter {
    /// Shared, so that a copy is cheap and an unchanged game is known at a glance.
    pub(super) game: Arc<Game>,
    pub(super) cursor: Cursor,
    pub(super) consultation: Consultation,
    pub(super) entry: MoveEntry,
    pub(super) question: Option<Question>,
    pub(super) undo: Option<Undo>,
    /// The undo of an undo.
    pub(super) redo: Option<Undo>,
    pub(super) flag_ruled_at: Option<Duration>,
    /// The side whose first rank is drawn at the bottom.
    pub bottom: Color,
    /// Chance and the calendar belong to the front end, which hands them in.
    pub(super) dice: Rng,
    pub today: Option<Date>,
    /// The piece letters that the players see, and type. `None` is English.
    pub alphabet: Option<Alphabet>,
    /// `None` while the front end has yet to read its players.
    pub standings: Option<Standings>,
    /// For a rematch, where the front end knows more of the players than this game tells.
    pub rematch_handicap: Option<Handicap>,
}

impl Arbiter {
    /// With a standard game that has no clock.
    pub fn new(seed: u64) -> Arbiter {
        let mut dice = Rng::with_seed(seed);
        let details = Details { id: GameId::drawn_by(dice.u64(..)), ..Details::default() };
        Arbiter {
            game: Game::new(History::new(Position::standard()), details, None).into(),
            cursor: Cursor::default(),
            consultation: Consultation::default(),
            entry: MoveEntry::default(),
            question: None,
            undo: None,
            redo: None,
            flag_ruled_at: None,
            bottom: Color::White,
            dice,
            today: None,
            alphabet: None,
            standings: Some(Standings::default()),
            rematch_handicap: None,
        }
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// The side whose pawn waits to become a piece.
    pub fn promoting(&self) -> Option<Color> {
        self.entry.promoting(self.shown_line())
    }

    pub fn has_piece_in_hand(&self) -> bool {
        self.entry.has_piece_in_hand()
    }

    pub fn path(&self) -> TreePath {
        self.cursor.path(&self.game)
    }

    pub fn shown_line(&self) -> &History {
        self.cursor.line(&self.game)
    }

    pub fn shown_position(&self) -> &Position {
        self.cursor.position(&self.game)
    }

    /// Takes a typed line.
    pub fn hear(&mut self, line: &str, now: Duration) -> Feedback {
        match parse::command(line, Some(&self.game), self.asked(), self.alphabet) {
            Ok(command) => self.apply(command, now),
            Err(refusal) => Feedback { flag_fall: self.tick(now).map(Box::new), ..refusal },
        }
    }

    /// A flag that has fallen is ruled on first, and the command then meets a finished game.
    pub fn apply(&mut self, command: Command, now: Duration) -> Feedback {
        let flag_fall = self.tick(now).map(Box::new);
        if self.is_guard_checking() && command.may_move_at_once() {
            return Feedback { flag_fall, ..Feedback::deferring(command) };
        }
        let (question, path) = (self.question.filter(|_| !command.is_pointing()), self.path());
        let has_try = |this: &Arbiter| this.cursor.retry.as_ref().is_some_and(Retry::is_tried);
        let had_try = has_try(self);
        let shown = self.game.details.is_shown.then(|| self.game.clone());
        let interrupts = !command.is_aside() && !command.enters_move();
        let mut feedback = match self.try_command(command, now) {
            Ok(feedback) => {
                if interrupts {
                    self.entry.interrupt();
                }
                feedback
            }
            Err(refusal) => {
                // A line that is refused, as a typing error is, has not answered the question.
                self.question = self.question.or(question.filter(|_| self.path() == path));
                refusal.after_try(had_try && !has_try(self))
            }
        };
        if shown.is_some_and(|shown| self.branch_off_if_changed(&shown)) {
            feedback = feedback.and(Notice::BranchedOffShownGame);
        }
        Feedback { flag_fall, ..feedback }
    }

    /// Lets time pass. There is something to say only if a flag has fallen.
    pub fn tick(&mut self, now: Duration) -> Option<Feedback> {
        self.refund_wait(now);
        let has_fallen = self.game.is_out_of_time(now) && self.game_mut().check_flag(now);
        has_fallen.then(|| {
            self.flag_ruled_at = Some(now);
            self.ending()
        })
    }

    /// Notes that the game as it stands has gone out by link.
    pub fn mark_sent(&mut self) {
        self.own_shown_game();
        self.game_mut().mark_sent();
    }

    /// A game by link has no running clock.
    pub fn seat_friend(&mut self, now: Duration) {
        self.own_shown_game();
        _ = self.game_mut().pause(now);
        self.game_mut().seat_friend();
    }

    fn try_command(&mut self, command: Command, now: Duration) -> Refusable {
        if let Some(warning) =
            self.warning().filter(|_| !command.is_aside() && !command.settles_warning())
        {
            // Nobody asked for the help that a handicap lends, so it holds up no typed game.
            let is_lent = self.game.has_lent_help(!self.game.position().turn());
            if !(is_lent && command.goes_on()) {
                return Err(warning);
            }
            self.question = None;
            return self.try_command(command, now).map_err(|_| warning);
        }
        // Any other question is dropped by whatever does not answer it.
        let question = self.question.take_if(|_| !command.is_aside());
        let command = command.past_try(self.cursor.retry.as_ref().and_then(Retry::tried_move));
        if let Some(answer) = self.withdraw_try(&command) {
            return answer;
        }
        let is_jump = matches!(
            command,
            Command::View(_) | Command::Navigate(Navigation::First | Navigation::Last)
        );
        self.cursor.proof.take_if(|_| is_jump);
        self.undo.take_if(|undo| undo.after != self.game);
        self.redo.take_if(|redo| redo.after != self.game);
        self.ensure_not_late(&command, now)?;
        match command {
            // The result is at the end of the game, which is out of sight.
            Command::AskTakeBack(_)
                if self.cursor.is_looking_back() && self.undoable() == Some(Rewrite::Result) =>
            {
                self.take_back_in_variation(now)
            }
            Command::TakeBack | Command::AskTakeBack(_) if let Some(undo) = self.undo.take() => {
                Ok(self.undo(undo))
            }
            Command::Redo if let Some(redo) = self.redo.take() => Ok(self.redo_rewrite(redo)),
            Command::TakeBack | Command::AskTakeBack(_) if self.cursor.is_looking_back() => {
                self.take_back_in_variation(now)
            }
            Command::Move(_)
            | Command::Play(_)
            | Command::Touch(_)
            | Command::Lift(_)
            | Command::Drop(_)
            | Command::Promote(_) => self.enter(&command, now),
            Command::Confirm => self.confirm(question, now),
            Command::Cancel => self.cancel(question, now),
            Command::TakeBack => self.take_back(now),
            Command::AskTakeBack(by) => self.ask_to_take_back(by, now),
            Command::Redo => self.redo(now),
            Command::View(path) => self.view(path),
            Command::Navigate(step) => self.step(step),
            Command::Study(study) => self.study(study),
            Command::AddLine(moves) => self.add_line(&moves),
            Command::HideOrShowFuture => {
                self.cursor.is_future_hidden ^= true;
                let is_hidden = self.cursor.is_future_hidden;
                Ok(Feedback::note(if is_hidden {
                    Notice::FutureHidden
                } else {
                    Notice::FutureShown
                }))
            }
            Command::Revise(revision) => self.revise(revision, now),
            Command::Draw(shape) => self.draw(shape),
            Command::Flip => {
                self.bottom = !self.bottom;
                Ok(Feedback::flipped(self.bottom))
            }
            Command::Resign(color) => self.ask_to_resign(color),
            Command::OfferDraw(color) => self.offer_draw(color, now),
            Command::AcceptDraw => self.accept_draw(now),
            Command::DeclineDraw => self.decline_draw(),
            Command::Claim(declared) => self.claim(declared, now),
            Command::Pause => {
                self.act(|game| game.pause(now))?;
                Ok(Feedback::note(Notice::Paused).and(Notice::HowToResume))
            }
            Command::Resume => {
                self.act(|game| game.resume(now))?;
                Ok(Feedback::new(Event::ClockStarted, Notice::Resumed(self.game.position().turn())))
            }
            Command::NewGame(settings) => Ok(self.start(*settings)),
            Command::Rematch => Ok(self.rematch()),
            Command::SetHandicap(handicap) => self.set_handicap(handicap),
            Command::SeatComputer(Some(_)) if self.game.details.fair.is_some() => {
                Err(FairRefusal::NoComputer.into())
            }
            Command::SeatComputer(seat) => Ok(self.seat_computer(seat)),
            Command::Guard(guarded) => {
                let details = &mut self.game_mut().details;
                (details.guarded, details.is_help_lent) = (guarded, false);
                Ok(Feedback::note(Notice::GuardFor(guarded)))
            }
            Command::Hint => self.consult(EngineTask::Hint, now),
            Command::Threat => self.consult(EngineTask::Threat, now),
            Command::Ask(query) => queries::answer(&self.game, &self.cursor, query, now),
            Command::Request(Request::Review)
                if !self.game.position().variant().can_be_analysed() =>
            {
                Err(Notice::NoReviewOfMiniGame.into())
            }
            Command::Request(Request::Review) if self.game.is_clock_running() => {
                Err(Notice::ReviewAgainstClock.into())
            }
            Command::Request(request) => Ok(request.into()),
        }
    }

    /// A move that was on its way when the flag fell meets the ruling. Typed again, it is a try.
    fn ensure_not_late(&mut self, command: &Command, now: Duration) -> Refusable<()> {
        let ruled_at = match command {
            Command::Move(_) => self.flag_ruled_at.take(),
            _ => self.flag_ruled_at.filter(|_| command.is_pointing()),
        };
        let is_late = ruled_at.is_some_and(|then| now.saturating_sub(then) < LATE_MOVE);
        if is_late { turn::ensure_in_play(&self.game) } else { Ok(()) }
    }

    pub(super) fn turn(&self) -> Turn<'_> {
        turn::of(&self.game, &self.cursor, self.alphabet)
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }

    /// Does something to the game, and refuses if the game objects.
    pub(super) fn act<T>(
        &mut self,
        action: impl FnOnce(&mut Game) -> Result<T, Objection>,
    ) -> Refusable<T> {
        action(self.game_mut()).map_err(|objection| Feedback::objection(&self.game, objection))
    }

    /// Shows the live position, with nothing in hand.
    pub(super) fn tidy(&mut self) {
        self.cursor.go_live();
        self.drop_what_is_in_hand();
    }

    pub(super) fn drop_what_is_in_hand(&mut self) {
        self.question = None;
        self.entry.clear();
        self.consultation.move_on();
    }

    pub(super) fn ending(&mut self) -> Feedback {
        self.tidy();
        Feedback::of_all(Event::Ended, status::ending(&self.game).into_iter().collect())
    }
}
