use super::*;
use crate::game::TreePath;
use crate::play::Step;
use crate::rules::Color;

fn lesson(storage: &MemoryStore) -> Tab {
    let mut tab = Tab::on(storage, 1);
    tab.import("1. f3 e5 2. g4 Qh4# 0-1").say("hide, next");
    tab
}

#[test]
fn no_jump_leads_past_the_moves_that_have_been_shown() {
    let mut tab = lesson(&MemoryStore::default());
    let [last, above] = [Step::Last, Step::Above].map(|step| Action::Command(Command::Step(step)));
    assert_eq!(tab.send(last.clone()).hears("hidden").page.path(), TreePath::main(1));
    let guess = tab.say("c5").page.path();
    assert_eq!(tab.send(above).page.path(), guess);
    assert_eq!(tab.say("e4").send(last.clone()).page.path(), TreePath::main(1));
    assert!(!tab.page.player(Color::Black).has_won);
    assert_eq!(tab.say("show").send(last).page.path(), TreePath::main(4));
    assert!(tab.page.player(Color::Black).has_won);
}

#[test]
fn a_reload_hides_the_same_moves_of_the_same_game() {
    let storage = MemoryStore::default();
    HiddenAfter::store(lesson(&storage).say("c5").page.hidden_after(), &storage);
    let (mut tab, place) = (Tab::on(&storage, 2), HiddenAfter::load(&storage).unwrap());
    tab.send_all(place.resume(&tab.page));
    assert!(tab.hears("pawn to f3").page.hides_future());
    assert_eq!(tab.page.path(), TreePath::main(1));
    assert!(place.resume(&Tab::new().page).is_empty());
}
