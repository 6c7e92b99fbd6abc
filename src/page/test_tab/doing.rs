//! What a player does in a tab.

use super::{Tab, at};
use crate::game::Plain;
use crate::page::games::{GamesAction, GamesNews, GamesSheet};
use crate::page::import::ImportAction;
use crate::page::learn::LearnAction;
use crate::page::library::{BinKey, BroughtBack, RecordKey, Restored};
use crate::page::new_game::NewGameForm;
use crate::page::share::ShareAction;
use crate::page::{Action, Gesture, Input, Sheet, SheetName};
use crate::play::Export;
use crate::record::link;

impl Tab {
    /// Types lines, which are set apart by commas.
    pub fn say(&mut self, lines: &str) -> &mut Tab {
        self.send_all(lines.split(", ").map(|line| Action::Input(Input::Typed(line.to_owned()))));
        self
    }

    pub fn click(&mut self, squares: &str) -> &mut Tab {
        self.send_all(squares.split(' ').map(|name| Gesture::Touch(at(name))));
        self
    }

    /// Fills in the New game form as it stands open, and starts the game.
    pub fn start(&mut self, fill: impl FnOnce(&mut NewGameForm)) -> &mut Tab {
        let mut form = NewGameForm::clone(&self.page.last_choices);
        fill(&mut form);
        self.send(Action::StartGame(form.into()))
    }

    pub fn open(&mut self, link: &str) -> &mut Tab {
        self.send(Action::Link(link::read(link).into()))
    }

    pub fn set_up(&mut self, fen: &str) -> &mut Tab {
        self.open(&format!("#fen={fen}"))
    }

    pub fn import(&mut self, file: impl AsRef<[u8]>) -> &mut Tab {
        self.send(Action::Import(ImportAction::Read(Ok(file.as_ref().into()))))
    }

    pub fn link(&mut self) -> String {
        self.export(Export::CopyLink)
    }

    pub fn export(&mut self, export: Export) -> String {
        self.send(Action::Share(ShareAction::Export(export))).exported.take().unwrap()
    }

    pub fn call_learner(&mut self, name: &str) -> &mut Tab {
        self.send(Action::Learn(LearnAction::Choose(Plain::new(name))))
    }

    pub fn restore(&mut self, file: impl AsRef<[u8]>) -> Restored {
        match self.in_my_games(GamesAction::Restore(file.as_ref().into())).news {
            Some(GamesNews::Restored(restored)) => restored,
            other => panic!("{other:?}"),
        }
    }

    pub fn open_saved(&mut self, key: &RecordKey) -> &mut Tab {
        self.send(Action::Games(GamesAction::Open(key.clone())))
    }

    pub fn delete(&mut self, key: &RecordKey) -> BinKey {
        let row = self.entries().iter().position(|entry| entry.key == *key).unwrap();
        self.in_my_games(GamesAction::DeleteOrUndo(row)).deletions[&row].key
    }

    pub fn bring_back(&mut self, key: BinKey) -> Option<BroughtBack> {
        match self.in_my_games(GamesAction::BringBack(key)).news {
            Some(GamesNews::BroughtBack(outcome)) => outcome,
            other => panic!("{other:?}"),
        }
    }

    /// Gives the sheet as it was before it closed again.
    fn in_my_games(&mut self, action: GamesAction) -> GamesSheet {
        self.send(Action::Show(SheetName::Games)).send(Action::Games(action));
        let Some(Sheet::Games(sheet)) = self.page.sheet.take() else { panic!("it has closed") };
        self.send(Action::CloseSheet);
        sheet
    }
}
