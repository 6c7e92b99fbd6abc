use crate::game::{Handicap, Step};
use crate::page::settings::{Seating, Settings};
use crate::page::test_tab::*;

#[test]
fn a_fair_match_goes_on_after_a_reload_at_every_turn() {
    let mut tab = Tab::new();
    tab.say("new fair");
    for loser in ["white", "black", "white", "black"] {
        tab = tab.reloaded();
        tab.say(&format!("resign {loser}, yes"));
        tab = tab.reloaded();
        tab.say("rematch");
    }
    tab = tab.reloaded();
    assert_eq!(tab.fen(), "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    tab.hears("White gets a head start: a knight").say("new");
    assert!(tab.game().is_blank());
}

#[test]
fn a_receiver_without_a_clock_is_shown_none_and_never_loses_on_time() {
    let mut tab = Tab::new();
    tab.say("new fair time for black, e4").wait(100_000);
    let mut tab = tab.reloaded();
    assert_eq!(Color::ALL.map(|side| tab.page.table.player(side).clock.is_some()), [true, false]);
    assert_eq!(tab.say("e5").game().outcome(), None);
}

#[test]
fn a_backup_and_a_pgn_file_keep_the_handicap() {
    let mut tab = Tab::new();
    tab.say("new fair rook for black, e4, resign, yes");
    let (mut restored, mut imported) = (Tab::new(), Tab::new());
    restored.restore(tab.backup());
    let key = restored.entries()[0].key.clone();
    assert_eq!(restored.open_saved(&key).game().details, tab.game().details);
    imported.import(tab.pgn()).say("rematch");
    assert_eq!(imported.game().details.fair, Some(Handicap::new(Color::Black, Step::Queen)));
}

#[test]
fn a_tag_that_does_not_fit_the_start_stays_a_tag() {
    let mut tab = Tab::new();
    tab.import("[Handicap \"white-gives-queen\"]\n\n1. e4 1-0");
    assert_eq!(tab.game().details.fair, None);
    assert!(tab.pgn().contains("[Handicap \"white-gives-queen\"]"));
}

#[test]
fn by_link_both_begin_the_same_rematch_and_time_is_passed_over() {
    let (mut ann, mut ben) =
        (Tab::on(&MemoryStore::default(), 1), Tab::on(&MemoryStore::default(), 2));
    ann.say("new fair help for black, e4");
    ben.open(&ann.link()).say("resign, yes");
    ann.open(&ben.link());
    for tab in [&mut ann, &mut ben] {
        tab.say("rematch").hears("White gets a head start: a pawn and help.");
        assert_eq!(tab.game().clock(), None);
    }
    assert_eq!((ann.fen(), ann.game().details.id), (ben.fen(), ben.game().details.id));
    ann.say("fair none").hears("both players are at this screen");
}

#[test]
fn every_step_that_gives_time_says_what_that_comes_to() {
    for step in Step::ALL.into_iter().filter(|step| step.gives_time()).map(Step::code) {
        let mut tab = Tab::new();
        tab.say(&format!("new fair {step} for black"));
        tab.hears("Only White has a clock: 5:00, plus 3 seconds a move.");
        tab.say(&format!("new 10, fair {step} for black")).hears("White starts with half the time");
    }
}

#[test]
fn face_to_face_the_opponent_is_asked_to_wait_for_the_guards_question() {
    let mut tab = Tab::new();
    tab.send(Action::Configure(Settings { seating: Seating::FaceToFace, ..tab.page.settings }));
    let black = |tab: &Tab| tab.page.table.player(Color::Black);
    tab.say("f3, e5, guard white, g4").run_engine();
    let waiting = black(&tab);
    assert!(waiting.is_waiting && !waiting.is_to_move);
    let free = black(tab.say("no"));
    assert!(!free.is_waiting && free.is_to_move);
}
