//! What a set's PGN says in tags of its own, because moves cannot: which set it is, and its lessons.

use super::link;
use crate::game::Details;
use crate::learn::{Edition, Exercise, ExerciseSet, SetId};

pub const SET: &str = "ArbiterSet";
pub const LESSON: &str = "ArbiterLesson";

/// The set that a file says it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClaimedIdentity {
    id: SetId,
    edition: Edition,
    content: SetId,
}

impl ClaimedIdentity {
    pub fn read(details: &Details) -> Option<ClaimedIdentity> {
        let mut parts = details.tag(SET)?.split('.');
        Some(ClaimedIdentity {
            id: parts.next()?.parse().ok()?,
            edition: parts.next()?.parse().ok()?,
            content: parts.next()?.parse().ok()?,
        })
    }

    /// A file that another program has changed is no longer its author's set.
    pub fn confer(self, set: &mut ExerciseSet) {
        if set.content_id() == self.content {
            (set.given_id, set.edition) = (Some(self.id), self.edition);
        }
    }
}

pub fn write_identity(set: &ExerciseSet) -> Option<String> {
    Some(format!("{}.{}.{}", set.given_id?, set.edition, set.content_id()))
}

/// As the link of a set of one. The caption stays in the comment.
pub fn write_lesson(exercise: &Exercise) -> Option<String> {
    exercise.lesson.as_ref()?;
    let bare = Exercise { caption: String::new(), ..exercise.clone() };
    Some(link::write(&ExerciseSet::new(String::new(), vec![bare])))
}

pub fn read_lesson(details: &Details) -> Option<Exercise> {
    link::read(details.tag(LESSON)?).ok()?.exercises.pop()
}
