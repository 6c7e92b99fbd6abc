//! Many sets, in several tabs, in backups and from colleagues.

use super::*;
use crate::learn::SetOrigin;
use crate::page::import::ImportAction;

#[test]
fn sets_are_listed_with_the_latest_first_and_come_back_from_the_bin() {
    let mut tab = Tab::new();
    let rooks = tab.create_set(set("Rooks", "Rb7 Ra7"));
    tab.wait(1).create_set(set("Rooks", "Rb8"));
    assert_eq!(tab.outlines(), ["Rooks 2: Rb8", "Rooks: Rb7 Ra7"]);
    tab.wait(1).change_set(rooks, SetChange::Title(" Week\n1 ".into()));
    assert_eq!(tab.reloaded().outlines(), ["Week 1: Rb7 Ra7", "Rooks 2: Rb8"]);

    let all = tab.sets();
    assert_eq!(tab.send(SetsAction::Remove(rooks)).send(SetsAction::UndoRemoval).sets(), all);
    assert_eq!(tab.send(SetsAction::Remove(rooks)).outlines(), ["Rooks 2: Rb8"]);
    assert_eq!(tab.in_bin(), [Removed::Set { count: 2, title: "Week 1".into() }]);
    assert_eq!(tab.bring_back_latest().sets(), all);
}

#[test]
fn changes_from_two_tabs_all_count_even_while_storage_is_full() {
    for is_full in [false, true] {
        let storage = MemoryStore::default();
        let (mut first, mut second) = (Tab::on(&storage, 1), Tab::on(&storage, 2));
        let id = first.create_set(set("Rooks", "Rb7 Ra7"));
        storage.is_full.set(is_full);
        first.wait(1).change_set(id, add("Rb8")).change_set(id, SetChange::Title("Week 1".into()));
        second
            .wait(2)
            .change_set(id, SetChange::Remove(exercise("Rb7")))
            .change_set(id, add("Ra8"));
        second.wait(1).create_set(set("Other", "Rb1"));
        storage.is_full.set(false);
        first.send(Action::Tick);
        second.send(Action::Tick);
        let mut kept = Tab::on(&storage, 3).outlines();
        let mut moves = Vec::from_iter(kept[1].split(' ').skip(2));
        moves.sort_unstable();
        assert_eq!((&kept[1][..7], moves), ("Week 1:", vec!["Ra7", "Ra8", "Rb8"]));
        assert_eq!(kept.swap_remove(0), "Other: Rb1");
    }
}

#[test]
fn a_backup_restores_every_set_once_and_undoes_no_later_work() {
    let (mut tab, mut elsewhere) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    let id = tab.create_set(set("Rooks", "Rb7 Ra7"));
    tab.wait(1).create_set(set("Other", "Rb8"));
    let backup = tab.backup();
    assert_eq!([elsewhere.restore(&backup).sets, elsewhere.restore(&backup).sets], [2, 2]);
    assert_eq!(elsewhere.sets(), tab.sets());

    tab.wait(1).change_set(id, SetChange::Remove(exercise("Rb7")));
    tab.change_set(id, SetChange::Title("Week 1".into()));
    tab.change_set(id, SetChange::Caption(exercise("Ra7"), "Check".into()));
    let later = tab.sets();
    tab.restore(&backup);
    let bin = tab.in_bin();
    tab.restore(&backup);
    assert_eq!((tab.sets(), tab.in_bin().len()), (later.clone(), bin.len()));

    // Work that was done apart is joined, in an edition that replaces both.
    let apart = elsewhere.wait(60).change_set(id, add("Ra8")).sets();
    tab.restore(elsewhere.backup());
    elsewhere.restore(tab.backup());
    assert_eq!(tab.outlines()[0], "Week 1: Ra7 Ra8");
    assert_eq!(tab.sets(), elsewhere.sets());
    assert!(tab.sets()[0].edition > later[0].edition.max(apart[0].edition));
}

#[test]
fn a_file_that_is_sent_becomes_ones_own_set_and_is_not_kept_twice() {
    let (mut tab, file) = (Tab::new(), exercises::write(&set("Rooks", "Rb7")));
    let sent = tab.say("new 5, e4").import(&file).set_on_show().to_send();
    assert_eq!(tab.send(SetsAction::Keep).set_on_show().origin, Some(SetOrigin::Made));
    assert_eq!(*tab.reloaded().set_on_show().set, sent);
    assert_eq!(tab.send(Action::CloseSheet).import(&file).send(SetsAction::Keep).sets(), [sent]);
    assert!(tab.moves() == "1. e4" && tab.game().is_clock_running());
}

#[test]
fn a_colleagues_set_follows_its_author_and_changes_only_as_a_copy() {
    let (mut author, mut colleague) = (Tab::new(), Tab::on(&MemoryStore::default(), 2));
    let id = author.create_set(set("Rooks", "Rb7"));
    let first = author.sets().remove(0);
    colleague.show_set(&first).send(SetsAction::Keep).change_set(id, add("Ra8"));
    assert_eq!(colleague.sets(), std::slice::from_ref(&first));

    let second = author.wait(1).change_set(id, add("Ra7")).sets().remove(0);
    colleague.import(exercises::write(&second)).send(SetsAction::Keep);
    assert_eq!(*colleague.show_set(&first).set_on_show().set, second);

    colleague.wait(5).send(SetsAction::Edit);
    let Some(Sheet::Plain(SheetName::EditSet(copy))) = colleague.page.sheet else { panic!() };
    assert_ne!(copy, id);
    assert_eq!(
        colleague.change_set(copy, add("Ra8")).outlines(),
        ["Rooks: Rb7 Ra7 Ra8", "Rooks: Rb7 Ra7"]
    );
}

#[test]
fn a_list_opens_at_once_and_is_checked_as_far_as_it_is_needed() {
    let mut tab = Tab::new();
    tab.import("4k3/pp3ppp/3q4/8/4P3/2N5/PP3PPP/6K1 b\n1... Qd5 2. Nxd5 Kd7\n\n".repeat(100));
    tab.send(SetsAction::Check(70..72));
    assert_eq!(tab.run_engine(), 2);
    let kept = tab.send(SetsAction::Keep).sets().remove(0).exercises;
    let found = Vec::from_iter(kept.iter().map(|one| (one.is_checked(), one.lead_in.is_some())));
    assert_eq!(found[69..73], [(false, false), (true, true), (true, true), (false, false)]);
}

#[test]
fn one_pasted_exercise_is_offered_as_one_and_a_pasted_game_opens() {
    let paste = |text: &str| {
        let mut tab = Tab::new();
        tab.send(Action::Show(SheetName::Import(crate::page::import::ImportPurpose::Open)));
        tab.send(Action::Import(ImportAction::Paste(text.into())));
        tab
    };
    let mut offered = paste(&format!("[FEN \"{LADDER}\"]\n1. Rb7+ Kg8 2. Ra8# *"));
    assert_eq!(
        offered.send(Action::Import(ImportAction::OpenAsSet)).set_on_show().set.exercises.len(),
        1
    );
    for line in [format!("{LADDER} 1. Rb7+"), "8/7k/R7/1R6/8/8/8/4K3 w - - bm Rb7+;".into()] {
        assert_eq!(
            paste(&line).set_on_show().set.exercises[0].solutions,
            exercise("Rb7").solutions
        );
    }
    assert!(paste("1. e4 e5 *").page.sheet.is_none() && paste(LADDER).page.sheet.is_none());
}
