//! The screen on which a teacher plays an exercise's solution.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::editor::EditorScreen;
use super::sets::SetsEffect;
use super::{Action, Announcement, Context, FeatureEffect, Gesture, Input, Screen, ScreenPlace};
use crate::learn::ExerciseSet;
use crate::play::{Arbiter, Command, Editor, PageNotice, SolutionDraft};
use crate::record::RecordError;
use crate::rules::{Move, Position, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct DraftScreen {
    pub draft: Box<SolutionDraft>,
    pub caption: String,
    pub message: Announcement,
    /// What the editor had, if the teacher came from there and goes back there.
    editor: Option<Setup>,
}

#[derive(Clone, Debug)]
pub enum DraftAction {
    /// From the editor if that is open, and else from the game.
    Open,
    StepOn,
    StepBack,
    AnotherLine,
    Caption(String),
    /// To My exercises.
    Add,
    Added(Result<PageNotice, RecordError>),
    Cancel,
}

impl DraftScreen {
    pub(super) fn open_from_editor(editor: Editor, cx: &mut Context) {
        match editor.position() {
            Ok(start) => DraftScreen::open(start, Vec::new(), Some(editor.setup()), cx),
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
        DraftScreen::open(start, following.map(|ply| ply.played).collect(), None, cx);
    }

    pub(super) fn resume(
        start: Setup,
        editor: Option<Setup>,
        caption: String,
        set: Option<Rc<ExerciseSet>>,
    ) -> Option<DraftScreen> {
        let draft = match set.as_ref().and_then(|set| set.exercises.first()) {
            Some(exercise) => SolutionDraft::resume(exercise),
            None => SolutionDraft::new(start.validate().ok()?, std::iter::empty()),
        };
        Some(DraftScreen { caption, ..DraftScreen::of(draft, editor) })
    }

    pub(super) fn place(&self) -> (Option<ScreenPlace>, Option<Rc<ExerciseSet>>) {
        let place = ScreenPlace::Draft {
            start: *self.draft.start().setup(),
            editor: self.editor,
            caption: self.caption.clone(),
        };
        (Some(place), self.as_set("").map(Rc::new))
    }

    pub(super) fn came_from_editor(&self) -> bool {
        self.editor.is_some()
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
            Input::Command(Command::Step(_)) => return,
            Input::Command(command) => apply(command),
        };
    }

    pub(super) fn update(&mut self, action: DraftAction, cx: &mut Context) {
        match action {
            DraftAction::Open => {}
            DraftAction::StepOn => self.change(SolutionDraft::step_on),
            DraftAction::StepBack => self.change(SolutionDraft::step_back),
            DraftAction::AnotherLine => self.change(SolutionDraft::begin_another),
            DraftAction::Caption(caption) => self.caption = caption,
            DraftAction::Add => {
                let adding = self.as_set(&self.caption).map(SetsEffect::AddDrafted);
                adding.into_iter().for_each(|effect| cx.ask(FeatureEffect::Sets(effect)));
            }
            DraftAction::Added(Ok(notice)) => self.leave(Some(notice), cx),
            DraftAction::Added(Err(cause)) => {
                self.message = Announcement::refusal(PageNotice::OwnSetUnreadable(cause))
            }
            DraftAction::Cancel => self.leave(None, cx),
        }
    }

    fn open(start: Position, following: Vec<Move>, editor: Option<Setup>, cx: &mut Context) {
        if start.count_legal_moves() == 0 {
            cx.send(Action::CloseSheet);
            return cx.say(Announcement::refusal(PageNotice::NothingToSolve));
        }
        cx.enter(Screen::Draft(DraftScreen::of(
            SolutionDraft::new(start, following.into_iter()),
            editor,
        )));
    }

    fn of(draft: SolutionDraft, editor: Option<Setup>) -> DraftScreen {
        DraftScreen {
            message: line_so_far(&draft),
            draft: draft.into(),
            caption: String::new(),
            editor,
        }
    }

    fn change(&mut self, change: fn(&mut SolutionDraft)) {
        change(&mut self.draft);
        self.message = line_so_far(&self.draft);
    }

    fn as_set(&self, caption: &str) -> Option<ExerciseSet> {
        Some(ExerciseSet {
            exercises: vec![self.draft.exercise(caption)?],
            ..ExerciseSet::default()
        })
    }

    /// Goes back to where the position came from.
    fn leave(&self, notice: Option<PageNotice>, cx: &mut Context) {
        let Some(setup) = self.editor else { return cx.send(Action::Leave(notice)) };
        cx.enter(Screen::Editor(EditorScreen::resume(setup, cx)));
        notice.into_iter().for_each(|notice| cx.say(Announcement::note(notice)));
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
