//! Lessons and exercises. None of them changes a game.

mod attempt;
mod course;
mod digest;
mod doubts;
mod estimate;
mod exercise;
mod from_game;
pub mod homework;
mod learner;
mod own_set;
mod path;
mod selection;
mod set;
mod standing;
mod stock;

pub use attempt::{Attempt, Attempted, TryResult};
pub use course::{Course, Failure, GoalStatus, Lesson, LessonId, OpponentMove, Stage, StageId};
pub use doubts::{Doubts, shared_plies};
pub use estimate::Estimate;
pub use exercise::{Exercise, LeadIn, WrongTry};
pub use learner::{Gain, Learner, MOST_STARS, PuzzleResult, StockId};
pub use own_set::{OwnSet, SetChange, SetChanged, SetOrigin};
pub use path::{Headway, PathGame, Station};
pub use selection::{Difficulty, SET_SIZE};
pub use set::{Edition, ExerciseKey, ExerciseSet, Fingerprint, SetId};
pub use standing::{Bout, Standings};
pub use stock::{STOCK_THEMES, StockPuzzle, ThemeTally, stocked_theme};
