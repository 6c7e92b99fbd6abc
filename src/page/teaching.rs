//! Making a problem of the position in the editor, or of the one on show.

use std::time::Duration;

use super::{Announcement, Editing, Page, PageNotice, ProblemDraft, SetChanged};
use crate::play::{Command, Editor, Tone};
use crate::record::RecordError;
use crate::rules::{Color, Move, Position};
use crate::text::{Language, say};

#[derive(Clone, Debug)]
pub enum TeachAction {
    /// Begins a problem from the editor if that is open, and else from the game.
    Compose,
    /// A move of the solution, or the piece for a promotion.
    Play(Command),
    StepOn,
    StepBack,
    AnotherLine,
    Cancel,
    Added(Result<SetChanged, RecordError>),
}

#[derive(Clone, Debug)]
pub enum TeachNotice {
    PlaySolution(Color),
    Line(Position, Vec<Move>),
    NothingToSolve,
    Added(SetChanged),
    NotSaved(RecordError),
}

impl Page {
    pub(super) fn teach(&mut self, action: TeachAction, now: Duration) -> Option<Announcement> {
        let Some(editing) = &mut self.editing else {
            return matches!(action, TeachAction::Compose).then(|| self.compose_from_game(now))?;
        };
        match (action, &mut editing.draft) {
            (TeachAction::Compose, _) => {
                self.sheet = None;
                editing.compose();
                return None;
            }
            (_, None) => return None,
            (TeachAction::Play(Command::Move(line)), _) if line.trim().is_empty() => return None,
            (TeachAction::Play(command), Some(draft)) => {
                let typed = if let Command::Move(line) = &command {
                    Some(line.as_str().into())
                } else {
                    None
                };
                editing.message = draft.apply(command, self.language.alphabet()).into();
                editing.message.refused_line =
                    typed.filter(|_| editing.message.tone() == Tone::Refusal);
                return None;
            }
            (TeachAction::StepOn, Some(draft)) => draft.step_on(),
            (TeachAction::StepBack, Some(draft)) => draft.step_back(),
            (TeachAction::AnotherLine, Some(draft)) => draft.begin_another(),
            (TeachAction::Cancel, _) => return self.stop_composing(None),
            (TeachAction::Added(Ok(changed)), _) => {
                return self.stop_composing(Some(TeachNotice::Added(changed)));
            }
            (TeachAction::Added(Err(cause)), _) => {
                editing.message = Announcement::refusal(TeachNotice::NotSaved(cause).into());
                return None;
            }
        }
        editing.tell_line();
        None
    }

    /// The moves that follow are offered as the solution. After a mate, that is the mate itself.
    fn compose_from_game(&mut self, now: Duration) -> Option<Announcement> {
        let (game, mut path) = (self.game().clone(), self.path());
        if self.arbiter.shown_position().count_legal_moves() == 0 {
            path = path.previous();
        }
        let start = *game.history().line_to(&path)?.last_position();
        if start.count_legal_moves() == 0 {
            self.sheet = None;
            return Some(Announcement::refusal(TeachNotice::NothingToSolve.into()));
        }
        let following = game.history().line(&path.forks)?.iter().skip(path.plies);
        let mut editing = Editing::new(Editor::new(&start), self.hand);
        editing.draft = Some(ProblemDraft::new(start, following.map(|ply| ply.played)));
        editing.is_from_game = true;
        editing.tell_line();
        self.clear();
        self.editing = Some(editing);
        self.pause(now)
    }

    /// Goes back to where the position came from.
    fn stop_composing(&mut self, news: Option<TeachNotice>) -> Option<Announcement> {
        let news = news.map(|news| Announcement::note(news.into()));
        let Some(editing) = self.editing.take().filter(|editing| !editing.is_from_game) else {
            return news;
        };
        let fresh = Editing::new(editing.editor, self.hand);
        self.editing = Some(Editing { message: news.unwrap_or(fresh.message.clone()), ..fresh });
        None
    }
}

impl Editing {
    fn compose(&mut self) {
        match self.editor.position() {
            Err(refusal) => self.message = refusal.into(),
            Ok(start) if start.count_legal_moves() == 0 => {
                self.message = Announcement::refusal(TeachNotice::NothingToSolve.into());
            }
            Ok(start) => {
                self.draft = Some(ProblemDraft::new(start, std::iter::empty()));
                self.tell_line();
            }
        }
    }

    fn tell_line(&mut self) {
        let Some(draft) = &self.draft else { return };
        let notice = match draft.line() {
            line if line.is_empty() => TeachNotice::PlaySolution(draft.start().turn()),
            line => TeachNotice::Line(draft.start(), line),
        };
        self.message = Announcement::note(notice.into());
    }
}

impl From<TeachNotice> for PageNotice {
    fn from(notice: TeachNotice) -> PageNotice {
        PageNotice::Teaching(notice.into())
    }
}

impl TeachNotice {
    pub fn text(&self, language: &Language) -> String {
        match self {
            TeachNotice::PlaySolution(side) => say!(language, "compose-play", side = *side),
            TeachNotice::Line(start, moves) => {
                let (before, last) = moves.split_at(moves.len().saturating_sub(1));
                let position =
                    before.iter().fold(*start, |position, &played| position.after(played));
                say!(language, "compose-line", move = language.line(&position, last))
            }
            TeachNotice::NothingToSolve => say!(language, "compose-no-move"),
            TeachNotice::Added(SetChanged { added: 0, recaptioned: 0, .. }) => {
                say!(language, "own-set-there-already")
            }
            TeachNotice::Added(SetChanged { added: 0, .. }) => {
                say!(language, "own-set-new-caption")
            }
            TeachNotice::Added(changed) => say!(language, "own-set-added", count = changed.total),
            TeachNotice::NotSaved(RecordError::NewerVersion) => say!(language, "own-set-newer"),
            TeachNotice::NotSaved(_) => say!(language, "own-set-damaged"),
        }
    }
}
