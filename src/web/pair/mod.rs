//! Two people who play each other: the ladder, their record, and the card after a fair game.

mod card;
mod ladder;
mod record;
mod sheet;
mod way;

pub use card::{card, far_news};
pub use ladder::LadderChoice;
pub use record::PairRecord;
pub use sheet::step_sheet;
