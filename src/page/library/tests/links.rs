use fastrand::Rng;

use crate::notation::san;
use crate::page::new_game::Opponent;
use crate::page::table::{LinkStatus, Prompt};
use crate::page::test_tab::*;

pub(super) fn friends(lines: &str) -> (Tab, Tab) {
    let (mut ours, mut theirs) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    theirs.open(&ours.say(lines).link());
    (ours, theirs)
}

#[test]
fn whoever_opens_a_link_plays_their_own_side_only() {
    let (_, mut theirs) = friends("e4");
    theirs.hears("White pawn to e4. Your move");
    assert_eq!(theirs.page.table.bottom(), Color::Black);
    assert_eq!(theirs.say("e5").prompt(), Some(Prompt::ByLink(LinkStatus::Ready)));
    theirs.click("d2").hears("White plays by link").say("resign white").hears("not played here");
    theirs.say("undo, undo").hears("cannot be taken back").say("c5").link();
    theirs.say("undo").hears("cannot be taken back");
    assert_eq!(theirs.say("both, Nf3").moves(), "1. e4 c5 2. Nf3");
}

#[test]
fn a_declined_draw_reaches_the_player_who_offered_it() {
    let (mut ours, mut theirs) = friends("e4, e5, draw");
    ours.open(&theirs.say("decline").link())
        .hears("declined")
        .say("accept")
        .hears("Nobody has offered");
    ours.say("draw, accept").hears("not played here");
}

#[test]
fn a_game_by_link_has_no_running_clock_and_says_so() {
    let (mut ours, mut theirs) = friends("new 1, e4");
    ours.hears("no running clock").wait(100).send(Action::Tick);
    theirs.hears("no running clock").say("e5").wait(100).say("resume").hears("no running clock");
    ours.open(&theirs.link()).wait(100).say("Nf3");
    assert_eq!((ours.game().outcome(), ours.moves().as_str()), (None, "1. e4 e5 2. Nf3"));
}

#[test]
fn friends_who_both_ask_for_a_rematch_begin_one_game() {
    let (mut ours, mut theirs) = friends("e4");
    ours.open(&theirs.say("resign, yes").link()).say("rematch");
    ours.open(&theirs.say("rematch, d4").link()).hears("Your move, as Black");
    assert_eq!(ours.saved_games(), 2);
}

#[test]
fn two_devices_agree_however_their_links_travel() {
    for seed in 0..150 {
        let mut dice = Rng::with_seed(seed);
        let mut tabs = [Tab::new(), Tab::on(&MemoryStore::default(), 2)];
        let first = tabs[0].start(|form| form.opponent = Opponent::Friend).say("e4").link();
        tabs[1].open(&first);
        // Every link stays in the post, so any may come late, twice, or not at all.
        let mut post = [Vec::new(), vec![first]];
        for _ in 0..60 {
            let who = dice.usize(..2);
            let tab = tabs[who].wait(dice.u64(..40));
            let position = *tab.game().position();
            match dice.u8(..40) {
                0..10 => {
                    _ = dice
                        .choice(position.legal_moves())
                        .map(|legal| tab.say(&san::write(&position, legal)))
                }
                10..19 => post[1 - who].push(tab.link()),
                19..26 => _ = post[who].last().map(|link| tab.open(link)),
                26..30 => _ = dice.choice(&post[who]).map(|link| tab.open(link)),
                30..39 => {
                    _ = tab.say(dice.choice(["draw", "decline", "undo", "redo", "claim"]).unwrap())
                }
                _ => _ = tab.say(dice.choice(["accept", "resign, yes"]).unwrap()),
            }
        }
        let [ours, theirs] = &mut tabs;
        let mut exchange = |line| {
            let links = (ours.say(line).link(), theirs.say(line).link());
            let state = |tab: &mut Tab| {
                (tab.moves(), tab.game().offer(), tab.game().outcome(), tab.saved_games())
            };
            let agreed = state(ours.open(&links.1));
            assert_eq!(agreed, state(theirs.open(&links.0)), "seed {seed}");
            agreed
        };
        exchange("last");
        assert!(matches!(exchange("resign, yes"), (.., Some(_), 1)), "seed {seed}");
    }
}
