//! What the arbiter has to say, as facts. `text` makes sentences of them where they are shown.

use std::sync::Arc;

use super::{Advice, FairRefusal, Guidance, PageNotice, QueryAnswer, Rewrite};
use crate::engine::Strength;
use crate::game::{Claim, Game, Handicap, History, LeftBehind, Objection, Outcome, Plain, Shape};
use crate::learn::LessonId;
use crate::notation::MoveError;
use crate::notation::fen::FenError;
use crate::rules::{
    ByColor, Color, MiniGame, Move, Position, Refusal, Role, Square, SquareSet, StartNumber, Stuck,
    Unplayable, Unreachable,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Moved(PlayedMove),
    MovedInVariation(PlayedMove),
    TookBack(PlayedMove),
    /// `None` is the starting position.
    Viewing(Option<PlayedMove>),
    /// The game forks here.
    Continuations(Position, Vec<Move>),
    Replaced {
        by: PlayedMove,
        kept: usize,
        left: LeftBehind,
    },
    /// A scoresheet's next move waits, mostly because it cannot be played.
    Unplayed(Position, Plain, Option<MoveError>),

    Illegal(Position, Refusal),
    Stuck(Position, Square, Stuck),
    Unreadable(Position, Plain, MoveError),
    /// A typed move's number is not that of this position.
    WrongNumber(Position),
    /// A line of several moves was refused at this word.
    NothingPlayed(Position, Plain),
    Objection(Position, Objection),

    Ended(Position, Outcome),
    ClaimAvailable {
        position: Position,
        claim: Claim,
        /// The moves after which the claimed position has stood. `None` is the start.
        occurrences: Vec<Option<PlayedMove>>,
    },
    MatchScore(Arc<Game>),
    Handicap(Arc<Game>, Handicap),
    /// What follows is said to this player.
    Addressed(Arc<Game>, Color),

    Answer(QueryAnswer),
    Advice(Box<Advice>),
    Guidance(Guidance),
    Notice(Notice),
    Page(PageNotice),
}

/// A legal move, and the position in which it is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayedMove {
    pub before: Position,
    pub played: Move,
}

/// A message that needs no position.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    NotUnderstood(Plain),
    /// A known command with the wrong words after it.
    Usage(Usage),
    BadClock,
    BadStartNumber,
    BadDate,
    BadFen(FenError),
    Help,

    Opened {
        moves: usize,
    },
    Chess960(StartNumber),
    /// `None` is a mini-game that was set up.
    MiniGameGoal(Option<MiniGame>),
    /// This side must take the pawn that has reached the last rank.
    PawnToTake(Color, Square),
    NoReviewOfMiniGame,
    TouchMoveApplies,
    MustMove(Option<Role>, Square),
    ColorsChange,
    NotFair(FairRefusal),
    ToMove {
        side: Color,
        is_check: bool,
    },
    YourMove(Color),
    FriendToMove(Color),
    TookBackResult,
    Flipped {
        bottom: Color,
    },
    PutBack,
    /// A move was typed as a capture, and this square was empty.
    NothingTaken(Square),

    NoWayThere,
    MidVariation,
    ReplaceInVariation,
    Deleted,
    UnplayedDeleted,
    Promoted,
    Undone(Rewrite),
    TakeBackOutOfSight,
    Noted,
    Drawn(Shape),
    RubbedOut(Shape),
    FutureHidden,
    FutureShown,
    FindBetterMove,
    NoTryYet,
    TryPutBack,
    OnlyAnExercise,
    NoFaultHere,
    NoProof,
    StepOn,

    Lesson(LessonId),
    FindSolution(Color),
    FindMate(Color, usize),
    RightSoFar,
    GoOn,
    StarsLeft(u32),
    StarsOn(SquareSet),
    /// A lesson earns stars, and an exercise none.
    Solved {
        rating: Option<u8>,
    },
    Par(usize),
    AlreadySolved,
    NotTheSolution,
    /// What an exercise's author says to a wrong try.
    AuthorsAnswer(String),
    CheckingExercise,

    NothingAsked,
    ConfirmResignation(Color),
    HowToAnswer,
    HowToAnswerOffer {
        to: Color,
    },
    PlayOn,
    AskTakeBack {
        by: Color,
    },
    NoTakeBack {
        by: Color,
    },
    DrawOffered {
        by: Color,
    },
    DrawDeclined {
        by: Color,
    },

    /// A command speaks for a side that somebody else plays.
    NotHere(Color),
    FriendsTurn(Color),
    BothSeatsHere,
    BranchedOffShownGame,
    BranchedOffGameByLink,
    ComputerSeated(Color, Strength),
    ComputersTurn,
    ComputerWaitsForClock,
    GuardFor(ByColor<bool>),
    Thinking,
    ChooseAgain,
    HowToAnswerGuard,
    ReviewAgainstClock,
    EngineLost,
    ComputerDelayed,
    GuardDelayed,
    EngineBack,

    Paused,
    HowToResume,
    Resumed(Color),
    ClockAwaitsFirstMove,
    NoClockByLink,

    Playable,
    MiniGameInstead,
    Unplayable(Unplayable),
    Unreachable(Unreachable),
}

/// The command whose use is to be shown by an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    At,
    Computer,
    Draw,
    File,
    Guard,
    Line,
    Load,
    LoadNumber,
    Mark,
    Moves,
    New,
    Rank,
    Resign,
    Save,
    Set,
    Shape,
    Where,
}

impl Message {
    /// Whether it only says what to press, which a reader can see.
    pub fn is_only_spoken(&self) -> bool {
        matches!(self, Message::Guidance(Guidance::Next(_)))
    }

    /// Whether it only says what to type in answer, which buttons make needless.
    pub fn is_typing_help(&self) -> bool {
        matches!(
            self,
            Message::Notice(
                Notice::HowToAnswer | Notice::HowToAnswerOffer { .. } | Notice::HowToAnswerGuard
            )
        )
    }
}

impl PlayedMove {
    /// The move that led to the position after so many plies.
    pub fn leading_to(line: &History, plies: usize) -> Option<PlayedMove> {
        line.step_to(plies).map(|(&before, played)| PlayedMove { before, played })
    }

    pub fn last_of(line: &History) -> Option<PlayedMove> {
        PlayedMove::leading_to(line, line.plies().len())
    }
}

impl From<Notice> for Message {
    fn from(notice: Notice) -> Message {
        Message::Notice(notice)
    }
}

impl From<Advice> for Message {
    fn from(advice: Advice) -> Message {
        Message::Advice(advice.into())
    }
}

impl From<QueryAnswer> for Message {
    fn from(answer: QueryAnswer) -> Message {
        Message::Answer(answer)
    }
}
