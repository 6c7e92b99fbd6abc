//! Homework: the pupil's start and result card, and the teacher's table.

mod card;
mod gradebook;
mod grid;
mod hard_exercises;
mod lists;
mod marks;
mod sending;
mod sheet;
mod who_solves;

pub use gradebook::ResultsSheet;
pub use lists::{ResultCounts, ResultsButton, StrayResults, finished_homework, waiting_homework};
pub use marks::mark_icon;
pub use sheet::PupilsSheet;
