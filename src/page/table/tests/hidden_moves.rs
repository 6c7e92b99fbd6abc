use crate::game::TreePath;
use crate::page::test_tab::*;
use crate::play::Navigation;

fn lesson(storage: &MemoryStore) -> Tab {
    let mut tab = Tab::on(storage, 1);
    tab.import("1. f3 e5 2. g4 Qh4# 0-1").say("hide, next");
    tab
}

#[test]
fn no_jump_leads_past_the_moves_that_have_been_shown() {
    let mut tab = lesson(&MemoryStore::default());
    let [last, above] = [Navigation::Last, Navigation::Above].map(Command::Navigate);
    assert_eq!(tab.send(last.clone()).hears("hidden").page.table.path(), TreePath::main(1));
    let guess = tab.say("c5").page.table.path();
    assert_eq!(tab.send(above).page.table.path(), guess);
    assert_eq!(tab.say("e4").send(last.clone()).page.table.path(), TreePath::main(1));
    assert!(!tab.page.table.player(Color::Black).has_won);
    assert_eq!(tab.say("show").send(last).page.table.path(), TreePath::main(4));
    assert!(tab.page.table.player(Color::Black).has_won);
}

#[test]
fn a_reload_and_a_new_tab_hide_the_same_moves_of_the_same_game() {
    let storage = MemoryStore::default();
    let mut first = lesson(&storage);
    for mut tab in [first.say("c5, out").reloaded(), Tab::on(&storage, 2)] {
        assert!(tab.hears("pawn to f3").page.table.hides_future());
        assert_eq!(tab.page.table.path(), TreePath::main(1));
    }
    first.say("new, e4");
    assert!(!Tab::on(&storage, 3).page.table.hides_future());
}
