//! What the page has to say of its own, beside the arbiter.

use super::{Language, fair, link_error, pgn_error, pgn_warning, say};
use crate::play::{Export, FileError, PageNotice, PointerKind};
use crate::record::RecordError;

pub fn page_notice(language: &Language, notice: &PageNotice) -> String {
    match *notice {
        PageNotice::Welcome(PointerKind::Mouse) => say!(language, "notice-welcome-click"),
        PageNotice::Welcome(PointerKind::Finger) => say!(language, "notice-welcome-tap"),
        PageNotice::EditorHelp(PointerKind::Mouse) => say!(language, "notice-editor-click"),
        PageNotice::EditorHelp(PointerKind::Finger) => say!(language, "notice-editor-tap"),
        PageNotice::NoAnalysisInPlay => say!(language, "analysis-in-play"),
        PageNotice::AnalysisWaits => say!(language, "analysis-waits"),
        PageNotice::PenHelp => say!(language, "notice-pen"),
        PageNotice::PenDown(square) => say!(language, "notice-pen-down", square = square),
        PageNotice::FeaturesNotFetched => say!(language, "notice-features-not-fetched"),
        PageNotice::PlaySolution(side) => say!(language, "compose-play", side = side),
        PageNotice::SolutionSoFar(ref before, last) => {
            say!(language, "compose-line", move = language.line(before, &[last]))
        }
        PageNotice::NothingToSolve => say!(language, "compose-no-move"),
        PageNotice::ExerciseAdded { total } => say!(language, "own-set-added", count = total),
        PageNotice::ExerciseWasThere => say!(language, "own-set-there-already"),
        PageNotice::ExerciseRecaptioned => say!(language, "own-set-new-caption"),
        PageNotice::DraftInBin => {
            language.sentences([say!(language, "compose-dropped"), say!(language, "bin-hint")])
        }
        PageNotice::BadFile(FileError::TooLarge) => say!(language, "import-too-large"),
        PageNotice::BadFile(FileError::Unreadable) => say!(language, "import-unreadable"),
        PageNotice::ImportCancelled => say!(language, "import-cancelled"),
        PageNotice::Imported { games: 0, refused: 0 } => say!(language, "import-empty"),
        PageNotice::Imported { games: 0, .. } => say!(language, "import-all-refused"),
        PageNotice::Imported { games, refused: 0 } => {
            say!(language, "import-all-read", games = games)
        }
        PageNotice::Imported { games, refused } => {
            say!(language, "import-some-refused", games = games, refused = refused)
        }
        PageNotice::GameRefused(number, ref error) => pgn_error(language, number, error),
        PageNotice::NoNeedToQuit => say!(language, "notice-quit"),

        PageNotice::Path(ref notice) => super::path::path_notice(language, notice),
        PageNotice::Wooden(notice) => super::wooden_clock::wooden_notice(language, notice),
        PageNotice::YouWon => say!(language, "path-you-won"),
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
        PageNotice::StepLeftBehind { step, receiver, ref name } => {
            fair::left_behind(language, step, receiver, name)
        }
        PageNotice::Forked => say!(language, "notice-forked"),
        PageNotice::LinkIsBehind => say!(language, "notice-link-behind"),
        PageNotice::LinkDiverges => say!(language, "notice-link-diverges"),
        PageNotice::LinkContradicts => say!(language, "notice-link-contradicts"),
        PageNotice::LinkDeclines => say!(language, "notice-link-declines"),
        PageNotice::BadLink(error) => link_error(language, error),
        PageNotice::BadRecord(RecordError::Damaged | RecordError::TooLarge) => {
            say!(language, "notice-record-damaged")
        }
        PageNotice::BadRecord(RecordError::NewerVersion) => {
            say!(language, "notice-record-newer")
        }
        PageNotice::Doubts { game, ref first, more } => {
            let rest = (more > 0).then(|| say!(language, "notice-more-doubts", count = more));
            language.sentences([pgn_warning(language, game, first)].into_iter().chain(rest))
        }
    }
}
