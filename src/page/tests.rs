//! What all screens share: the place, the browser's Back, and the two parts of the app.

use super::Features;
use super::draft::DraftAction;
use super::editor::EditorAction;
use super::sets::SetsAction;
use super::solving::tests::set;
use super::study::StudyAction;
use super::test_tab::*;
use crate::record::link;

fn first_part(storage: &MemoryStore) -> Tab {
    Tab::first_part(storage, MemoryStore::default(), 1, Duration::ZERO)
}

#[test]
fn back_closes_one_layer_at_a_time_and_leaves_the_game_alone() {
    let mut tab = Tab::new();
    tab.say("f3, e5, g4, Qh4, review").run_engine();
    let game = tab.say("prev").game().clone();
    tab.send(Action::Study(StudyAction::Analyse)).send(Action::Editor(EditorAction::Open));
    tab.send(Action::Draft(DraftAction::Open)).send(Action::Show(SheetName::Help));
    for depth in (0..5).rev() {
        assert_eq!(tab.send(Action::Back).depth(), depth);
    }
    assert!(tab.page.shows_table() && *tab.game() == game);
}

#[test]
fn a_reload_keeps_the_place_and_a_new_tab_opens_on_the_table() {
    let mut tab = Tab::new();
    let fen = tab.say("e4, e5, prev").send(Action::Show(SheetName::Share)).fen();
    let (reloaded, new) = (tab.reloaded(), Tab::on(&tab.storage, 2));
    assert_eq!((reloaded.sheet(), reloaded.fen()), (Some(SheetName::Share), fen));
    assert_eq!((new.sheet(), new.page.table.is_looking_back()), (None, false));
}

#[test]
fn a_place_that_cannot_be_read_is_forgotten() {
    let storage = MemoryStore::default();
    Tab::on(&storage, 1).say("e4");
    storage.set("arbiter:place", "%FF%FFnonsense").unwrap();
    assert_eq!(Tab::on(&storage, 2).say("e5").moves(), "1. e4 e5");
}

#[test]
fn the_guard_does_not_ask_again_after_a_reload() {
    let mut tab = Tab::new();
    tab.say("guard black, e4, e5, Nf3, Qh4").run_engine();
    let mut tab = tab.say("no").reloaded();
    tab.run_engine();
    assert_eq!(tab.page.table.player(Color::Black).question, None);
}

#[test]
fn the_table_plays_and_saves_before_the_features_have_come() {
    let storage = MemoryStore::default();
    let mut tab = first_part(&storage);
    assert_eq!(tab.click("e2 e4").say("e5").send(Action::Show(SheetName::Menu)).sheet(), None);
    assert_eq!(first_part(&storage).moves(), "1. e4 e5");
    assert_eq!(tab.fetch_features(Some(Features::all())).sheet(), Some(SheetName::Menu));
}

#[test]
fn features_that_cannot_be_fetched_are_missed_only_by_whoever_wants_one() {
    let mut tab = first_part(&MemoryStore::default());
    tab.say("e4").fetch_features(None).hears("pawn to e4");
    tab.send(Action::Show(SheetName::Menu)).fetch_features(None).hears("could not be");
    assert!(!tab.is_waiting() && tab.say("e5").moves() == "1. e4 e5");
}

#[test]
fn a_sheet_that_was_waited_for_does_not_open_over_a_game_that_has_gone_on() {
    let mut tab = first_part(&MemoryStore::default());
    tab.send(Action::Show(SheetName::Menu)).say("e4");
    assert_eq!(tab.fetch_features(Some(Features::all())).sheet(), None);
}

#[test]
fn a_failed_fetch_loses_neither_the_place_nor_a_sets_link() {
    let (storage, session) = (MemoryStore::default(), MemoryStore::default());
    let load = || Tab::first_part(&storage, session.clone(), 1, Duration::ZERO);
    load().fetch_features(Some(Features::all())).send(Action::Editor(EditorAction::Open));
    assert!(matches!(load().fetch_features(None).reloaded().page.screen, Screen::Editor(_)));

    let mut tab = first_part(&storage);
    tab.open(&link::write_set(&set()).unwrap()).fetch_features(None);
    assert_eq!(tab.reloaded().page.learning.homework[0].set, set());
}

#[test]
fn back_puts_the_promotion_picker_away_and_leads_from_a_set_to_its_sheet() {
    let mut tab = Tab::new();
    assert_eq!(tab.set_up("8/1P5p/7k/8/8/8/8/K7 w").click("b7 b8").depth(), 1);
    assert_eq!(tab.send(Action::Back).page.table.promoting(), None);
    assert_eq!(tab.send(Action::Sets(SetsAction::Solve(set()))).send(Action::Back).depth(), 1);
    assert!(matches!(tab.page.sheet, Some(Sheet::Set(_))));
}
