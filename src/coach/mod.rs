//! Lines from the engine in, typed findings out: this fork, that mate. A wrong explanation is
//! worse than none, so only what a line proves is reported.

mod finding;
mod forecast;
mod judge;
mod proof;
mod review;
mod task;
mod themes;

pub use finding::{Finding, Idea, Judgement, Motif, Tactic, Theme, Verdict};
pub use proof::positions;
pub use review::{Review, Reviewed};
pub use task::{Answer, Errand, Moves};
