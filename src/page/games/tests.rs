//! Backups, as they come back from mail and editors; and deletions that are undone.

use crate::page::library::{BroughtBack, Restored};
use crate::page::test_tab::*;
use crate::record::{pgn, saved};

/// A match of two timed games, and a long comment.
fn played() -> (Tab, MemoryStore) {
    let comment = format!("comment {}", "Zoë was short of time here. ".repeat(9));
    let (tab, _, storage) =
        two_tabs(&format!("new 5+3, e4, e5, {comment}, draw, pause, rematch, d4, d5, undo, pause"));
    (tab, storage)
}

fn written(games: usize) -> Restored {
    Restored { written: games, ..Restored::default() }
}

/// As the releases before version 3 wrote it.
fn old_backup() -> String {
    let entry = |record| {
        format!("%arbiter {record}\n{}", pgn::write(&saved::read(record).unwrap().copy.game))
    };
    include_str!("../../../tests/frozen/v2-saved.txt").lines().map(entry).collect()
}

fn wrapped(text: &str, width: usize) -> String {
    let cut = |line: &str| {
        let symbols: Vec<char> = line.chars().collect();
        symbols.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\r\n")
    };
    text.lines().map(|line| cut(line) + "\r\n").collect()
}

#[test]
fn a_backup_comes_back_whole_and_once() {
    let (mut tab, storage) = played();
    storage.set("arbiter:game:1-1", "saved=9&future").unwrap();
    let (backup, mut elsewhere) = (tab.backup(), Tab::new());
    assert_eq!(elsewhere.restore(&backup), Restored { unreadable: 1, ..written(2) });
    let sorted =
        |text: String| text.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(elsewhere.backup()), sorted(backup.clone()));
    assert_eq!((elsewhere.restore(&backup).already_here, elsewhere.saved_games()), (2, 3));

    let later = tab.say("Nf6").backup();
    assert_eq!((tab.restore(&backup).written, elsewhere.restore(&later).written), (0, 1));
    let is_plain = |line: &&str| !line.starts_with("[Arbiter");
    let plain: String = later.lines().filter(is_plain).flat_map(|line| [line, "\n"]).collect();
    assert_eq!(elsewhere.restore(&plain).already_here, 2);
}

#[test]
fn a_backup_is_plain_pgn_in_short_lines() {
    let backup = played().0.backup();
    assert!(backup.starts_with("[Event ") && !backup.contains("\n%"));
    assert!(backup.lines().all(|line| line.len() < 80));
    let games: Result<Vec<_>, _> = pgn::Reader::from_bytes(backup.into()).collect();
    assert_eq!(games.unwrap().len(), 2);
}

#[test]
fn a_backup_survives_mail_and_editors() {
    for backup in [played().0.backup(), old_backup()] {
        let mut clean = Tab::new();
        clean.restore(&backup);
        let utf16 = format!("\u{feff}{backup}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            backup.replace('\n', "\r"),
            backup.replace("%arbiter ", "%arbiter\n"),
            wrapped(&backup, 72),
            wrapped(&backup, 40),
            format!("Dear Ann,\nhere they are.\n\n{backup}Yours, Ben\n"),
        ];
        for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            let mut tab = Tab::new();
            assert!(crate::record::backup::is_backup(&file));
            assert_eq!(tab.restore(&file), written(2), "{}", String::from_utf8_lossy(&file));
            assert_eq!(tab.backup(), clean.backup());
        }
    }
}

#[test]
fn a_game_appended_to_a_backup_is_restored_too() {
    for backup in [played().0.backup(), old_backup()] {
        for game in ["[Event \"Club\"]\n\n1. c4 c5 *\n", "[White \"Ann\"]\n\n1. c4 *", "1. c4 c5"] {
            let (mut tab, file) = (Tab::new(), backup.clone() + game);
            assert_eq!((tab.restore(&file), tab.restore(&file).already_here), (written(3), 3));
        }
    }
}

#[test]
fn a_damaged_record_comes_back_from_its_pgn() {
    for backup in [played().0.backup(), old_backup()] {
        let (mut tab, file) = (Tab::new(), backup.replacen("&at=", "&at=7", 1));
        assert_eq!(tab.restore(&file), Restored { salvaged: 1, ..written(2) });
        assert!(tab.entries().iter().all(|entry| entry.summary.is_ok()));
        assert_eq!((tab.restore(&file).already_here, tab.saved_games()), (2, 2));
        assert_eq!((tab.restore(&backup).written, tab.saved_games()), (1, 2));
    }
}

#[test]
fn corrections_outlast_an_older_backup() {
    let mut tab = Tab::new();
    let backup = tab.say("set white Anm, e4, e5").backup();
    assert_eq!(tab.say("undo, set white Ann").restore(&backup).already_here, 1);
    assert!(tab.pgn().contains("[White \"Ann\"]") && tab.moves() == "1. e4");
}

#[test]
fn corrections_outlast_a_backup_of_version_2() {
    let mut tab = Tab::new();
    tab.restore(old_backup());
    let entries = tab.entries();
    let key = entries.iter().find(|entry| entry.key.name().contains("fb3a")).unwrap().key.clone();
    let corrected = tab.open_saved(&key).say("comment Better, set white Zoe").pgn();
    assert_eq!((tab.restore(old_backup()).already_here, tab.pgn()), (2, corrected));
}

#[test]
fn a_newer_backup_brings_the_open_game_up_to_date() {
    let (mut tab, mut elsewhere) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    elsewhere.restore(tab.say("e4").backup());
    let key = elsewhere.entries()[0].key.clone();
    tab.restore(elsewhere.open_saved(&key).say("e5").backup());
    tab.hears("The backup has brought");
    assert_eq!((tab.moves().as_str(), tab.saved_games()), ("1. e4 e5", 1));
}

#[test]
fn neither_undo_nor_a_backup_gives_a_turns_time_back() {
    let mut tab = Tab::new();
    let (early, key) = (tab.say("new 5, e4").backup(), tab.key());
    let deleted = tab.wait(40).delete(&key);
    let Some(BroughtBack::Game(key)) = tab.bring_back(deleted) else { panic!() };
    tab.restore(early);
    tab.open_saved(&key).say("clock").hears("Black 4:20").say("resume").wait(10);

    let mut elsewhere = Tab::new();
    elsewhere.restore(tab.backup());
    let key = elsewhere.entries()[0].key.clone();
    elsewhere.open_saved(&key).say("clock").hears("Black 4:10");
}

#[test]
fn a_backup_holds_the_moves_that_have_found_no_room() {
    let (mut tab, _, storage) = two_tabs("e4");
    storage.is_full.set(true);
    let mut elsewhere = Tab::new();
    assert_eq!(elsewhere.restore(tab.say("e5, Nf3").backup()), written(1));
    assert!(elsewhere.backup().contains("1. e4 e5 2. Nf3"));
    assert_eq!(tab.restore(old_backup()).without_room, 2);
}

#[test]
fn a_game_that_was_annotated_elsewhere_comes_back_beside_its_record() {
    let (backup, mut tab) = (Tab::new().say("e4, e5").backup(), Tab::new());
    assert_eq!(
        tab.restore(backup.replace("1. e4", "1.e4").replace("[Site", "[ECO \"C20\"]\n[Site")),
        written(1)
    );
    assert_eq!(tab.restore(backup.replace("1. e4", "1. e4 {Bold}")).written, 1);
    assert!(tab.backup().contains("{Bold}") && tab.saved_games() == 2);
}

#[test]
fn a_game_that_is_cut_off_is_counted_as_unreadable() {
    let backup = played().0.backup();
    let cut = &backup[..backup.rfind("[ArbiterRecordC").unwrap()];
    assert_eq!(Tab::new().restore(cut), Restored { unreadable: 1, ..written(1) });
}
