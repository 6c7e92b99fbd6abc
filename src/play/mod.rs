//! A player's command in; new state and typed messages out. Nothing here knows any words but
//! those of the typed commands.

mod advice;
mod annotating;
mod arbiter;
mod asking;
mod command;
mod consultation;
mod consulting;
mod cursor;
mod editor;
mod entry;
mod event;
mod feedback;
mod looking;
mod marks;
mod message;
mod moving;
mod new_game;
mod ownership;
mod page_notice;
mod parse;
mod queries;
mod retry;
mod reviewing;
mod revising;
mod rewriting;
mod scoresheet;
mod solution_draft;
mod solver;
mod starting;
mod status;
#[cfg(test)]
mod tests;
mod touch_move;
mod turn;
mod unplayed;
mod view;
mod viewpoint;
mod vocabulary;

pub use advice::Advice;
pub use annotating::write_finding;
pub use arbiter::Arbiter;
pub use asking::Question;
pub use command::{Command, Declared, Query, Step};
pub use consultation::EngineFailure;
#[cfg(any(test, target_arch = "wasm32"))]
pub use editor::Tool;
pub use editor::{Edit, Editor};
pub use event::{Event, MoveKind, Tone};
pub use feedback::{Feedback, Request};
pub use marks::Mark;
pub use message::{Message, Notice, PlayedMove, Usage};
pub use new_game::{NewGame, Start};
pub use page_notice::{Export, FileError, PageNotice, PointerKind};
pub use queries::QueryAnswer;
pub use reviewing::Study;
pub use revising::{Revision, read_date};
pub use rewriting::Rewrite;
pub use solution_draft::SolutionDraft;
pub use solver::Solver;
pub use view::{BoardView, Tally};
pub use viewpoint::Viewpoint;
