use crate::page::test_tab::*;

#[test]
fn a_game_is_saved_from_its_first_move_in_one_record() {
    let mut tab = Tab::new();
    assert_eq!(tab.say("flip, e2e5").saved_games(), 0);
    assert_eq!(tab.say("e4, e5, undo").saved_games(), 1);
    assert_eq!(tab.say("new, d4").saved_games(), 2);
}

#[test]
fn looking_on_writes_nothing() {
    let (_, mut second, storage) = two_tabs("e4, e5");
    let before = storage.texts.borrow().clone();
    second.say("accept, redo, e2e5, at e4").click("g1 g1");
    assert_eq!(*storage.texts.borrow(), before);
}

#[test]
fn tabs_follow_each_other() {
    let (mut first, mut second, _) = two_tabs("e4");
    second.say("e5");
    first.catch_up().hears("another tab").say("Nf3");
    assert_eq!((second.catch_up().moves().as_str(), second.saved_games()), ("1. e4 e5 2. Nf3", 1));
}

#[test]
fn tabs_that_miss_each_other_keep_both_games() {
    let (mut first, mut second, _) = two_tabs("e4");
    first.say("e5");
    assert_eq!(second.say("c5").hears("separate game").saved_games(), 2);
    assert_eq!(first.catch_up().moves(), "1. e4 e5");
}

#[test]
fn unsaved_moves_are_not_replaced_by_another_tabs() {
    let (mut first, mut second, storage) = two_tabs("e4");
    storage.is_full.set(true);
    assert!(first.say("e5").page.storage.has_unsaved);
    storage.is_full.set(false);
    second.say("c5");
    first.catch_up().send(Action::Tick);
    assert_eq!((first.moves().as_str(), first.saved_games()), ("1. e4 e5", 2));
}

#[test]
fn a_link_continues_its_saved_game_and_never_sets_it_back() {
    let (mut ours, mut theirs) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    let first = ours.say("e4").link();
    let second = theirs.open(&first).say("c5").link();
    ours.open(&second).open(&first).hears("from earlier");
    assert_eq!((ours.moves().as_str(), ours.saved_games()), ("1. e4 c5", 1));
}

#[test]
fn the_answer_to_a_link_is_kept_beside_a_game_that_went_on_here() {
    let (mut ours, mut theirs) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    let link = theirs.open(&ours.say("e4").link()).say("c5").link();
    assert_eq!(ours.say("both, e6").open(&link).saved_games(), 2);
}

#[test]
fn a_deleted_game_leaves_the_board() {
    let mut tab = Tab::new();
    let key = tab.say("e4").entries()[0].key.clone();
    tab.delete(&key);
    assert_eq!((tab.moves().as_str(), tab.saved_games()), ("", 0));
}

#[test]
fn a_running_clock_writes_only_itself_and_comes_back_paused() {
    let (mut first, _, storage) = two_tabs("new 5, e4");
    let records = || first_record(&storage);
    let before = records();
    first.wait(40).send(Action::Tick);
    assert_eq!(records(), before);
    Tab::on(&storage, 3).hears("The clock is paused").say("clock").hears("Black 4:20");
}

fn first_record(storage: &MemoryStore) -> Option<String> {
    storage.get(storage.keys().iter().find(|key| key.contains(":game:"))?)
}

#[test]
fn a_second_tab_neither_stops_the_clock_nor_quarrels_over_the_flag() {
    let (mut first, mut second, storage) = two_tabs("new 1, e4");
    first.wait(30).send(Action::Tick);
    let before = storage.texts.borrow().clone();
    second.wait(30).catch_up().say("accept, resume, clock").hears("Black 0:30.");
    assert_eq!(*storage.texts.borrow(), before);
    first.catch_up().wait(30).send(Action::Tick).hears("ran out of time");
    second.wait(31).send(Action::Tick).hears("ran out of time").catch_up();
    assert_eq!(first.catch_up().saved_games(), 1);
}

#[test]
fn a_game_that_is_left_unsaved_is_listed_and_written_once_there_is_room() {
    let (mut tab, _, storage) = two_tabs("e4");
    let key = tab.key();
    storage.is_full.set(true);
    assert!(tab.say("e5, new, d4").page.storage.has_unsaved);
    assert_eq!((tab.open_saved(&key).moves().as_str(), tab.saved_games()), ("1. e4 e5", 2));
    storage.is_full.set(false);
    assert!(!tab.send(Action::Tick).page.storage.has_unsaved);
    let later = Tab::on(&storage, 3);
    assert_eq!((later.moves().as_str(), later.saved_games()), ("1. e4 e5", 2));
}
