//! A pupil's mistakes as a teacher's set: the puzzles that they have missed, and then as many from
//! their games as the set has room for.

use std::cmp::Reverse;

use super::{PuzzleAction, PuzzlePlayer, PuzzleRun, PuzzleSource};
use crate::learn::{Exercise, ExerciseSet, Learner, SET_SIZE};
use crate::page::Context;
use crate::page::sets::SetsAction;
use crate::text::say;

/// The latest first.
pub(super) fn mistakes_of(learner: &Learner, sources: Vec<PuzzleSource>) -> PuzzleAction {
    let mut missed = Vec::from_iter(learner.missed());
    missed.reverse();
    missed.sort_by_key(|result| Reverse(result.day));
    let missed = missed.into_iter().take(SET_SIZE).map(|result| result.exercise.clone());
    let theirs =
        sources.into_iter().filter(|source| source.player.name().is_same_name(&learner.name));
    let source = PuzzleSource {
        player: match learner.name.is_empty() {
            true => PuzzlePlayer::Unnamed,
            false => PuzzlePlayer::Named(learner.name.clone()),
        },
        games: theirs.flat_map(|source| source.games).collect(),
    };
    PuzzleAction::Collect(source, missed.collect())
}

impl PuzzleRun {
    pub(super) fn for_set(source: PuzzleSource, missed: Vec<Exercise>, cx: &Context) -> PuzzleRun {
        let name = match &source.player {
            PuzzlePlayer::Named(name) => name.to_string(),
            _ => say!(cx.language, "learner-guest"),
        };
        let found =
            ExerciseSet::new(say!(cx.language, "new-set-mistakes-title", name = name), missed);
        PuzzleRun { found: found.into(), is_for_set: true, ..PuzzleRun::new(source.into()) }
    }

    pub(super) fn has_enough(&self) -> bool {
        self.is_for_set && self.found.exercises.len() >= SET_SIZE
    }

    pub(super) fn create_set(&self, cx: &mut Context) {
        let mut set = ExerciseSet::clone(&self.found);
        set.exercises.truncate(SET_SIZE);
        if !set.exercises.is_empty() {
            cx.send(SetsAction::Create(set).into());
        }
    }
}
