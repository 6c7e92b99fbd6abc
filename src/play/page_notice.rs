//! What the page has to say of its own, beside the arbiter.

use std::time::Duration;

use super::Message;
use crate::game::{GameResult, Plain, Step};
use crate::learn::{StageId, Station};
use crate::record::RecordError;
use crate::record::link::LinkError;
use crate::record::pgn::{PgnError, Warning};
use crate::rules::{Color, Move, Position, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum PageNotice {
    Welcome(PointerKind),
    EditorHelp(PointerKind),
    PenHelp,
    PenDown(Square),
    NoAnalysisInPlay,
    AnalysisWaits,
    NoNeedToQuit,
    FeaturesNotFetched,
    LanguageNotFetched,

    Wooden(WoodenNotice),

    Path(PathNotice),
    YouWon,
    PunishOwnMoves,
    SetDone {
        solved: usize,
        missed: usize,
        total: usize,
    },
    /// The learner's earlier record cannot be read, so a new one is begun beside it.
    ProgressUnreadable(RecordError),

    PlaySolution(Color),
    /// Its last move, and the position before that.
    SolutionSoFar(Box<Position>, Move),
    NothingToSolve,
    ExerciseAdded {
        total: usize,
    },
    ExerciseWasThere,
    ExerciseRecaptioned,
    DraftInBin,

    Exported(Export),
    NotCopied,
    NoPicture(Export),
    PausedForLink,
    TooLargeForLink,

    Followed,
    Forked,
    /// A fair match has begun with no handicap, and this player is remembered to have had one.
    StepLeftBehind {
        step: Step,
        receiver: Color,
        name: Plain,
    },
    OpenedAsLeft,
    UpdatedByBackup,
    LinkIsBehind,
    LinkDiverges,
    LinkContradicts,
    LinkDeclines,
    BadLink(LinkError),
    BadRecord(RecordError),

    BadFile(FileError),
    ImportCancelled,
    Imported {
        games: usize,
        refused: usize,
    },
    /// By its place in its file, counted from 1.
    GameRefused(usize, Box<PgnError>),
    /// The first doubt about a game of a file, and how many more there are.
    Doubts {
        game: usize,
        first: Box<Warning>,
        more: usize,
    },
}

/// What the player points with.
/// How things stand on the path.
#[derive(Clone, Debug, PartialEq)]
pub enum PathNotice {
    Fetching,
    NotFetched,
    WayOn {
        /// The stage that has just been finished.
        badge: Option<StageId>,
        /// `None` once all are done.
        next: Option<Station>,
        /// One is waiting, and comes before the path.
        has_homework: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    Mouse,
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// To the opponent: by the device's share sheet if it has one, and else by copying.
    SendLink,
    /// To the opponent, by copying.
    CopyLink,
    /// To anybody who is to see the game, with all its variations.
    CopySharedLink,
    CopyPgn,
    CopyFen,
    DownloadPgn,
    CopyPicture,
    DownloadPicture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// How the clock of a wooden board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WoodenNotice {
    Ready,
    TimeLeft(Color, Duration),
    /// With the side to move.
    Paused(Color),
    Flagged(Color),
    Recorded(GameResult),
    /// The players have gone back to the table.
    Left,
}

impl From<WoodenNotice> for Message {
    fn from(notice: WoodenNotice) -> Message {
        PageNotice::Wooden(notice).into()
    }
}

impl Export {
    pub fn is_to_opponent(self) -> bool {
        matches!(self, Export::SendLink | Export::CopyLink)
    }
}

impl From<PageNotice> for Message {
    fn from(notice: PageNotice) -> Message {
        Message::Page(notice)
    }
}
