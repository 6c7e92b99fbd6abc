//! The one set of earlier releases, in storage, in backups and in the bin.

use super::*;
use crate::record::exercises::link;
use crate::record::{RecordError, backup};

const OLD_KEY: &str = "arbiter:set";

fn frozen() -> &'static str {
    include_str!("../../../../tests/frozen/v1-set.txt").trim().trim_start_matches('#')
}

fn with_old_set(record: &str) -> MemoryStore {
    let storage = MemoryStore::default();
    storage.set(OLD_KEY, record).unwrap();
    storage
}

/// The same as its old link gives, so that results of that link find it.
fn migrated() -> ExerciseSet {
    let old = link::read(frozen()).unwrap();
    ExerciseSet { given_id: Some(old.id()), ..old }
}

#[test]
fn it_migrates_whole_and_once_in_two_tabs() {
    let storage = with_old_set(frozen());
    let mut tabs = [Tab::on(&storage, 1), Tab::on(&storage, 2)];
    assert_eq!(tabs.each_mut().map(Tab::sets), [[migrated()], [migrated()]]);
    assert_eq!(storage.get(OLD_KEY), None);
}

#[test]
fn it_stays_where_it_is_until_there_is_room() {
    let storage = with_old_set(frozen());
    let (mut first, mut second) = (Tab::on(&storage, 1), Tab::on(&storage, 2));
    storage.is_full.set(true);
    assert_eq!([first.sets(), second.sets()], [[migrated()], [migrated()]]);
    first.change_set(migrated().id(), SetChange::Remove(migrated().exercises.remove(1)));
    second.wait(1).change_set(migrated().id(), SetChange::Title("Mates".into()));
    assert_eq!(
        (first.sets()[0].exercises.len(), storage.get(OLD_KEY).unwrap()),
        (2, frozen().into())
    );

    storage.is_full.set(false);
    first.send(Action::Tick);
    second.send(Action::Tick);
    assert_eq!(first.outlines(), ["Mates: Rb7 O-O-O"]);
    assert_eq!(storage.get(OLD_KEY), None);
}

#[test]
fn it_can_be_removed_to_make_room() {
    let mut tab = Tab::on(&with_old_set(frozen()), 1);
    tab.storage.is_full.set(true);
    assert_eq!(tab.send(SetsAction::Remove(migrated().id())).sets(), []);
    assert_eq!(tab.bring_back_latest().sets(), [migrated()]);
}

#[test]
fn a_record_that_cannot_be_read_is_named_and_kept_and_holds_up_nothing() {
    for (record, cause) in
        [("set=1&p=", RecordError::Damaged), ("set=3&p=x", RecordError::NewerVersion)]
    {
        let mut tab = Tab::on(&with_old_set(record), 1);
        tab.create_set(set("Rooks", "Rb7"));
        assert_eq!((tab.sets().len(), tab.page.teaching.fault), (1, Some(cause)));
        assert!(tab.backup().contains(record));
        tab.send(SetsAction::DiscardDamaged);
        let is_newer = cause == RecordError::NewerVersion;
        assert_eq!(
            (tab.storage.get(OLD_KEY).is_some(), tab.in_bin().is_empty()),
            (is_newer, is_newer)
        );
    }
}

#[test]
fn a_backup_repairs_a_damaged_set() {
    let mut tab = Tab::new();
    let id = tab.create_set(set("Rooks", "Rb7"));
    let backup = tab.backup();
    tab.storage.set(&format!("arbiter:own-set:{id}"), "own-set=1&p").unwrap();
    tab.restore(backup);
    tab.send(SetsAction::DiscardDamaged).change_set(id, add("Ra7"));
    assert_eq!((tab.outlines(), tab.page.teaching.fault), (vec!["Rooks: Rb7 Ra7".into()], None));
}

#[test]
fn old_backups_join_the_set_that_theirs_has_become_and_undo_nothing() {
    let old_backup = |title, moves| backup::write(&link::write(&set(title, moves)), None);
    let mut tab = Tab::on(&with_old_set(&link::write(&set("Rooks", "Rb7 Ra7"))), 1);
    let id = tab.sets()[0].id();
    tab.change_set(id, SetChange::Remove(exercise("Rb7")));
    let files = [("Rooks", "Rb7"), ("Rooks", "Rb7 Ra7"), ("Rooks", "Rb8 Rb7"), ("Kings", "Ke2")];
    for title in ["Rooks", "Week 1"] {
        tab.change_set(id, SetChange::Title(title.into()));
        files.iter().for_each(|(title, moves)| _ = tab.restore(old_backup(title, moves)));
        assert_eq!(tab.outlines(), [format!("{title}: Ra7 Rb8"), "Kings: Ke2".into()]);
    }
}

#[test]
fn old_entries_of_the_bin_go_back_to_their_place() {
    let storage = with_old_set(&link::write(&set("Rooks", "Rb7 Ra7")));
    storage.set("arbiter:bin:0-0-0", &link::write(&set("Kings", "Ke2"))).unwrap();
    storage.set("arbiter:bin:0-1-1", &link::write(&set("", "Rb8"))).unwrap();
    let mut tab = Tab::on(&storage, 1);
    assert_eq!(
        tab.bring_back_latest().bring_back_latest().outlines(),
        ["Rooks: Rb7 Rb8 Ra7", "Kings: Ke2"]
    );
}

#[test]
fn it_migrates_also_with_the_hash_of_its_link() {
    let mut tab = Tab::on(&with_old_set(&format!("#{}", frozen())), 1);
    assert_eq!((tab.sets(), tab.page.teaching.fault), (vec![migrated()], None));
}
