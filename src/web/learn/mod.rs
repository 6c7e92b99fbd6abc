//! Learn: the map of the course, and who is learning.

mod course_map;
mod learner_choice;
mod sheet;

use std::rc::Rc;

pub use sheet::LearnSheet;

use super::platform::parts;
use crate::learn::Course;
use crate::text::{Catalogue, Locale};

/// With its English sentences.
pub async fn fetch_course() -> Option<(Rc<Course>, Catalogue)> {
    let course = Course::read(&parts::fetch("lessons.txt").await?).ok()?;
    Some((
        course.into(),
        Catalogue::new(Locale::ENGLISH, [&*parts::fetch("course.ftl.txt").await?]),
    ))
}
