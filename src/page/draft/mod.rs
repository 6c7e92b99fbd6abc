//! The screen on which a teacher plays an exercise's solution.

mod leaving;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::editor::{EditorPurpose, EditorScreen};
use super::sets::SetsEffect;
use super::{Action, Announcement, Context, Gesture, Input, Screen, ScreenPlace};
use crate::learn::{Exercise, ExerciseSet, SetId};
use crate::play::{Arbiter, Command, PageNotice, SolutionDraft};
use crate::rules::{Move, Position, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct DraftScreen {
    pub draft: Box<SolutionDraft>,
    pub caption: String,
    pub message: Announcement,
    source: DraftSource,
    /// The solutions that it opened with, which are no work of the teacher's.
    offered: Vec<Vec<Move>>,
}

/// Where the position came from, and where the teacher goes back to.
#[derive(Clone, Debug, PartialEq)]
enum DraftSource {
    Game,
    Editor(Setup, EditorPurpose),
    /// This exercise of that set is being corrected.
    Set(SetId, Box<Exercise>),
}

#[derive(Clone, Debug)]
pub enum DraftAction {
    /// From the editor if that is open, and else from the game.
    Open,
    Correct(SetId, Box<Exercise>),
    /// The solution with this index.
    TakeUp(usize),
    StepOn,
    StepBack,
    AnotherLine,
    Caption(String),
    /// To a set of My exercises, or in the place of the exercise that it corrects.
    Save,
    Added(PageNotice),
    Cancel,
}

impl DraftScreen {
    pub(super) fn open_from_editor(screen: &EditorScreen, cx: &mut Context) {
        let EditorScreen { editor, purpose, .. } = *screen;
        match editor.position() {
            Ok(start) => DraftScreen::open(
                start,
                Vec::new(),
                DraftSource::Editor(editor.setup(), purpose),
                cx,
            ),
            Err(refusal) => cx.say(refusal.into()),
        }
    }

    /// The moves that follow are offered as the solution. After a mate, that is the mate itself.
    pub(super) fn open_from_game(arbiter: &Arbiter, cx: &mut Context) {
        let (history, mut path) = (arbiter.game().history(), arbiter.path());
        if arbiter.shown_position().count_legal_moves() == 0 {
            path = path.previous();
        }
        let start = history.ply(&path).map_or(*history.start(), |ply| ply.after);
        let following = history.line(&path.forks).unwrap_or_default().iter().skip(path.plies);
        DraftScreen::open(start, following.map(|ply| ply.played).collect(), DraftSource::Game, cx);
    }

    pub(super) fn open_to_correct(set: SetId, exercise: Exercise, cx: &mut Context) {
        let (mut draft, caption) = (SolutionDraft::resume(&exercise), exercise.caption.clone());
        draft.take_up(0);
        let screen = DraftScreen::of(draft, DraftSource::Set(set, exercise.into()));
        cx.enter(Screen::Draft(DraftScreen { caption, ..screen }));
    }

    pub(super) fn resume(
        start: Setup,
        editor: Option<(Setup, EditorPurpose)>,
        caption: String,
        set: Option<Rc<ExerciseSet>>,
    ) -> Option<DraftScreen> {
        let set = set.unwrap_or_default();
        let mut exercises = set.exercises.iter();
        let source = match (set.given_id, editor) {
            (Some(id), _) => DraftSource::Set(id, exercises.next()?.clone().into()),
            (None, Some((setup, purpose))) => DraftSource::Editor(setup, purpose),
            (None, None) => DraftSource::Game,
        };
        let draft = match exercises.next() {
            Some(exercise) => SolutionDraft::resume(exercise),
            None => SolutionDraft::new(start.validate().ok()?, std::iter::empty()),
        };
        Some(DraftScreen { caption, offered: Vec::new(), ..DraftScreen::of(draft, source) })
    }

    pub(super) fn place(
        &self,
        destination: Option<SetId>,
    ) -> (Option<ScreenPlace>, Option<Rc<ExerciseSet>>) {
        let (mut set, mut editor) = (ExerciseSet::default(), None);
        match &self.source {
            DraftSource::Game => {}
            DraftSource::Editor(setup, _) => editor = Some(*setup),
            DraftSource::Set(id, original) => {
                (set.given_id, set.exercises) = (Some(*id), vec![Exercise::clone(original)])
            }
        }
        set.exercises.extend(self.draft.exercise(""));
        let (start, caption) = (*self.draft.start().setup(), self.caption.clone());
        let place = match self.source {
            DraftSource::Editor(editor, EditorPurpose::Set) => {
                ScreenPlace::DraftForSet { start, editor, caption, set: destination }
            }
            _ => ScreenPlace::Draft { start, editor, caption },
        };
        (Some(place), Some(set.into()))
    }

    pub(super) fn stands_on_another_layer(&self) -> bool {
        self.source != DraftSource::Game
    }

    pub fn is_correction(&self) -> bool {
        matches!(self.source, DraftSource::Set(..))
    }

    pub(super) fn take(&mut self, input: Input, cx: &mut Context) {
        let is_at_rest =
            self.draft.board_view().selected.is_none() && self.draft.promoting().is_none();
        let mut apply =
            |command| Announcement::from(self.draft.apply(command, cx.language.alphabet()));
        self.message = match input {
            Input::Typed(line) => apply(Command::Move(line.clone())).answering(&line),
            Input::Gesture(Gesture::Stroke(..)) => return,
            Input::Gesture(Gesture::Cancel) if is_at_rest => return,
            Input::Gesture(gesture) => apply(gesture.command()),
            // These come from the keys that look through a game.
            Input::Command(Command::Navigate(_)) => return,
            Input::Command(command) => apply(command),
        };
    }

    pub(super) fn update(&mut self, action: DraftAction, cx: &mut Context) {
        match action {
            DraftAction::Open | DraftAction::Correct(..) => {}
            DraftAction::TakeUp(index) => self.change(|draft| draft.take_up(index)),
            DraftAction::StepOn => self.change(SolutionDraft::step_on),
            DraftAction::StepBack => self.change(SolutionDraft::step_back),
            DraftAction::AnotherLine => self.change(SolutionDraft::begin_another),
            DraftAction::Caption(caption) => self.caption = caption,
            DraftAction::Save => self.save(cx),
            DraftAction::Added(notice) => self.leave(Some(notice), cx),
            DraftAction::Cancel => self.cancel(cx),
        }
    }

    fn open(start: Position, following: Vec<Move>, source: DraftSource, cx: &mut Context) {
        if start.count_legal_moves() == 0 {
            cx.send(Action::CloseSheet);
            return cx.say(Announcement::refusal(PageNotice::NothingToSolve));
        }
        let draft = SolutionDraft::new(start, following.into_iter());
        cx.enter(Screen::Draft(DraftScreen::of(draft, source)));
        // It offers the sets to add it to.
        cx.ask(SetsEffect::Load);
    }

    fn of(draft: SolutionDraft, source: DraftSource) -> DraftScreen {
        let (message, offered) = (line_so_far(&draft), draft.solutions());
        DraftScreen { draft: draft.into(), caption: String::new(), message, source, offered }
    }

    fn change(&mut self, change: impl FnOnce(&mut SolutionDraft)) {
        change(&mut self.draft);
        self.message = line_so_far(&self.draft);
    }
}

fn line_so_far(draft: &SolutionDraft) -> Announcement {
    Announcement::note(match draft.line().split_last() {
        None => PageNotice::PlaySolution(draft.start().turn()),
        Some((&last, before)) => {
            let position =
                before.iter().fold(draft.start(), |position, &played| position.after(played));
            PageNotice::SolutionSoFar(position.into(), last)
        }
    })
}
