//! Copies of one game meet: in links, in tabs and in imported files.

use crate::game::{GameResult, Outcome};
use crate::page::new_game::Opponent;
use crate::page::table::{LinkStatus, Prompt};
use crate::page::test_tab::*;

fn by_link(first_move: &str) -> (Tab, Tab) {
    let (mut ours, mut theirs) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    theirs.open(&ours.start(|form| form.opponent = Opponent::Friend).say(first_move).link());
    (ours, theirs)
}

/// Each sends a link before seeing the other's.
fn cross(ours: &mut Tab, theirs: &mut Tab) {
    let links = (ours.link(), theirs.link());
    ours.open(&links.1);
    theirs.open(&links.0);
}

#[test]
fn a_rematch_that_has_begun_opens_as_it_stands() {
    let (mut ours, mut theirs) = by_link("e4");
    let finished = theirs.say("resign, yes").key();
    theirs.say("rematch, d4").open_saved(&finished).say("rematch").hears("as you left it");
    assert_eq!((theirs.moves().as_str(), theirs.saved_games()), ("1. d4", 2));
    assert_eq!(ours.open(&theirs.link()).moves(), "1. d4");
}

#[test]
fn a_corrected_or_deleted_comment_stays_so_on_ones_other_device() {
    let (mut here, mut there) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    let older = here.say("e4, comment good for White").own_link();
    there.open(&older).say("c5").open(&here.say("comment bad for White").own_link());
    here.open(&there.own_link()).open(&older).hears("from earlier");
    for tab in [&here, &there] {
        assert!(tab.pgn().contains("1. e4 {bad for White} 1... c5"), "{}", tab.pgn());
    }
    there.open(&here.say("prev, comment").own_link()).open(&older);
    assert!(!here.open(&older).pgn().contains('{') && !there.pgn().contains('{'));
}

#[test]
fn ones_own_changes_merge_or_are_kept_side_by_side_and_told_apart() {
    for (elsewhere, games, listed) in [("c5, comment Dull", 1, ""), ("comment Dull", 2, "Dull")] {
        let (mut here, mut there) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
        there.open(&here.say("e4").own_link()).say(elsewhere);
        here.say("comment Bold").open(&there.own_link());
        assert!(here.backup().contains("{Bold}") && here.backup().contains("{Dull}"));
        assert!(here.saved_games() == games && here.listing().contains(listed));
    }
}

#[test]
fn a_corrected_result_replaces_the_one_shown() {
    for (first, second) in [("0-1", "1-0"), ("1-0", "0-1"), ("1/2-1/2", "*")] {
        let (mut ours, mut theirs) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
        for result in [format!("e4, e5, set result {first}"), format!("set result {second}")] {
            theirs.open(&ours.say(&result).export(Export::CopySharedLink));
        }
        assert!(theirs.pgn().contains(&format!("[Result \"{second}\"]")), "{}", theirs.pgn());
        assert_eq!(theirs.saved_games(), 1);
    }
}

#[test]
fn a_refusal_and_a_move_made_at_once_both_count() {
    let (mut ours, mut theirs) = by_link("e4");
    ours.open(&theirs.say("e5").link());
    theirs.open(&ours.say("draw").link());
    cross(ours.say("Nf3"), theirs.say("decline"));
    for tab in [ours.hears("declined"), &mut theirs] {
        assert_eq!((tab.moves().as_str(), tab.game().offer()), ("1. e4 e5 2. Nf3", None));
    }
}

#[test]
fn an_ending_stands_though_the_other_player_was_moving() {
    let (mut ours, mut theirs) = by_link("e4");
    cross(ours.say("resign, yes"), theirs.say("e5"));
    let result = ours.game().outcome().map(Outcome::result);
    assert_eq!((result, ours.pgn()), (Some(GameResult::Win(Color::Black)), theirs.pgn()));
}

#[test]
fn tries_are_kept_from_a_friend_and_shown_to_a_class() {
    let (mut ours, mut theirs) = by_link("e4");
    let mut pupil = Tab::on(&MemoryStore::default(), 3);
    assert!(!theirs.open(&ours.say("first, d4").link()).pgn().contains("d4"));
    assert!(ours.open(&theirs.say("e5").link()).pgn().contains("( 1. d4 ) 1... e5"));
    pupil.open(&ours.export(Export::CopySharedLink)).say("latest, Nf3, Nc6");
    assert!(pupil.pgn().contains("( 1. d4 ) 1... e5 2. Nf3 Nc6"), "{}", pupil.pgn());
}

#[test]
fn a_game_that_is_sent_to_a_friend_becomes_a_game_by_link() {
    let (mut ours, mut theirs) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    theirs.open(&ours.say("e4, first, d4").export(Export::SendLink)).hears("Your move, as Black");
    assert!(!theirs.pgn().contains("d4"));
    assert_eq!(ours.say("latest").prompt(), Some(Prompt::ByLink(LinkStatus::Waiting)));
}

#[test]
fn an_idle_tab_does_not_split_a_timed_game_against_the_computer() {
    let (mut first, mut second, _) = two_tabs("new 5, computer black 1");
    for played in ["e4", "Ke2", "Ke1"] {
        first.wait(3).say(played);
        second.wait(3).catch_up();
        first.wait(1).run_engine();
        second.wait(2).run_engine();
        first.wait(1).catch_up();
    }
    assert_eq!(first.game().history().plies().len(), 6);
    assert_eq!((second.catch_up().moves(), first.saved_games()), (first.moves(), 1));
    assert!(first.game().is_clock_running());
}

#[test]
fn a_link_meets_the_moves_that_have_found_no_room() {
    let storage = MemoryStore::default();
    let (mut ours, mut theirs) = (Tab::on(&storage, 1), Tab::on(&MemoryStore::default(), 2));
    theirs.open(&ours.say("e4").link());
    storage.is_full.set(true);
    ours.say("comment Mine").open(&theirs.say("e5").link());
    storage.is_full.set(false);
    ours.send(Action::Tick);
    assert!(Tab::on(&storage, 3).pgn().contains("1. e4 {Mine} 1... e5"));
    assert_eq!(ours.saved_games(), 1);
}

#[test]
fn empty_games_do_not_pile_up() {
    let storage = MemoryStore::default();
    let mut tab = Tab::on(&storage, 1);
    tab.say("new 5+3, new 960, computer black 2, new 3, computer off, e4, new, set white Ann");
    assert_eq!(tab.saved_games(), 2);
    assert_eq!(Tab::on(&storage, 2).hears("The clock starts").say("new, d4").saved_games(), 2);
}

#[test]
fn an_imported_game_is_saved_once_and_always_opens_with_its_own_moves() {
    let mut tab = Tab::new();
    tab.import("1. e4 e5 *").say("next, comment Mine, new").import("1. e4 e5 *");
    assert!(tab.pgn().contains("{Mine}") && tab.saved_games() == 1);
    tab.say("latest, Nf3").say("new").import("1. e4 e5 *");
    assert_eq!((tab.moves().as_str(), tab.saved_games()), ("1. e4 e5", 2));
    assert_eq!(tab.say("new").import("1. e4 e5 *").saved_games(), 2);
}

#[test]
fn a_game_by_link_that_began_in_version_2_can_be_finished() {
    let old_link = include_str!("../../../../tests/frozen/v2-links.txt").lines().next().unwrap();
    let old_record = include_str!("../../../../tests/frozen/v2-saved.txt").lines().next().unwrap();
    let (storage, key) = (MemoryStore::default(), "arbiter:game:fb3a625170-5a1b2c3d4e5");
    storage.set(key, old_record).unwrap();
    let mut black = Tab::on(&storage, 1);
    let mut white = Tab::on(&MemoryStore::default(), 2);
    black.open(old_link).hears("Your move, as Black").say("comment Corrected, f6");
    white.open(&black.open(old_link).hears("from earlier").link());
    black.open(&white.say("Nxe5").link());
    white.open(&black.say("resign, yes").link());
    assert!(white.pgn().contains("{Corrected [%cal Rf3e5]}"), "{}", white.pgn());
    assert!(black.pgn().contains("2. f4") && black.pgn().contains("3. Nxe5 1-0"));
    assert_eq!((white.moves(), black.saved_games()), (black.moves(), 1));
}

#[test]
fn of_two_offers_at_once_the_same_one_stands_on_both_devices() {
    let (mut ours, mut theirs) = by_link("e4");
    ours.open(&theirs.say("e5").link());
    cross(ours.say("draw"), theirs.say("draw"));
    assert_eq!([&ours, &theirs].map(|tab| tab.game().offer()), [Some(Color::White); 2]);
}

#[test]
fn importing_the_open_game_again_loses_nothing_of_it() {
    let mut tab = Tab::new();
    tab.import("1. d4 d5 *").say("next, comment Mine").import("1. d4 d5 *");
    assert!(tab.pgn().contains("{Mine}") && tab.saved_games() == 1);
    assert_eq!(tab.say("latest, c4").import("1. d4 d5 *").moves(), "1. d4 d5");
    assert!(tab.backup().contains("1. d4 {Mine} 1... d5 2. c4"));
}

#[test]
fn a_game_by_link_that_is_shown_to_the_friend_does_not_move_theirs_on() {
    let (mut ours, mut theirs) = by_link("e4");
    let shown = ours.open(&theirs.say("e5").link()).say("Nf3").export(Export::CopySharedLink);
    theirs.open(&shown).say("Nc6").open(&ours.say("undo, d4").link()).hears("Your move");
    assert_eq!(theirs.moves(), "1. e4 e5 2. d4");
}
