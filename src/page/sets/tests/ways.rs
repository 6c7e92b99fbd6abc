//! The ways from a set's sheet, and back to it.

use super::*;
use crate::page::draft::DraftAction;
use crate::page::editor::EditorAction;
use crate::page::sets::SetDetour;
use crate::page::solving::SolvingAction;

#[test]
fn a_trial_leaves_nothing_behind_and_every_way_out_leads_to_the_set() {
    for way_out in [Action::Back, Action::Leave(None), Action::Solving(SolvingAction::Next)] {
        let mut tab = Tab::new();
        tab.call_learner("Mia").create_set(set("Rooks", "Ra7 Rb7"));
        let (rooks, backup) = (tab.set_on_show().set.clone(), tab.backup());
        tab.send(SetsAction::Try(rooks.clone())).run_engine();
        let mut tab = tab.say("hint").send(Action::Solving(SolvingAction::Next)).reloaded();
        tab.run_engine();
        tab.say("hint").solve().send(way_out);
        assert!(tab.page.shows_table() && tab.set_on_show().set == rooks);
        assert_eq!(tab.backup(), backup);
    }
}

#[test]
fn an_editor_that_is_opened_for_a_set_leads_to_it_also_after_reloads() {
    let mut tab = Tab::new();
    tab.create_set(set("Rooks", "Ra7"));
    tab.set_up(LADDER).send(Action::Show(SheetName::NewSet));
    tab.send(Action::Editor(EditorAction::Open));
    assert_eq!(tab.send(Action::Back).sheet(), Some(SheetName::NewSet));
    let mut tab = tab.send(Action::Editor(EditorAction::Open)).reloaded();
    let mut tab = tab.wait(1).draft(DraftAction::Open).say("Rb7").reloaded();
    let mut tab = tab.draft(DraftAction::Save).reloaded();
    let shown = tab.send(Action::Editor(EditorAction::Cancel)).sheet();
    assert_eq!(tab.outlines(), ["Exercises: Rb7", "Rooks: Ra7"]);
    assert_eq!(shown, Some(SheetName::EditSet(tab.sets()[0].id())));
}

#[test]
fn back_takes_the_step_that_a_teachers_sheet_shows() {
    let mut tab = Tab::new();
    let id = tab.create_set(set("Rooks", "Ra7"));
    for deeper in [SetsAction::Edit, SetsAction::Detour(SetDetour::Worksheet)] {
        assert_eq!(tab.send(deeper).depth(), 3);
        assert_eq!(tab.send(Action::Back).set_on_show().detour, None);
    }
    for name in [SheetName::Results(id), SheetName::NewSet] {
        assert_eq!(tab.send(Action::Back).sheet(), Some(SheetName::OwnSets));
        assert_eq!(tab.send(Action::Show(name)).depth(), 2);
    }
    assert_eq!(tab.send(Action::Back).send(Action::Back).depth(), 0);
}

#[test]
fn back_leads_a_pupil_from_practice_to_their_card() {
    let mut tab = Tab::new();
    let rooks = tab.receive(&set("Rooks", "Ra7")).page.learning.homework[0].set.clone();
    tab.send(SetsAction::Solve(rooks.clone())).send(Action::Back);
    assert_eq!(tab.sheet(), Some(SheetName::Homework(rooks.id())));
}
