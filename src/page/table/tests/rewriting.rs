use crate::game::GameSummary;
use crate::page::table::Prompt;
use crate::page::test_tab::*;
use crate::play::Rewrite;

#[test]
fn each_rewriting_offers_its_undo_until_it_is_accepted() {
    for (line, rewrite) in [
        ("delete", Rewrite::Deletion),
        ("mainline", Rewrite::MainLine),
        ("out, replace c4", Rewrite::Replacement),
    ] {
        let mut tab = Tab::new();
        tab.say("e4, e5, first, d4").say(line);
        assert_eq!(tab.prompt(), Some(Prompt::Rewritten(rewrite)));
        tab.send(Command::Cancel);
        assert_ne!(tab.prompt(), Some(Prompt::Rewritten(rewrite)));
    }
    let prompt = Tab::new().say("e4, 1-0").prompt();
    assert!(matches!(prompt, Some(Prompt::Result { can_undo: true, .. })));
}

#[test]
fn undo_does_not_wipe_out_another_tabs_work() {
    let storage = MemoryStore::default();
    let mut first = Tab::on(&storage, 1);
    first.say("e4, replace d4");
    Tab::on(&storage, 2).say("comment Theirs");
    assert_eq!(first.catch_up().prompt(), None);
}

#[test]
fn take_back_rests_while_looking_back() {
    let mut tab = Tab::new();
    assert!(!tab.say("e4, e5, prev").page.table.can_take_back());
    assert_eq!(tab.send(Command::AskTakeBack(None)).moves(), "1. e4 e5");
}

#[test]
fn a_second_tap_keeps_the_real_reason() {
    Tab::new().click("e7 e5").hears("It is White's turn");
    Tab::new().click("e2 e5 e5").hears("a pawn steps one square");
    Tab::new().click("d1 d7 d7").hears("in the way");
    Tab::new().click("e4 e5").hears("no piece on e5");
    Tab::new().click("e7").say("d4").click("e5").hears("no piece on e5");
}

#[test]
fn a_move_just_after_the_flag_is_late_and_one_after_that_is_a_try() {
    let mut tab = Tab::new();
    tab.say("new 1, e4").click("e7").wait(61).send(Action::Tick);
    tab.click("e5 e7 e5").hears("ran out of time");
    tab.wait(5).click("e7 e5").hears("In this variation");
}

#[test]
fn a_typed_date_is_shown_and_found() {
    let summary = GameSummary::of(Tab::new().say("e4, set date 1999-3-7").game());
    assert!(summary.facts(english()).contains("1999.03.07"));
    assert!(summary.search_text(english()).matches("1999.03"));
}

#[test]
fn a_comment_with_brackets_is_shown_as_typed_after_a_reload() {
    let storage = MemoryStore::default();
    Tab::on(&storage, 1).say("e4, comment 90 [% sure] of [%it], arrow g1f3");
    let tab = Tab::on(&storage, 2);
    assert_eq!(tab.page.table.comment().as_deref(), Some("90 [% sure] of [%it]"));
    assert_eq!(tab.page.table.shapes().len(), 1);
}
