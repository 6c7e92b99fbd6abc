//! Finds puzzles in one player's games. The search lives in its sheet, so to close that is to
//! stop it.

mod collecting;
mod memory;
mod source;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use memory::PuzzleMemory;
pub use source::{PuzzlePlayer, PuzzleSource};

use super::learn::LearnAction;
use super::library::{Library, Store};
use super::solving::{SolvingScreen, Subject};
use super::{Action, Context, FeatureEffect, Page, Screen, Sheet};
use crate::coach::{EngineRequest, EngineResponse, EngineTask, MistakeKind, ReviewProgress};
use crate::game::Plain;
use crate::learn::{Exercise, ExerciseSet};
use crate::play::{EngineFailure, PageNotice};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSearch {
    /// The players to choose from.
    pub sources: Rc<[Rc<PuzzleSource>]>,
    /// `None` until one is chosen.
    pub run: Option<PuzzleRun>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRun {
    pub source: Rc<PuzzleSource>,
    /// How many of its games are done.
    pub searched: usize,
    pub found: Rc<ExerciseSet>,
    /// Some of them ask the player to punish a move of their own.
    has_punishments: bool,
    /// `None` once the run has ended or is stopped.
    due: Option<Box<EngineRequest>>,
    /// The last request failed, and is being tried again.
    pub has_failed: bool,
    /// A teacher wants a set of them, and nobody is to solve them now.
    pub is_for_set: bool,
}

#[derive(Clone, Debug)]
pub enum PuzzleAction {
    /// For the open game, once it is reviewed.
    OpenForGame,
    /// For the saved games.
    OpenForAll,
    Open(Vec<PuzzleSource>),
    Search(Rc<PuzzleSource>),
    Stop,
    /// To the solving or to the teacher's set, with what has been found so far.
    Solve,
    /// For a teacher's set: a player's games, and the puzzles that they have missed.
    Collect(PuzzleSource, Vec<Exercise>),
    Answered(Result<EngineResponse, EngineFailure>),
}

#[derive(Debug)]
pub enum PuzzlesEffect {
    /// Everybody who has played.
    ListPlayers,
    /// The mistakes of the player with this name.
    Collect(Plain),
}

impl PuzzleRun {
    fn new(source: Rc<PuzzleSource>) -> PuzzleRun {
        let title = source.player.name().to_string();
        let found = ExerciseSet { title, ..ExerciseSet::default() }.into();
        PuzzleRun {
            source,
            searched: 0,
            found,
            has_punishments: false,
            due: None,
            has_failed: false,
            is_for_set: false,
        }
    }

    pub fn is_underway(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.searched == self.source.games.len() || self.has_enough()
    }

    /// Goes on through the games for as long as the engine's answers are known.
    fn advance(&mut self, memory: &PuzzleMemory) -> Result<(), Box<EngineRequest>> {
        while let Some(played) = self.source.games.get(self.searched).filter(|_| !self.has_enough())
        {
            for (exercise, kind) in memory.exercises(played)? {
                // A player may fall into the same trap in several games.
                let mut known = self.found.exercises.iter();
                if !known.any(|known| known.start.is_same_position(&exercise.start)) {
                    Rc::make_mut(&mut self.found).exercises.push(exercise);
                    self.has_punishments |= kind == MistakeKind::Allows;
                }
            }
            self.searched += 1;
        }
        Ok(())
    }

    /// Practice begins as soon as the last game is done.
    fn search_on(&mut self, memory: &PuzzleMemory, cx: &mut Context) {
        self.due = self.advance(memory).err();
        if self.is_finished() {
            self.start_solving(cx);
        }
    }

    fn receive(
        &mut self,
        response: Result<EngineResponse, EngineFailure>,
        memory: &mut PuzzleMemory,
        cx: &mut Context,
    ) {
        let Some(due) = &mut self.due else { return };
        self.has_failed = false;
        match response {
            Ok(EngineResponse::Review(ReviewProgress::Underway { done, .. })) => {
                return due.task = EngineTask::Review { done };
            }
            Ok(EngineResponse::Review(ReviewProgress::Done(review))) => {
                memory.keep_review(due.line.clone(), &review)
            }
            Ok(EngineResponse::Puzzles(puzzles)) => memory.keep_puzzles(*due.clone(), puzzles),
            _ => return self.has_failed = true,
        }
        self.search_on(memory, cx);
    }

    fn start_solving(&self, cx: &mut Context) {
        if self.is_for_set {
            self.create_set(cx);
        } else if let Some(mut screen) = SolvingScreen::new(Subject::Set(self.found.clone(), 0)) {
            screen.message =
                screen.message.led_by(self.has_punishments.then_some(PageNotice::PunishOwnMoves));
            cx.send(Action::Learn(LearnAction::LendTurn(self.source.player.name())));
            cx.enter(Screen::Solving(screen));
        }
    }
}

impl PuzzleSearch {
    pub fn is_for_set(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.is_for_set)
    }

    pub(super) fn engine_request(&self) -> Option<EngineRequest> {
        self.run.as_ref()?.due.as_deref().cloned()
    }

    fn update(&mut self, action: PuzzleAction, memory: &mut PuzzleMemory, cx: &mut Context) {
        match (action, &mut self.run) {
            (PuzzleAction::Search(_), Some(run)) if run.is_for_set => run.search_on(memory, cx),
            (PuzzleAction::Search(source), run) => {
                run.insert(PuzzleRun::new(source)).search_on(memory, cx)
            }
            (PuzzleAction::Stop, Some(run)) => (run.due, run.has_failed) = (None, false),
            (PuzzleAction::Solve, Some(run)) => run.start_solving(cx),
            (PuzzleAction::Answered(response), Some(run)) => run.receive(response, memory, cx),
            _ => {}
        }
    }
}

pub(super) fn update(page: &mut Page, action: PuzzleAction, cx: &mut Context) {
    match (action, &mut page.sheet) {
        (PuzzleAction::OpenForGame, _) => {
            cx.send(Action::Puzzles(PuzzleAction::Open(PuzzleSource::of_game(page.table.game()))));
        }
        (PuzzleAction::OpenForAll, _) => cx.ask(FeatureEffect::Puzzles(PuzzlesEffect::ListPlayers)),
        (PuzzleAction::Collect(source, missed), sheet) => {
            let mut run = PuzzleRun::for_set(source, missed, cx);
            run.search_on(&page.puzzle_memory, cx);
            *sheet = Some(Sheet::Puzzles(PuzzleSearch { sources: Rc::default(), run: Some(run) }));
        }
        (PuzzleAction::Open(sources), sheet) => {
            let sources: Rc<[_]> = sources.into_iter().map(Rc::new).collect();
            if let [only] = &*sources {
                cx.send(Action::Puzzles(PuzzleAction::Search(only.clone())));
            }
            *sheet = Some(Sheet::Puzzles(PuzzleSearch { sources, run: None }));
        }
        (action, Some(Sheet::Puzzles(search))) => {
            search.update(action, &mut page.puzzle_memory, cx)
        }
        _ => {}
    }
}

impl PuzzlesEffect {
    pub(super) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        let sources = PuzzleSource::all(library.saved_games.all());
        cx.send(Action::Puzzles(match self {
            PuzzlesEffect::ListPlayers => PuzzleAction::Open(sources),
            PuzzlesEffect::Collect(name) => {
                collecting::mistakes_of(&library.learners().load(name), sources)
            }
        }));
    }
}
