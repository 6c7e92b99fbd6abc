//! Changes to one set.

use super::*;
use crate::page::draft::DraftAction::{self, Cancel, Save, StepBack, TakeUp};
use crate::page::library::Loss;
use crate::page::sets::TeachingNews;

const ANNOTATED: &str = r#"[ArbiterExercise "1"]
[FEN "8/6k1/R7/1R6/8/8/8/4K3 b - - 0 1"]
1... Kh7 {[%tqu "En","Ladder","","","b5b7","",1]} 2. Rb7+ (2. Rb8? {Too far}) Kg8
(2... Kh8 3. Ra8#) 3. Ra8# (3. Rb8+? {Only a check}) *"#;

/// With the annotated exercise between two others, and that one open to be corrected.
fn correcting() -> (Tab, ExerciseSet) {
    let (mut tab, mut three) = (Tab::new(), set("Rooks", "Ra7 Ra8"));
    three.exercises.insert(1, exercises::read(ANNOTATED).0.exercises.remove(0));
    let id = tab.create_set(three);
    let before = tab.sets().remove(0);
    tab.wait(1).draft(DraftAction::Correct(id, before.exercises[1].clone().into()));
    (tab, before)
}

#[test]
fn a_corrected_solution_keeps_its_place_and_all_that_still_applies() {
    let (mut tab, before) = correcting();
    assert_eq!(before.exercises[1].wrong_tries.len(), 2);
    tab.draft(StepBack).draft(StepBack);
    let mut tab = tab.draft(TakeUp(0)).reloaded();
    assert_eq!(tab.draft(Save).page.teaching.news, Some(TeachingNews::Corrected));
    assert!(matches!(tab.page.sheet, Some(Sheet::Plain(SheetName::EditSet(_)))));

    let after = tab.sets().remove(0);
    let (old, new) = (&before.exercises[1], &after.exercises[1]);
    assert_eq!(new.solutions, old.solutions[1..]);
    assert_eq!((&*new.caption, &new.lead_in), ("Ladder", &old.lead_in));
    assert_eq!(Vec::from_iter(new.wrong_tries.iter().map(|wrong| &*wrong.answer)), ["Too far"]);
    assert!(
        after.id() == before.id()
            && after.edition > before.edition
            && after.keys() == before.keys()
    );
    assert_eq!(tab.bring_back_latest().sets()[0].exercises, before.exercises);
    assert!(matches!(
        tab.in_bin()[..],
        [Removed::Exercises { number: Some(2), loss: Loss::Superseded, .. }]
    ));
    assert_eq!(tab.bring_back_latest().sets()[0].exercises, after.exercises);
}

#[test]
fn a_solution_from_an_old_backup_takes_the_place_of_its_correction() {
    let mut tab = Tab::new();
    let id = tab.create_set(set("Rooks", "Ra7 Rb7"));
    let backup = tab.backup();
    tab.wait(1).change_set(id, SetChange::Correct([exercise("Rb7"), exercise("Rb8")].into()));
    tab.wait(2 * 24 * 60 * 60).restore(backup);
    assert_eq!(tab.bring_back_latest().outlines(), ["Rooks: Ra7 Rb7"]);
}

#[test]
fn the_main_solution_stays_first_when_it_is_changed() {
    let (mut tab, _) = correcting();
    tab.draft(StepBack).say("Rg6+");
    assert_eq!(tab.drafted(), ["2. Rb7+ Kg8 3. Rg6+", "2. Rb7+ Kh8 3. Ra8#"]);
}

#[test]
fn a_draft_that_is_left_goes_to_the_bin_if_there_is_work_in_it() {
    let (mut tab, before) = correcting();
    assert!(tab.draft(Cancel).in_bin().is_empty());
    let (mut tab, _) = correcting();
    tab.draft(StepBack).say("Rg6+").send(Action::Back);
    assert_eq!(tab.page.teaching.news, Some(TeachingNews::CorrectionDropped));
    assert_eq!(tab.sets(), [before]);
    assert_eq!(tab.bring_back_latest().outlines(), ["Rooks: Ra7 Rb7 Ra8"]);
    assert_eq!(tab.sets()[0].exercises[1].solutions.len(), 2);
    assert!(matches!(tab.in_bin()[..], [Removed::Exercises { loss: Loss::Superseded, .. }]));

    let mut tab = Tab::new();
    assert!(tab.say("e4, first").draft(DraftAction::Open).send(Action::Back).in_bin().is_empty());
    tab.draft(DraftAction::Open).say("e5, Nf3").send(Action::Back).hears("Recently removed");
    assert_eq!(tab.bring_back_latest().outlines(), ["Exercises: e4"]);
}

#[test]
fn a_correction_outlasts_the_removal_of_its_set_in_another_tab() {
    let (mut tab, before) = correcting();
    Tab::on(&tab.storage, 2).send(SetsAction::Remove(before.id()));
    tab.catch_up().draft(StepBack).say("Rg6+").draft(Save);
    assert_eq!(tab.page.teaching.news, Some(TeachingNews::CorrectionDropped));
    assert_eq!(tab.bring_back_latest().outlines(), ["Rooks: Ra7 Rb7 Ra8 Rb7"]);
    let corrected = tab.sets().remove(0).exercises.remove(3);
    assert_eq!(corrected.solutions.len(), 2);
    assert_ne!(corrected.solutions, before.exercises[1].solutions);
}

#[test]
fn an_exercise_brings_its_set_back_with_it() {
    let mut tab = Tab::new();
    let id = tab.create_set(set("Rooks", "Ra7 Rb7"));
    tab.change_set(id, SetChange::Remove(exercise("Rb7")));
    let key = tab.library.removed()[0].key;
    tab.change_set(id, SetChange::Title("Week 1".into())).send(SetsAction::Remove(id));
    tab.bring_back(key);
    assert_eq!((tab.outlines(), tab.in_bin()), (vec!["Week 1: Ra7 Rb7".to_owned()], vec![]));
}

#[test]
fn a_correction_keeps_a_caption_from_another_tab() {
    let (mut tab, before) = correcting();
    let caption = SetChange::Caption(before.exercises[1].clone(), "Two rooks".into());
    Tab::on(&tab.storage, 2).change_set(before.id(), caption);
    let after = tab.draft(StepBack).say("Rg6+").draft(Save).sets().remove(0);
    assert_eq!(after.exercises[1].caption, "Two rooks");
    assert_ne!(after.exercises[1].solutions, before.exercises[1].solutions);
}

#[test]
fn a_draft_goes_to_the_set_that_is_chosen_and_is_not_added_twice() {
    let mut tab = Tab::new();
    let rooks = tab.create_set(set("Rooks", "Ra7"));
    tab.set_up(LADDER).send(Action::Show(SheetName::NewSet));
    for (caption, answer) in
        [("Old", "exercise 1"), ("Old", "already."), ("", "already."), ("New", "new caption")]
    {
        tab.wait(1).draft(DraftAction::Open).say("Rb7").draft(DraftAction::Caption(caption.into()));
        tab.draft(Save).hears(answer);
    }
    assert_eq!(tab.sets()[0].exercises[0].caption, "New");
    assert_eq!(tab.bring_back_latest().sets()[0].exercises[0].caption, "Old");
    tab.wait(1).draft(DraftAction::Open).say("Rb8").send(SetsAction::Aim(Some(rooks))).draft(Save);
    assert_eq!(tab.outlines(), ["Rooks: Ra7 Rb8", "Exercises: Rb7"]);
}

#[test]
fn every_change_is_a_later_edition_and_a_removal_can_be_undone() {
    let mut tab = Tab::new();
    let id = tab.wait(100).create_set(set("Rooks", "Rb7 Ra7"));
    // The clock has been put back.
    tab.now = Duration::ZERO;
    let mut edition = tab.sets()[0].edition;
    for change in [
        add("Rb8"),
        SetChange::Place(exercise("Rb8"), 0),
        SetChange::Caption(exercise("Ra7"), "Check".into()),
        SetChange::Title("Week 1".into()),
    ] {
        let next = tab.change_set(id, change.clone()).sets()[0].edition;
        assert!(next > std::mem::replace(&mut edition, next));
        assert_eq!(tab.change_set(id, change).sets()[0].edition, edition);
    }
    tab.change_set(id, SetChange::Remove(exercise("Rb7"))).send(SetsAction::UndoRemoval);
    assert_eq!(tab.outlines(), ["Week 1: Rb8 Rb7 Ra7"]);
}
