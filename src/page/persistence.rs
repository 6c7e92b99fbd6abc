//! Which records are worth asking a browser to keep for good. Some browsers ask their user in turn.

use crate::record::problems::link as set_link;
use crate::record::{progress, saved};

/// Fewer plies are only a try of the board.
const WORTH_KEEPING: usize = 4;

/// Takes any stored value. A setting, for one, is no loss.
pub fn is_worth_keeping(record: &str) -> bool {
    if let Ok(saved) = saved::read(record) {
        let game = &saved.copy.game;
        game.history().plies().len() >= WORTH_KEEPING || game.friend().is_some()
    } else if let Ok(learner) = progress::read(record) {
        learner.has_begun()
    } else {
        set_link::read(record).is_ok_and(|set| !set.problems.is_empty())
    }
}
