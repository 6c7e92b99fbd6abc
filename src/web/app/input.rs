//! Turns what the player did into commands for the table or the editor.

use super::App;
use crate::play::{Command, Edit, Editor, Reply, Request, Start};
use crate::text::page;
use crate::web::action::{Dialog, Export, Gesture, Step};
use crate::web::components::settle_entry;
use crate::web::platform::time;

impl App {
    pub(super) fn command(&mut self, command: Command) -> Reply {
        self.leave_dialogs();
        self.table.apply(command, time::now())
    }

    pub(super) fn enter(&mut self, line: &str) -> Option<Reply> {
        let mut reply = self.table.enter(line, time::now());
        settle_entry(reply.is_refusal());
        match reply.request.take() {
            None => return Some(reply),
            Some(Request::Quit) => return Some(Reply::note(page::QUIT.to_owned())),
            Some(Request::Save { .. }) => self.export(Export::DownloadPgn),
            Some(Request::Link) => self.export(Export::CopyLink),
            Some(Request::Load { .. }) => self.dialog = Some(Dialog::Import(None)),
        }
        None
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) -> Option<Reply> {
        let (edit, command) = match gesture {
            Gesture::Touch(square) => (Edit::Touch(square), Command::Touch(square)),
            Gesture::Lift(square) => (Edit::Lift(square), Command::Lift(square)),
            Gesture::Drop(target) => {
                (Edit::Drop(target), target.map_or(Command::Cancel, Command::Drop))
            }
            Gesture::Cancel => (Edit::PutBack, Command::Cancel),
        };
        if let Some(editor) = &mut self.editor {
            return Some(editor.apply(edit));
        }
        let is_idle =
            matches!(command, Command::Cancel) && self.table.board_view().selected.is_none();
        (!is_idle).then(|| self.command(command))
    }

    pub(super) fn step(&mut self, step: Step) -> Option<Reply> {
        let (shown, played) = (self.table.shown_plies(), self.table.game().history().plies().len());
        let target = match step {
            Step::First => 0,
            Step::Previous => shown.saturating_sub(1),
            Step::Next => played.min(shown + 1),
            Step::Last => played,
        };
        (target != shown && self.editor.is_none()).then(|| self.command(Command::View(target)))
    }

    /// A running clock is paused: its game is out of sight for now.
    pub(super) fn start_editing(&mut self) -> Reply {
        self.command(Command::Pause);
        self.editor = Some(Editor::new(self.table.shown_position()));
        Reply::note(page::EDITOR_HELP.to_owned())
    }

    pub(super) fn stop_editing(&mut self, play: bool) -> Option<Reply> {
        Some(match self.editor?.position() {
            _ if !play => self.command(Command::View(usize::MAX)),
            Ok(position) => self
                .command(Command::NewGame(self.table.same_players(Start::From(position)).into())),
            Err(refusal) => refusal,
        })
    }

    pub(super) fn leave_dialogs(&mut self) {
        (self.dialog, self.editor) = (None, None);
    }
}
