//! A teacher's sets, driven by the actions that their sheets send.

mod editing;
mod frozen;
mod keeping;
mod making;
mod migration;
mod ways;

use super::{SetSheet, SetsAction};
use crate::learn::{Exercise, ExerciseSet, SetChange, SetId};
use crate::page::library::Removed;
use crate::page::test_tab::*;
use crate::record::exercises;

const LADDER: &str = "8/7k/R7/1R6/8/8/8/4K3 w - - 0 1";

impl Tab {
    /// As My exercises lists them.
    pub fn sets(&mut self) -> Vec<ExerciseSet> {
        let listed = &self.send(Action::Show(SheetName::OwnSets)).page.teaching.sets;
        listed.iter().map(|own| ExerciseSet::clone(&own.set)).collect()
    }

    pub fn create_set(&mut self, set: ExerciseSet) -> SetId {
        self.send(SetsAction::Create(set)).set_on_show().set.id()
    }

    pub fn change_set(&mut self, id: SetId, change: SetChange) -> &mut Tab {
        self.send(SetsAction::Change(id, change))
    }

    pub fn show_set(&mut self, set: &ExerciseSet) -> &mut Tab {
        self.send(SetsAction::Show(SetSheet::of(set.clone().into())))
    }

    pub fn set_on_show(&self) -> &SetSheet {
        let Some(Sheet::Set(sheet)) = &self.page.sheet else { panic!("no set") };
        sheet
    }

    /// Each as its title and its first moves: "Rooks: Rb7 Ra7".
    fn outlines(&mut self) -> Vec<String> {
        let first_move =
            |one: &Exercise| english().san(&one.start, one.solutions[0][0]).replace('+', "");
        let outline = |set: ExerciseSet| {
            format!(
                "{}: {}",
                set.title,
                Vec::from_iter(set.exercises.iter().map(first_move)).join(" ")
            )
        };
        self.sets().into_iter().map(outline).collect()
    }

    fn in_bin(&self) -> Vec<Removed> {
        self.library.removed().into_iter().map(|entry| entry.what).collect()
    }

    fn bring_back_latest(&mut self) -> &mut Tab {
        self.bring_back(self.library.removed()[0].key);
        self
    }
}

/// One exercise for each first move, from the same position.
fn set(title: &str, moves: &str) -> ExerciseSet {
    let entry = |san| format!("[Event \"{title}\"]\n[FEN \"{LADDER}\"]\n1. {san} *\n\n");
    exercises::read(&moves.split(' ').map(entry).collect::<String>()).0
}

fn exercise(san: &str) -> Exercise {
    set("", san).exercises.remove(0)
}

fn add(san: &str) -> SetChange {
    SetChange::Add(vec![exercise(san)])
}
