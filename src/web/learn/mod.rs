//! Learn: the path, who is learning, and how success looks.

mod art;
mod celebration;
mod course_map;
mod learner_choice;
mod medal;
mod road;
mod screen;
mod sheet;
mod ways;

use std::rc::Rc;

pub use art::stage_picture;
pub use celebration::{lesson_stars, stars, victory};
pub use learner_choice::LearnerChoice;
pub use screen::LearnScreen;
pub use sheet::MoreToLearn;

use super::platform::parts;
use crate::learn::Course;

pub async fn fetch_course() -> Option<Rc<Course>> {
    Some(Course::read(&parts::fetch("lessons.txt").await?).ok()?.into())
}
