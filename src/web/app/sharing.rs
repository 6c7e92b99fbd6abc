//! Games coming in from storage, links and imports, and going out again.

use super::App;
use crate::game::Game;
use crate::play::{Command, Query, Reply};
use crate::record::link::{self, Linked};
use crate::record::pgn::ReadGame;
use crate::record::saved;
use crate::text::{self, page};
use crate::web::action::{Action, Dialog, Export};
use crate::web::keeper::{Arrival, Keeper};
use crate::web::platform::{address, clipboard, files, time};
use crate::web::shelf::Key;

impl App {
    pub(super) fn open_saved(&mut self, key: Key) -> Option<Reply> {
        self.leave_dialogs();
        self.save(self.clock_is_running());
        let reply = match self.keeper.take_up(key)? {
            Ok(game) => self.table.open(game),
            Err(error) => Reply::refusal(page::unreadable_record(error).to_owned()),
        };
        // Opening is no change: writing now would disturb another tab that has this game.
        self.saved_changes = self.table.changes;
        Some(reply)
    }

    pub(super) fn open_link(&mut self, text: &str) -> Reply {
        self.leave_dialogs();
        match link::read(text) {
            Ok(Linked::Position(position)) => self.table.set_up(position),
            Ok(Linked::Game(game)) => self.open_linked_game(*game),
            Err(error) => Reply::refusal(text::link_error(error)),
        }
    }

    pub(super) fn open_imported(
        &mut self,
        record: &str,
        skipped_variations: bool,
    ) -> Option<Reply> {
        self.leave_dialogs();
        Some(
            self.table
                .import(ReadGame { game: saved::read(record).ok()?.game, skipped_variations }),
        )
    }

    /// If the deleted game is the open one, it leaves the board too, or it would be saved again.
    pub(super) fn forget(&mut self, key: &Key) -> Option<Reply> {
        self.keeper
            .holds(key)
            .then(|| self.table.apply(Command::NewGame(Default::default()), time::now()))
    }

    pub(super) fn follow_other_tab(&mut self, name: String) -> Option<Reply> {
        Key::parse(name).filter(|key| self.keeper.holds(key))?;
        let Some(game) = self.keeper.successor() else {
            self.save(self.keeper.is_overwritten());
            return None;
        };
        // Moves that could not be saved exist only here, so they must not be replaced.
        if self.keeper.is_failing {
            self.keeper.let_go();
            return None;
        }
        let reply = self.table.follow(game);
        self.saved_changes = self.table.changes;
        Some(Reply::note(page::FOLLOWED.to_owned()).and(&reply?.text))
    }

    pub(super) fn export(&mut self, export: Export) {
        self.dialog = None;
        let (game, now) = (self.table.game(), time::now());
        let (contents, done) = match export {
            Export::DownloadPgn => {
                return files::download(&page::summary(game).0, "pgn", &self.table.pgn());
            }
            Export::CopyLink => {
                (format!("{}#{}", address::base(), link::write(game, now)), page::LINK_COPIED)
            }
            Export::CopyPgn => (self.table.pgn(), page::PGN_COPIED),
            Export::CopyFen => {
                (self.table.apply(Command::Ask(Query::Fen), now).text, page::FEN_COPIED)
            }
        };
        let dispatch = self.dispatch.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let is_copied = clipboard::copy(&contents).await;
            dispatch.emit(if is_copied {
                Action::Copied(done)
            } else {
                Action::Show(Some(Dialog::CopyByHand(contents)))
            });
        });
    }

    fn open_linked_game(&mut self, game: Game) -> Reply {
        match Keeper::place_of(&game) {
            Arrival::Behind(key) => {
                let reply = self.open_saved(key).unwrap_or_default();
                let is_level = self.table.shown_plies() == game.history().plies().len();
                if is_level {
                    reply
                } else {
                    Reply::note(page::LINK_IS_BEHIND.to_owned()).and(&reply.text)
                }
            }
            Arrival::Continues(key) => {
                self.keeper.take_up(key);
                self.table.open(game)
            }
            Arrival::Diverges => {
                self.keeper.let_go();
                self.table.open(game).and(page::LINK_DIVERGES)
            }
            Arrival::New => {
                self.keeper.let_go();
                self.table.open(game)
            }
        }
    }
}
