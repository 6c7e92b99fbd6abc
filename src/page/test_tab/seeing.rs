//! What is there to be seen in a tab. None of it changes anything.

use std::sync::Arc;

use super::{Tab, english};
use crate::coach::PlayedLine;
use crate::game::Game;
use crate::notation::fen;
use crate::page::SheetName;
use crate::page::library::{ListedGame, RecordKey};
use crate::page::table::Prompt;
use crate::record::link;
use crate::text;

impl Tab {
    #[track_caller]
    pub fn hears(&mut self, words: &str) -> &mut Tab {
        let text = self.message();
        assert!(text.contains(words), "{text:?}");
        self
    }

    pub fn message(&self) -> String {
        self.page.message().text(self.page.language())
    }

    pub fn game(&self) -> &Arc<Game> {
        self.page.table.game()
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.page.table.prompt(self.page.imported.after(self.game()).is_some())
    }

    pub fn sheet(&self) -> Option<SheetName> {
        self.page.sheet.as_ref().map(|sheet| sheet.name().unwrap())
    }

    pub fn moves(&self) -> String {
        let line = PlayedLine::of(self.game().history());
        self.page.language().line(&line.start, &line.moves)
    }

    pub fn fen(&self) -> String {
        fen::write(self.page.table.arbiter.shown_position())
    }

    pub fn pgn(&self) -> String {
        text::annotated_pgn(self.page.language(), self.game())
    }

    /// As in the QR code for another device.
    pub fn own_link(&self) -> String {
        link::write(&self.library.copy_of(self.game()), link::Audience::Oneself, self.now).unwrap()
    }

    pub fn backup(&self) -> String {
        self.library.backup(self.now)
    }

    pub fn key(&self) -> RecordKey {
        self.library.open_key().unwrap()
    }

    pub fn entries(&self) -> Vec<ListedGame> {
        self.library.saved_games.entries()
    }

    pub fn saved_games(&self) -> usize {
        self.entries().len()
    }

    /// All that My games says.
    pub fn listing(&self) -> String {
        let row = |entry: ListedGame| {
            let contrast = entry.contrast.map(|contrast| text::contrast(english(), &contrast));
            format!(
                "{} {}\n",
                entry.summary.unwrap().facts(english()),
                contrast.unwrap_or_default()
            )
        };
        self.entries().into_iter().map(row).collect()
    }
}
