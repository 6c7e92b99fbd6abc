use super::SetsAction;
use crate::learn::ExerciseSet;
use crate::page::import::ImportPurpose;
use crate::page::library::{Restored, SetChange};
use crate::page::test_tab::*;
use crate::play::Message;
use crate::record::{exercises, link};
use crate::text;

const LADDER: &str = "8/7k/R7/1R6/8/8/8/4K3 w - - 0 1";

impl Tab {
    fn change_set(&mut self, change: SetChange) -> &mut Tab {
        self.send(Action::Sets(SetsAction::Change(change)))
    }

    fn own_set(&self) -> ExerciseSet {
        self.library.own_set().load().unwrap()
    }

    fn set_on_show(&self) -> &super::SetSheet {
        let Some(Sheet::Set(sheet)) = &self.page.sheet else { panic!("no set") };
        sheet
    }

    /// Gives what the set's sheet says of that.
    fn keep_set(&mut self, set: &ExerciseSet) -> String {
        self.send(Action::Show(SheetName::Import(ImportPurpose::Set)));
        self.import(link::write_set(set).unwrap()).send(Action::Sets(SetsAction::Keep));
        text::message(english(), &Message::Page(self.set_on_show().kept.clone().unwrap()))
    }
}

/// One exercise for each first move, from the same position.
fn set(title: &str, moves: &str) -> ExerciseSet {
    let entry = |san| format!("[Event \"{title}\"]\n[FEN \"{LADDER}\"]\n1. {san} *\n\n");
    exercises::read(&moves.split(' ').map(entry).collect::<String>()).0
}

#[test]
fn changes_from_two_tabs_all_count_and_a_removal_can_be_undone() {
    let storage = MemoryStore::default();
    let (mut first, mut second) = (Tab::on(&storage, 1), Tab::on(&storage, 2));
    first.change_set(SetChange::Add(set("Rooks", "Rb7 Ra7")));
    second.change_set(SetChange::Add(set("Other", "Rb8 Ra7")));
    second.change_set(SetChange::Place(set("", "Rb8").exercises.remove(0), 0));

    first.send(Action::Show(SheetName::OwnSet)).change_set(SetChange::Remove(set("", "Rb7")));
    assert_eq!(second.own_set(), set("Rooks", "Rb8 Ra7"));
    first.send(Action::Sets(SetsAction::UndoRemoval));
    assert_eq!(second.own_set(), set("Rooks", "Rb8 Rb7 Ra7"));

    first.change_set(SetChange::Caption(
        set("", "Ra7").exercises.remove(0),
        " Check\n first ".into(),
    ));
    let all = first.own_set();
    assert_eq!(all.exercises[2].caption, "Check first");
    assert_eq!(first.change_set(SetChange::Remove(all.clone())).own_set().exercises, []);
    let mut later = Tab::on(&storage, 3);
    later.bring_back(later.library.removed()[0].key);
    assert_eq!(first.own_set(), all);
}

#[test]
fn an_exercise_that_is_there_already_says_so_and_takes_its_new_caption() {
    let mut tab = Tab::new();
    for (caption, answer) in
        [("Old", "Added"), ("Old", "already."), ("", "already."), ("New", "new caption")]
    {
        let mut one = set("", "Rb7");
        one.exercises[0].caption = caption.into();
        let words = tab.keep_set(&one);
        assert!(words.contains(answer), "{words}");
    }
    assert_eq!(tab.own_set().exercises[0].caption, "New");
    tab.bring_back(tab.library.removed()[0].key);
    assert_eq!(tab.own_set().exercises[0].caption, "Old");
}

#[test]
fn exercises_that_find_no_room_are_backed_up_and_written_later() {
    let storage = MemoryStore::default();
    let (mut tab, mut elsewhere) = (Tab::on(&storage, 1), Tab::new());
    storage.is_full.set(true);
    tab.change_set(SetChange::Add(set("Rooks", "Rb7")));
    elsewhere.restore(tab.backup());
    storage.is_full.set(false);
    tab.send(Action::Tick);
    assert_eq!(
        [elsewhere.own_set(), Tab::on(&storage, 2).own_set()],
        [set("Rooks", "Rb7"), set("Rooks", "Rb7")]
    );
}

#[test]
fn a_set_from_a_newer_release_is_not_written_over() {
    let storage = MemoryStore::default();
    storage.set("arbiter:set", "set=3&p=x").unwrap();
    assert!(Tab::on(&storage, 1).keep_set(&set("", "Ra8")).contains("newer"));
    assert_eq!(storage.get("arbiter:set").unwrap(), "set=3&p=x");
}

#[test]
fn a_backup_adds_its_set_to_the_one_that_is_here_and_repairs_a_damaged_one() {
    let (mut old, storage) = (Tab::new(), MemoryStore::default());
    let mut tab = Tab::on(&storage, 2);
    old.change_set(SetChange::Add(set("Rooks", "Rb7 Ra7")));
    tab.change_set(SetChange::Add(set("", "Rb8 Rb7")));
    let backup = old.say("e4").backup();
    assert_eq!(
        tab.restore(&backup),
        Restored { written: 1, own_set: Some(Ok(())), ..Restored::default() }
    );
    tab.restore(&backup);
    assert_eq!((tab.own_set(), tab.saved_games()), (set("Rooks", "Rb8 Rb7 Ra7"), 1));
    storage.set("arbiter:set", "set=1&p=").unwrap();
    assert_eq!(tab.restore(&backup).without_room, 0);
    assert_eq!(tab.own_set(), old.own_set());
}

#[test]
fn a_sets_file_leaves_the_game_as_it_is() {
    let (mut tab, set) = (Tab::new(), set("Rooks", "Rb7"));
    tab.say("new 5, e4").import(exercises::write(&set));
    assert_eq!(*tab.set_on_show().set, set);
    assert_eq!(*tab.reloaded().set_on_show().set, set);
    assert!(tab.moves() == "1. e4" && tab.game().is_clock_running());
}

#[test]
fn a_list_opens_at_once_and_is_checked_as_far_as_it_is_needed() {
    let mut tab = Tab::new();
    tab.import("4k3/pp3ppp/3q4/8/4P3/2N5/PP3PPP/6K1 b\n1... Qd5 2. Nxd5 Kd7\n\n".repeat(100));
    tab.send(Action::Sets(SetsAction::Check(70..72)));
    assert_eq!(tab.run_engine(), 2);
    let kept = tab.send(Action::Sets(SetsAction::Keep)).own_set().exercises;
    let found = Vec::from_iter(kept.iter().map(|one| (one.is_checked(), one.lead_in.is_some())));
    assert_eq!(found, [(false, false), (true, true)]);
}
