//! Lines from the engine in, typed findings out: this fork, that mate. A wrong explanation is
//! worse than none, so only what a line proves is reported.

mod batch;
mod blame;
mod case;
mod evaluation;
mod exercise;
mod forced_mate;
mod forecast;
mod grading;
mod habit;
mod hint;
mod judge;
mod mini_game;
mod opponent;
mod outlook;
mod performance;
mod played_line;
mod proof;
mod puzzle;
mod report;
mod request;
mod review;
mod solution;
mod soundness;
mod stretch;
mod summary;
mod themes;

pub use batch::Batch;
pub use evaluation::{ANALYSIS_ROUNDS, Evaluation};
pub use exercise::{ExerciseAnswer, ExerciseTask};
pub use forced_mate::Defence;
pub use habit::{Habit, HabitKind};
pub use judge::warning;
pub use mini_game::Danger;
pub use opponent::Decision;
pub use performance::{Fault, Performance, Phase};
pub use played_line::PlayedLine;
pub use proof::positions;
pub use puzzle::{Puzzle, PuzzleFinder, WrongTurn};
pub use report::{Accuracy, PlayerReport};
pub use request::{Coach, EngineRequest, EngineResponse, EngineTask};
pub use review::{Review, ReviewProgress};
pub use solution::{Effort, solve};
pub use soundness::{Idea, Soundness};
pub use summary::{ReviewMoment, ReviewSummary};
pub use themes::{Men, Remedy, Spoils};

pub use crate::game::{
    Classification, Finding, Grade, Grading, MistakeKind, Motif, ReviewedMove, Severity, Tactic,
    Theme,
};
