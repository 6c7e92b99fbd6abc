//! What is written suits the grammar of lichess's PGN parser, and reads back the same.

use crate::record::{backup, pgn, saved};

fn records(file: &str) -> Vec<String> {
    backup::read(file.as_bytes()).into_iter().filter_map(|entry| entry.record).collect()
}

#[test]
fn a_backup_names_its_tags_in_letters_that_sort() {
    for tags in [1, 2, 26, 27, 676, 677] {
        let record: String = (0..tags).map(|number| format!("{number:048}")).collect();
        let file = backup::write(&record, None);
        let names = file.lines().filter_map(|line| line.strip_prefix('[')?.split(' ').next());
        let names: Vec<&str> = names.filter(|&name| name != "Event").collect();
        assert_eq!(names.len(), tags);
        assert!(names.concat().chars().all(|symbol| symbol.is_ascii_alphabetic()));
        assert!(names.is_sorted_by(|earlier, later| earlier < later));
        assert_eq!(records(&file), [record]);
    }
}

#[test]
fn lettered_and_numbered_backups_hold_the_same_games() {
    let lettered = include_str!("../../tests/frozen/v3-lettered-backup.pgn");
    assert_eq!(records(lettered), records(include_str!("../../tests/frozen/v3-backup.pgn")));
    let entry =
        |record: &String| backup::write(record, Some(&saved::read(record).unwrap().copy.game));
    assert_eq!(records(lettered).iter().map(entry).collect::<String>(), lettered);
}

#[test]
fn no_comment_is_written_between_two_variations() {
    let read = |text: &str| pgn::Reader::from_bytes(text.into()).next().unwrap().unwrap().game;
    let game =
        read("1. e4 {a} (1. d4 d5 (1... f5) {b} (1... c5)) {c} (1. c4) (1. f4) {d} (1. g3) {e} e5");
    let written = pgn::write(&game);
    assert!(written.replace('\n', " ").contains(
        "1. e4 {a} ( 1. d4 d5 ( 1... f5 ) ( 1... c5 ) {[%var 1] b} ) ( 1. c4 ) ( 1. f4 ) ( 1. g3 ) \
         {[%var 1] c} {[%var 3] d} {e} 1... e5"
    ));
    assert_eq!(read(&written).history(), game.history());
    for stray in ["[%var 0] a", "[%var 2] a", "[%var x] a"] {
        assert!(pgn::write(&read(&format!("1. e4 (1. d4) {{{stray}}}"))).contains(stray));
    }
}
