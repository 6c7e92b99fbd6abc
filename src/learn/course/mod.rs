//! The course: stages of small lessons, and whether a move meets their goals.

mod as_exercise;
mod duel;
mod failure;
mod home;
mod ids;
mod lesson;
mod lone_king;
mod material;
mod read;
mod refutation;
mod solo;
mod tablebase;
#[cfg(test)]
mod tests;

pub(super) use duel::{Contest, Duel};
pub use failure::{Failure, OpponentMove};
pub use ids::{LessonId, StageId};
pub use lesson::{Goal, GoalStatus, Lesson};

use crate::rules::Role;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub id: StageId,
    /// The piece that stands for it on the path, unless it has a scene of its own.
    pub emblem: Role,
    /// There is at least one.
    pub lessons: Vec<Lesson>,
}

impl Course {
    pub fn stage_of(&self, lesson: &LessonId) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.lessons.iter().any(|one| one.id == *lesson))
    }

    /// In the order of play.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.stages.iter().flat_map(|stage| &stage.lessons)
    }
}
