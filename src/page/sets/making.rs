//! A titled set in one step: from a theme of the stock, a stage of the course or a pupil's mistakes.

use fastrand::Rng;

use super::{SetsAction, Teaching};
use crate::coach::Theme;
use crate::game::Plain;
use crate::learn::{Difficulty, Exercise, ExerciseSet, Lesson, SetId, StageId, StockId};
use crate::page::learn::CourseSupply;
use crate::page::puzzles::PuzzlesEffect;
use crate::page::{Context, FeatureEffect, Page, training};
use crate::record::exercises::Stock;
use crate::text::{self, say};

#[derive(Clone, Debug, PartialEq)]
pub enum SetSource {
    Theme(Theme, Difficulty),
    Stage(StageId),
    /// Of the player with this name.
    Mistakes(Plain),
}

impl SetSource {
    pub(super) fn make(self, page: &mut Page, cx: &mut Context) {
        let (title, exercises) = match &self {
            &SetSource::Theme(theme, difficulty) => {
                let Some(stock) = &page.stock else {
                    return training::await_stock(page, SetsAction::Make(self).into(), cx);
                };
                let puzzles = page.teaching.fresh_puzzles(stock, theme, difficulty, cx);
                if puzzles.is_empty() {
                    return training::give_up_stock(page, SetsAction::Make(self).into());
                }
                (text::theme_name(&cx.language, theme), puzzles)
            }
            SetSource::Stage(id) => {
                let CourseSupply::Here(course) = &page.learning.course else { return };
                let Some(stage) = course.stage(id) else { return };
                (cx.language.stage(id), stage.lessons.iter().map(Lesson::as_exercise).collect())
            }
            SetSource::Mistakes(name) => {
                return cx.ask(FeatureEffect::Puzzles(PuzzlesEffect::Collect(name.clone())));
            }
        };
        cx.send(SetsAction::Create(ExerciseSet::new(title, exercises)).into());
    }
}

impl Teaching {
    /// "Fork", and after that "Fork 2".
    pub(super) fn unused_title(&self, title: &str) -> String {
        let numbered = (2..).map(|number: usize| format!("{title} {number}"));
        let mut titles = [title.to_owned()].into_iter().chain(numbered);
        titles.find(|title| self.sets.iter().all(|own| own.set.title != *title)).unwrap_or_default()
    }

    /// One exercise, under the identity and title of the set that it is meant for, or of a new one.
    pub(super) fn bound_for(
        &self,
        home: Option<SetId>,
        exercise: Exercise,
        cx: &Context,
    ) -> ExerciseSet {
        let title = match home.and_then(|id| self.set(id)) {
            Some(own) => own.set.title.clone(),
            None => self.unused_title(&say!(cx.language, "sheet-set")),
        };
        ExerciseSet { given_id: home, ..ExerciseSet::new(title, vec![exercise]) }
    }

    fn fresh_puzzles(
        &self,
        stock: &Stock,
        theme: Theme,
        difficulty: Difficulty,
        cx: &Context,
    ) -> Vec<Exercise> {
        let in_sets = self.sets.iter().flat_map(|own| &own.set.exercises);
        let used = in_sets.filter_map(|exercise| StockId::of(theme, &exercise.start)).collect();
        let mut dice = Rng::with_seed(cx.now.as_millis() as u64);
        let chosen = difficulty.select(theme, stock.puzzles(), &used, &mut dice);
        chosen.into_iter().filter_map(|id| stock.exercise(id)).collect()
    }
}
