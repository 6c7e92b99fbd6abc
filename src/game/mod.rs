//! A game: its moves, its clock and how it ends. Time comes in as a value.

mod clock;
mod comment;
mod copies;
mod correspondence;
mod details;
mod difference;
mod draws;
mod exploring;
mod fair;
mod faulty_move;
mod finding;
mod grading;
mod hindsight;
mod history;
mod ladder;
mod meeting;
mod monotonic;
mod name;
mod note;
mod outcome;
mod pair;
mod reviewed;
mod rewriting;
mod seats;
mod summary;
mod take_back;
mod touch_move;
mod tree;
mod unplayed;
mod wooden_clock;

use std::time::Duration;

pub use clock::{Clock, Period, TimeControl};
pub use copies::{GameCopy, Merge, Part, Relation, ReplicaId, VersionVector, Versions};
pub use correspondence::Sent;
pub use details::{Date, Details, GameId, Plain};
pub use difference::{Contrast, Difference};
pub use draws::{Claim, Ground};
pub use faulty_move::FaultyMove;
pub use finding::{
    Classification, Finding, MistakeKind, Motif, ReviewedMove, Severity, Tactic, Theme,
};
pub use grading::{Grade, Grading};
pub use history::{History, Ply};
pub use ladder::{Handicap, Step};
pub use meeting::Meeting;
pub use monotonic::MonotonicClock;
pub use name::{NameKey, without_accents};
pub use note::{Brush, Glyph, Note, Shape};
pub use outcome::{GameResult, Outcome};
pub use pair::{HeadToHead, Occasion, Pair, PairEntry};
pub use rewriting::LeftBehind;
pub use seats::{HalfPoints, PreviousGame, Seat};
pub use summary::GameSummary;
pub use take_back::{Turned, Undone};
pub use tree::{Fork, MAX_DEPTH, MAX_PLIES, TreePath, outro};
pub use wooden_clock::{Adjustment, ClockPhase, WoodenClock};

use crate::rules::{ByColor, Color, MiniGame, Move, Position, Square, StartNumber, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub details: Details,
    /// `None` until a link has gone or come.
    pub sent: Option<Sent>,
    history: History,
    /// The moves taken back, the most recently undone last.
    undone: Vec<Undone>,
    clock: Option<Clock>,
    offer: Option<Color>,
    touched: Option<Square>,
    /// An ending that follows from the moves alone.
    ruled: Option<Outcome>,
    /// An ending that the players or the clock brought about.
    declared: Option<Outcome>,
    /// A declared ending that was taken back.
    withdrawn: Option<Outcome>,
    review: Vec<ReviewedMove>,
}

/// Why a game does not allow something other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    GameOver(Outcome),
    NothingToTakeBack,
    AlreadySent,
    NothingToRedo,
    TooEarlyToAgree,
    AlreadyOffered(Color),
    NoOffer,
    WrongClaim { declared: Option<Move>, occurrences: usize, halfmove_clock: u32 },
    NoClock,
    NoClockByLink,
    PastIsClosed,
    NotOursToRewrite,
    NoMoveHere,
    NoVariation,
    TreeFull,
    ClockNotRunning,
    ClockRunning,
}

impl Game {
    /// A game that has reached the end of `history`. Only that last position is ruled on, so a
    /// recorded game that played on past a draw keeps all its moves.
    pub fn new(history: History, details: Details, control: Option<TimeControl>) -> Game {
        Game {
            details,
            sent: None,
            clock: control.map(|control| Clock::after(&history, control)),
            ruled: history.ruling(),
            history,
            undone: Vec::new(),
            offer: None,
            touched: None,
            declared: None,
            withdrawn: None,
            review: Vec::new(),
        }
    }

    /// Puts back what a record says beyond the moves. The clock stays paused.
    pub fn restore(&mut self, offer: Option<Color>, declared: Option<Outcome>, spent: Duration) {
        self.declared = declared;
        self.offer = offer.filter(|_| self.outcome().is_none());
        if let Some(clock) = &mut self.clock {
            clock.spent = spent;
        }
    }

    /// Puts the clock where another copy of this game has it, running from `since` or paused.
    pub fn set_clock(&mut self, spent: Duration, since: Option<Duration>) {
        if let Ok(clock) = self.clock_in_play() {
            clock.spent = spent;
            since.into_iter().for_each(|now| _ = clock.resume(now));
        }
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_some_and(|clock| clock.is_running())
    }

    /// A clock that waits for the first move is not paused.
    pub fn is_paused(&self) -> bool {
        self.clock.is_some_and(|clock| !clock.is_running()) && !self.history.plies().is_empty()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The Chess960 array that the game began with.
    pub fn start_number(&self) -> Option<StartNumber> {
        let start = self.history.start();
        (start.variant() == Variant::Chess960).then(|| StartNumber::behind(start.board()))?
    }

    /// The named mini-game that this is.
    pub fn mini_game(&self) -> Option<MiniGame> {
        MiniGame::starting_from(self.history.start())
    }

    pub fn position(&self) -> &Position {
        self.history.last_position()
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    pub fn offer(&self) -> Option<Color> {
        self.offer
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or(self.ruled)
    }

    pub fn ruled(&self) -> Option<Outcome> {
        self.ruled
    }

    pub fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Whether this is a fresh standard game, in which nobody has done or chosen anything.
    pub fn is_blank(&self) -> bool {
        let Details { names, tags, preface, .. } = &self.details;
        !(self.can_take_back() || self.can_redo() || self.clock.is_some())
            && *self.position() == Position::standard()
            && Color::ALL.iter().all(|&color| names[color].is_empty())
            && !self.is_in_match()
            && !self.details.touch_move
            && self.details.fair.is_none()
            && self.details.guarded == ByColor::default()
            && self.own_side().is_none()
            && !self.details.is_shown
            && tags.is_empty()
            && preface.is_empty()
    }

    /// Whether nothing has happened in it that is worth keeping. Its choices are soon made again.
    pub fn is_unplayed(&self) -> bool {
        let Details { tags, preface, .. } = &self.details;
        self.history.plies().is_empty()
            && !(self.declared.is_some() || self.can_redo() || self.sent.is_some())
            && !self.details.is_shown
            && (StartNumber::behind(self.position().board()).is_some()
                || self.mini_game().is_some())
            && tags.is_empty()
            && preface.is_empty()
    }

    pub fn ensure_in_play(&self) -> Result<(), Objection> {
        self.outcome().map_or(Ok(()), |outcome| Err(Objection::GameOver(outcome)))
    }

    /// Makes a legal move and presses the clock, which starts it if it was not running.
    pub fn play(&mut self, legal: Move, now: Duration) -> Result<(), Objection> {
        self.check_flag(now);
        self.ensure_in_play()?;
        let mover = self.position().turn();
        let moves_made = self.history.plies().len() / 2 + 1;
        let is_by_link = self.friend().is_some();
        let hand_over = |clock: &mut Clock| {
            if is_by_link { clock.pass() } else { clock.press(moves_made, now) }
        };
        let time_left = self.clock.as_mut().map(hand_over);
        let abandoned = self.abandoned_line();
        let ply = self.history.push(legal);
        ply.time_left = time_left;
        ply.add_variation(abandoned);
        self.touched = None;
        // A move answers the opponent's offer. The mover's own offer stands (Article 9.1.2.1).
        self.offer = self.offer.filter(|&by| by == mover);
        self.ruled = self.history.ruling();
        self.settle(now);
        Ok(())
    }

    /// Whether the player to move has no time left in a game that still goes on.
    pub fn is_out_of_time(&self, now: Duration) -> bool {
        let mover = self.position().turn();
        self.outcome().is_none() && self.clock.is_some_and(|clock| clock.has_run_out(mover, now))
    }

    /// Ends the game if the player to move is out of time. Says whether it did.
    pub fn check_flag(&mut self, now: Duration) -> bool {
        let (loser, has_fallen) = (self.position().turn(), self.is_out_of_time(now));
        if has_fallen {
            let reprieve = self.position().can_mate(!loser).proof();
            self.declare(Outcome::FlagFell { loser, reprieve }, now);
            // However late it is noticed, and by whichever tab, the game is then the same.
            self.clock.iter_mut().for_each(Clock::run_out);
        }
        has_fallen
    }

    pub fn resign(&mut self, loser: Color, now: Duration) -> Result<(), Objection> {
        self.ensure_in_play()?;
        let reprieve = self.position().can_mate(!loser).proof();
        self.declare(Outcome::Resigned { loser, reprieve }, now);
        Ok(())
    }

    pub fn pause(&mut self, now: Duration) -> Result<(), Objection> {
        self.clock_in_play()?.pause(now).then_some(()).ok_or(Objection::ClockNotRunning)
    }

    pub fn resume(&mut self, now: Duration) -> Result<(), Objection> {
        self.clock_in_play()?.resume(now).then_some(()).ok_or(Objection::ClockRunning)
    }

    fn clock_in_play(&mut self) -> Result<&mut Clock, Objection> {
        self.ensure_in_play()?;
        if self.friend().is_some() {
            return Err(Objection::NoClockByLink);
        }
        self.clock.as_mut().ok_or(Objection::NoClock)
    }

    fn declare(&mut self, outcome: Outcome, now: Duration) {
        self.declared = Some(outcome);
        self.settle(now);
    }

    /// For a game whose moves have changed without the clock being pressed.
    fn stop_clock_at_last_move(&mut self) {
        self.clock = self.clock.map(|clock| Clock::after(&self.history, clock.control));
    }

    /// After something new has happened there is nothing to redo, and an ending stops the clock.
    fn settle(&mut self, now: Duration) {
        self.restore_redoable(Vec::new(), None);
        if self.outcome().is_some() {
            self.offer = None;
            self.clock.as_mut().map(|clock| clock.pause(now));
        }
    }
}
