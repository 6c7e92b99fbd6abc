use crate::page::board::tests::drag;
use crate::page::test_tab::*;

const KNIGHT: &str = "you touched your knight on g1, so it must move";

fn strict(storage: &MemoryStore) -> Tab {
    let mut tab = Tab::on(storage, 1);
    tab.start(|form| form.touch_move = true).hears("Touch-move applies");
    tab
}

#[test]
fn a_touched_piece_must_move_however_another_is_tried() {
    let mut tab = strict(&MemoryStore::default());
    tab.click("g1 e2").hears(KNIGHT).click("g1").hears(KNIGHT);
    tab.click("d2").send(Gesture::Cancel).hears(KNIGHT);
    tab.send_all([Gesture::Lift(at("e2")), Gesture::Drop(Some(at("f3")))]);
    tab.hears(KNIGHT).say("e4").hears(KNIGHT).say("e4 e5").hears(KNIGHT).say("hint").hears(KNIGHT);
    assert_eq!(tab.click("g1 g3 f3 e7 e5").moves(), "1. Nf3 e5");
}

#[test]
fn a_stuck_piece_an_enemy_piece_and_a_question_bind_nobody() {
    let mut tab = strict(&MemoryStore::default());
    tab.say("e4 d5").click("d5 a1 h1").say("moves g1").click("b1 c3");
    assert_eq!(tab.moves(), "1. e4 d5 2. Nc3");
}

#[test]
fn it_outlasts_a_reload_and_a_look_back_but_not_a_take_back() {
    let storage = MemoryStore::default();
    strict(&storage).say("e4 e5").click("g1");
    let mut tab = Tab::on(&storage, 2);
    tab.hears(KNIGHT).say("prev").click("d7 c7 c5").say("latest, d4").hears(KNIGHT);
    assert_eq!(tab.say("undo, e6, d4").moves(), "1. e4 e6 2. d4");
}

#[test]
fn the_rule_goes_with_a_link_a_rematch_and_the_form() {
    let storage = MemoryStore::default();
    let mut tab = strict(&storage);
    let link = tab.say("e4").link();
    Tab::new().open(&link).click("g8 e7").hears("knight on g8, so it must move");
    tab.say("both, resign, yes, rematch").click("g1 e2").hears(KNIGHT);
    assert!(tab.reloaded().page.last_choices.touch_move);
}

#[test]
fn castling_is_the_kings_move() {
    let mut tab = strict(&MemoryStore::default());
    tab.say("e4 e5 Nf3 Nf6 Be2 Be7").click("e1 h1 h8").say("O-O").hears("rook on h8");
    assert!(tab.click("g8").moves().ends_with("4. O-O Rg8"));
}

#[test]
fn a_pawn_that_waits_for_promotion_stays_touched() {
    let mut tab = strict(&MemoryStore::default());
    tab.say("a4 b5 axb5 a6 bxa6 h6 a7 h5, axb8").send(Gesture::Cancel);
    assert_eq!(tab.page.table.promoting(), None);
    tab.say("e4").hears("pawn on a7").say("axb8=N").hears("becomes a knight");
}

#[test]
fn the_computer_is_not_bound_by_a_seat_that_it_takes_over() {
    let mut tab = strict(&MemoryStore::default());
    tab.click("a2").say("computer white 5");
    tab.run_engine();
    assert_eq!(tab.game().history().plies().len(), 1);
}

#[test]
fn redo_moves_only_the_touched_piece() {
    let mut tab = strict(&MemoryStore::default());
    tab.say("e4, undo").click("g1").say("redo").hears(KNIGHT);
    assert_eq!(
        tab.say("Nf3 e5 Nc3, undo, prev, latest").click("b1").say("redo").moves(),
        "1. Nf3 e5 2. Nc3"
    );
    tab.say("Nf6, draw black, accept, undo")
        .click("f3")
        .say("redo")
        .hears("knight on f3, so it must move");
    assert_eq!(tab.say("first, redo").game().outcome(), None);
}

#[test]
fn a_touch_declines_an_offer_of_a_draw() {
    let mut tab = strict(&MemoryStore::default());
    tab.say("e4 e5, draw black").click("g1").hears("declines");
    assert_eq!(tab.page.table.player(Color::White).question, None);
    assert_eq!(tab.say("accept").hears(KNIGHT).say("draw white").game().outcome(), None);
    // The player's own offer stands.
    assert!(tab.click("g1 g1 f3").say("accept").game().outcome().is_some());
}

#[test]
fn a_drag_of_another_piece_gives_the_reason_and_does_not_castle() {
    let mut tab = strict(&MemoryStore::default());
    drag(tab.click("g1"), "e2", Some("e4"));
    tab.hears(KNIGHT).say("Nf3 a6 e3 a5 Be2 a4");
    drag(tab.click("e1"), "h1", Some("g1"));
    assert!(tab.hears("king on e1, so it must move").moves().ends_with("a4"));
}
