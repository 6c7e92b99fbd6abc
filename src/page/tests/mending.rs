use super::*;
use crate::play::Mend;

#[test]
fn each_rewriting_offers_its_undo_until_it_is_accepted() {
    for (line, mend) in [
        ("delete", Mend::Deletion),
        ("mainline", Mend::MainLine),
        ("out, replace c4", Mend::Replacement),
    ] {
        let mut tab = Tab::new();
        tab.say("e4, e5, first, d4").say(line);
        assert_eq!(tab.page.prompt(), Some(Prompt::Mended(mend)));
        tab.send(Action::Command(Command::Cancel));
        assert_ne!(tab.page.prompt(), Some(Prompt::Mended(mend)));
    }
    let prompt = Tab::new().say("e4, 1-0").page.prompt();
    assert!(matches!(prompt, Some(Prompt::Result { can_undo: true, .. })));
}

#[test]
fn undo_does_not_wipe_out_another_tabs_work() {
    let storage = MemoryStore::default();
    let mut first = Tab::on(&storage, 1);
    first.say("e4, replace d4");
    Tab::on(&storage, 2).say("comment Theirs");
    assert_eq!(first.catch_up().page.prompt(), None);
}

#[test]
fn take_back_rests_while_looking_back() {
    let mut tab = Tab::new();
    assert!(!tab.say("e4, e5, prev").page.can_take_back());
    assert_eq!(tab.send(Action::Command(Command::AskTakeBack(None))).moves(), "1. e4 e5");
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
    let summary = GameSummary::of(Tab::new().say("e4, set date 1999-3-7").page.game());
    assert!(summary.facts(english()).contains("1999.03.07"));
    assert!(summary.search_text(english()).matches("1999.03"));
}

#[test]
fn a_comment_with_brackets_is_shown_as_typed_after_a_reload() {
    let storage = MemoryStore::default();
    Tab::on(&storage, 1).say("e4, comment 90 [% sure] of [%it], arrow g1f3");
    let page = Tab::on(&storage, 2).page;
    assert_eq!(page.comment().as_deref(), Some("90 [% sure] of [%it]"));
    assert_eq!(page.shapes().len(), 1);
}

#[test]
fn an_imported_game_announces_the_side_to_move_on_the_board() {
    Tab::new().import("1. e4 *").hears("White to move");
    let black_begins = "[FEN \"4k3/p7/8/8/8/8/P7/4K3 b - - 0 9\"]\n9... a5 *";
    Tab::new().import(black_begins).hears("Black to move");
}

/// Opens the legal part of a text's first refused game.
fn legal_part(storage: &MemoryStore, text: &str) -> Tab {
    let mut tab = Tab::on(storage, 1);
    tab.send(Action::OpenImported(import(text).refusals[0].legal_part().unwrap()));
    tab
}

#[test]
fn a_game_that_ends_with_the_kings_side_by_side_opens_without_that_move() {
    let text = "[White \"Ann\"] 1. e4 {Best} e5 2. Ke2 Ke7 3. Kd3 Kd6 4. Kc4 Kd5 1/2-1/2";
    let mut tab = legal_part(&MemoryStore::default(), text);
    let pgn = tab.hears("stops before 4... Kd5").say("delete").pgn();
    assert!(
        pgn.contains("Ann") && pgn.contains("{Best}") && pgn.contains("4. Kc4 1/2-1/2"),
        "{pgn}"
    );
}

#[test]
fn two_slips_in_a_file_are_mended_across_a_reload() {
    let storage = MemoryStore::default();
    let text = "1. d4 *\n\n1. e4 e5 2. Sc3 Sc6 3. Sxe5! (3. a3) Sxe5 4. d4 Sg5 5. Ld3 d6 1-0";
    let mut tab = legal_part(&storage, text);
    tab.hears("stops before 3. Nxe5").say("prev, replace Nf3").hears("stops before 4... Ng5");
    let mut tab = Tab::on(&storage, 2);
    assert_eq!(tab.click("e5 g6").moves(), "1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 4. d4 Ng6 5. Bd3 d6");
    assert!(tab.pgn().contains("d6 1-0"));
}

#[test]
fn a_wrong_first_move_and_moves_that_were_left_out_are_mended() {
    let mut tab = legal_part(&MemoryStore::default(), "1. e5 e5 2. Nf3 0-1");
    assert_eq!(tab.say("e4").moves(), "1. e4 e5 2. Nf3");
    let mut tab = legal_part(&MemoryStore::default(), "1. e4 e5 2. Nxe5 Nxe5 3. d4 *");
    assert_eq!(tab.say("Nf3 Nc6").moves(), "1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 4. d4");
    assert!(import("1. e4 (e5").refusals[0].legal_part().is_none());
}
