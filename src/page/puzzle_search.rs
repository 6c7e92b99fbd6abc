//! Finds puzzles in one player's games. The search lives in its sheet, so to close that is to
//! stop it.

use std::rc::Rc;
use std::time::Duration;

use super::puzzle_memory::PuzzleMemory;
use super::{Announcement, Page, PageNotice, PuzzlePlayer, PuzzleSource, Sheet};
use crate::coach::{EngineRequest, EngineResponse, EngineTask, MistakeKind, ReviewProgress};
use crate::learn::ProblemSet;
use crate::play::EngineFailure;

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
    pub found: Rc<ProblemSet>,
    /// Some of them are to punish the player's own move.
    has_punishments: bool,
    /// `None` once the run has ended or is stopped.
    due: Option<Box<EngineRequest>>,
    /// The last request failed, and is being tried again.
    pub has_failed: bool,
}

#[derive(Clone, Debug)]
pub enum PuzzleAction {
    /// For the open game, once it is reviewed.
    OpenForGame,
    Open(Vec<PuzzleSource>),
    Search(Rc<PuzzleSource>),
    Stop,
    /// With what has been found so far.
    Practise,
}

impl PuzzleRun {
    fn new(source: Rc<PuzzleSource>) -> PuzzleRun {
        let title = match &source.player {
            PuzzlePlayer::Named(name) => name.to_string(),
            _ => String::new(),
        };
        let found = ProblemSet { title, ..ProblemSet::default() }.into();
        PuzzleRun {
            source,
            searched: 0,
            found,
            has_punishments: false,
            due: None,
            has_failed: false,
        }
    }

    pub fn is_underway(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.searched == self.source.games.len()
    }

    /// Goes on through the games for as long as the engine's answers are known.
    fn advance(&mut self, memory: &PuzzleMemory) -> Result<(), Box<EngineRequest>> {
        while let Some(played) = self.source.games.get(self.searched) {
            for (problem, kind) in memory.problems(played)? {
                // A player may fall into the same trap in several games.
                let mut known = self.found.problems.iter();
                if !known.any(|known| known.start.is_same_position(&problem.start)) {
                    Rc::make_mut(&mut self.found).problems.push(problem);
                    self.has_punishments |= kind == MistakeKind::Allows;
                }
            }
            self.searched += 1;
        }
        Ok(())
    }
}

impl Page {
    pub(super) fn act_on_puzzles(
        &mut self,
        action: PuzzleAction,
        now: Duration,
    ) -> Option<Announcement> {
        match action {
            PuzzleAction::OpenForGame => {
                self.act_on_puzzles(PuzzleAction::Open(PuzzleSource::of_game(self.game())), now)
            }
            PuzzleAction::Open(sources) => {
                let sources: Rc<[_]> = sources.into_iter().map(Rc::new).collect();
                let run = if let [only] = &*sources { Some(only.clone()) } else { None };
                let run = run.map(PuzzleRun::new);
                self.sheet = Some(Sheet::Puzzles(PuzzleSearch { sources, run }));
                self.search_on(now)
            }
            PuzzleAction::Search(source) => {
                search_in(&mut self.sheet)?.run = Some(PuzzleRun::new(source));
                self.search_on(now)
            }
            PuzzleAction::Stop => {
                let run = run_in(&mut self.sheet)?;
                (run.due, run.has_failed) = (None, false);
                None
            }
            PuzzleAction::Practise => self.practise_found(now),
        }
    }

    pub(super) fn puzzle_request(&self) -> Option<&EngineRequest> {
        let Some(Sheet::Puzzles(search)) = &self.sheet else { return None };
        search.run.as_ref()?.due.as_deref()
    }

    pub(super) fn receive_for_puzzles(
        &mut self,
        response: Result<EngineResponse, EngineFailure>,
        now: Duration,
    ) -> Option<Announcement> {
        let run = run_in(&mut self.sheet)?;
        let due = run.due.as_mut()?;
        run.has_failed = false;
        match response {
            Ok(EngineResponse::Review(ReviewProgress::Underway { done, .. })) => {
                due.task = EngineTask::Review { done };
                return None;
            }
            Ok(EngineResponse::Review(ReviewProgress::Done(review))) => {
                Rc::make_mut(&mut self.puzzle_memory).keep_review(due.line.clone(), &review);
            }
            Ok(EngineResponse::Puzzle(solution)) => {
                Rc::make_mut(&mut self.puzzle_memory).keep_solution(due.line.clone(), solution);
            }
            _ => {
                run.has_failed = true;
                return None;
            }
        }
        self.search_on(now)
    }

    /// Practice begins as soon as the last game is done.
    fn search_on(&mut self, now: Duration) -> Option<Announcement> {
        let run = run_in(&mut self.sheet)?;
        run.due = run.advance(&self.puzzle_memory).err();
        if run.is_finished() { self.practise_found(now) } else { None }
    }

    fn practise_found(&mut self, now: Duration) -> Option<Announcement> {
        let run = run_in(&mut self.sheet)?;
        let (found, has_punishments) = (run.found.clone(), run.has_punishments);
        let invitation = self.practise(found, now)?;
        Some(if has_punishments {
            invitation.led_by(PageNotice::PunishOwnMoves)
        } else {
            invitation
        })
    }
}

fn search_in(sheet: &mut Option<Sheet>) -> Option<&mut PuzzleSearch> {
    if let Some(Sheet::Puzzles(search)) = sheet { Some(search) } else { None }
}

fn run_in(sheet: &mut Option<Sheet>) -> Option<&mut PuzzleRun> {
    search_in(sheet)?.run.as_mut()
}
