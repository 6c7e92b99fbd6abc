//! What the page has to say of its own, beside the arbiter.

use super::{Export, PointerKind, TeachNotice};
use crate::record::RecordError;
use crate::record::link::LinkError;
use crate::record::pgn::Warning;
use crate::rules::Square;
use crate::text::{self, Language, say};

#[derive(Clone, Debug)]
pub enum PageNotice {
    Welcome(PointerKind),
    EditorHelp(PointerKind),
    PenHelp,
    NoAnalysisInPlay,
    AnalysisWaits,
    PenDown(Square),
    NoNeedToQuit,
    Teaching(Box<TeachNotice>),

    OnlyAnExercise,
    PunishOwnMoves,
    SetDone {
        solved: usize,
        missed: usize,
        total: usize,
    },
    /// The learner's earlier record cannot be read, so a new one is begun beside it.
    ProgressUnreadable(RecordError),
    LanguageNotFetched,

    Exported(Export),
    NotCopied,
    NoPicture(Export),
    PausedForLink,
    TooLargeForLink,

    Followed,
    Forked,
    OpenedAsLeft,
    UpdatedByBackup,
    LinkIsBehind,
    LinkDiverges,
    LinkContradicts,
    LinkDeclines,
    BadLink(LinkError),
    BadRecord(RecordError),
    /// The first doubt about a game of a file, and how many more there are.
    Doubts {
        game: usize,
        first: Box<Warning>,
        more: usize,
    },
}

impl PageNotice {
    pub fn text(&self, language: &Language) -> String {
        match *self {
            PageNotice::Welcome(PointerKind::Mouse) => say!(language, "notice-welcome-click"),
            PageNotice::Welcome(PointerKind::Finger) => say!(language, "notice-welcome-tap"),
            PageNotice::EditorHelp(PointerKind::Mouse) => say!(language, "notice-editor-click"),
            PageNotice::EditorHelp(PointerKind::Finger) => say!(language, "notice-editor-tap"),
            PageNotice::NoAnalysisInPlay => say!(language, "analysis-in-play"),
            PageNotice::AnalysisWaits => say!(language, "analysis-waits"),
            PageNotice::PenHelp => say!(language, "notice-pen"),
            PageNotice::PenDown(square) => say!(language, "notice-pen-down", square = square),
            PageNotice::Teaching(ref notice) => notice.text(language),
            PageNotice::NoNeedToQuit => say!(language, "notice-quit"),

            PageNotice::OnlyAnExercise => say!(language, "retry-only"),
            PageNotice::PunishOwnMoves => say!(language, "puzzles-punish"),
            PageNotice::SetDone { solved, missed, total } => {
                let score = say!(language, "practice-set-done", solved = solved, total = total);
                let later = (missed > 0).then(|| say!(language, "practice-missed-wait"));
                language.sentences([score].into_iter().chain(later))
            }
            PageNotice::LanguageNotFetched => say!(language, "language-not-fetched"),
            PageNotice::ProgressUnreadable(RecordError::NewerVersion) => {
                say!(language, "learner-newer")
            }
            PageNotice::ProgressUnreadable(_) => say!(language, "learner-damaged"),

            PageNotice::Exported(Export::SendLink) => say!(language, "notice-link-sent"),
            PageNotice::Exported(Export::CopyLink) => say!(language, "notice-link-copied"),
            PageNotice::Exported(Export::CopySharedLink) => say!(language, "notice-link-shared"),
            PageNotice::Exported(Export::CopyPgn) => say!(language, "notice-pgn-copied"),
            PageNotice::Exported(Export::CopyFen) => say!(language, "notice-fen-copied"),
            PageNotice::Exported(Export::DownloadPgn) => say!(language, "notice-pgn-downloaded"),
            PageNotice::Exported(Export::CopyPicture) => say!(language, "picture-copied"),
            PageNotice::Exported(Export::DownloadPicture) => say!(language, "picture-downloaded"),
            PageNotice::NoPicture(Export::CopyPicture) => say!(language, "picture-not-copied"),
            PageNotice::NoPicture(_) => say!(language, "picture-not-made"),
            PageNotice::NotCopied => say!(language, "notice-not-copied"),
            PageNotice::PausedForLink => say!(language, "notice-paused-for-link"),

            PageNotice::Followed => say!(language, "notice-followed"),
            PageNotice::TooLargeForLink => say!(language, "link-not-made"),
            PageNotice::OpenedAsLeft => say!(language, "notice-opened-as-left"),
            PageNotice::UpdatedByBackup => say!(language, "notice-updated-by-backup"),
            PageNotice::Forked => say!(language, "notice-forked"),
            PageNotice::LinkIsBehind => say!(language, "notice-link-behind"),
            PageNotice::LinkDiverges => say!(language, "notice-link-diverges"),
            PageNotice::LinkContradicts => say!(language, "notice-link-contradicts"),
            PageNotice::LinkDeclines => say!(language, "notice-link-declines"),
            PageNotice::BadLink(error) => text::link_error(language, error),
            PageNotice::BadRecord(RecordError::Damaged | RecordError::TooLarge) => {
                say!(language, "notice-record-damaged")
            }
            PageNotice::BadRecord(RecordError::NewerVersion) => {
                say!(language, "notice-record-newer")
            }
            PageNotice::Doubts { game, ref first, more } => {
                let rest = (more > 0).then(|| say!(language, "notice-more-doubts", count = more));
                language
                    .sentences([text::pgn_warning(language, game, first)].into_iter().chain(rest))
            }
        }
    }
}
