use super::*;

fn two_tabs(lines: &str) -> (Tab, Tab, Memory) {
    let storage = Memory::default();
    let mut first = Tab::on(&storage, 1);
    first.say(lines);
    (first, Tab::on(&storage, 2), storage)
}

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
    assert!(first.say("e5").page.is_unsaved);
    storage.is_full.set(false);
    second.say("c5");
    assert_eq!((first.catch_up().moves().as_str(), first.saved_games()), ("1. e4 e5", 2));
}

#[test]
fn a_link_continues_its_saved_game_and_never_sets_it_back() {
    let (mut ours, mut theirs) = (Tab::new(), Tab::on(&Memory::default(), 2));
    let first = ours.say("e4").link();
    let second = theirs.open(&first).say("c5").link();
    ours.open(&second).open(&first).hears("from earlier");
    assert_eq!((ours.moves().as_str(), ours.saved_games()), ("1. e4 c5", 1));
}

#[test]
fn a_link_that_went_another_way_is_kept_beside_the_game() {
    let mut tab = Tab::new();
    let link = tab.say("e4, c5").link();
    assert_eq!(tab.say("undo, e6").open(&link).hears("both are kept").saved_games(), 2);
}

#[test]
fn a_deleted_game_leaves_the_board() {
    let mut tab = Tab::new();
    let key = tab.say("e4").keeper.shelf.entries()[0].key.clone();
    tab.keeper.shelf.remove(&key);
    tab.choose(Choice::Deleted(key));
    assert_eq!((tab.moves().as_str(), tab.saved_games()), ("", 0));
}

#[test]
fn settings_come_back() {
    let storage = Memory::default();
    let before = Settings::load(&storage);
    let chosen = Settings { scheme: Scheme::ColorBlind, sound: false, ..before };
    chosen.store(before, &storage);
    assert_eq!(Settings::load(&storage), chosen);
}
