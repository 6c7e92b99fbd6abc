//! What a teacher does at random to their sets, for the model of copies.

use fastrand::Rng;

use super::facts::Facts;
use crate::learn::{Exercise, ExerciseSet, SetChange};
use crate::page::sets::SetsAction;
use crate::page::test_tab::*;
use crate::record::exercises::link;
use crate::rules::Position;

/// Gives what the teacher has made: an exercise, whose caption is this word.
pub fn teach(tab: &mut Tab, dice: &mut Rng, word: &str) -> Facts {
    let start = Position::standard();
    // Few enough that tabs and devices often come upon the same one.
    let line =
        vec![dice.choice(start.legal_moves().into_iter().take(6).collect::<Vec<_>>()).unwrap()];
    let fresh = Exercise::new(start, vec![line], word.to_owned());
    let made = Facts::from([word.trim_matches('~').to_owned()]);
    let alone = ExerciseSet::new("Week".into(), vec![fresh.clone()]);
    // The list is as this tab last saw it, which may be long ago.
    let Some(own) = dice.choice(tab.page.teaching.sets.to_vec()).filter(|_| dice.u8(..8) > 0)
    else {
        // An earlier release leaves its one set.
        if dice.bool() && tab.sets().is_empty() && tab.storage.get("arbiter:set").is_none() {
            let is_stored = tab.storage.set("arbiter:set", &link::write(&alone)).is_ok();
            return if is_stored { made } else { Facts::new() };
        }
        tab.create_set(alone);
        return made;
    };
    let change = match (dice.u8(..8), dice.choice(own.set.exercises.clone())) {
        (0, _) => {
            tab.send(SetsAction::Remove(own.id()));
            return Facts::new();
        }
        (1, _) => SetChange::Title(format!("Week {}", dice.u8(..))),
        (2, Some(exercise)) => SetChange::Place(exercise, 0),
        (3, Some(exercise)) => SetChange::Remove(exercise),
        (4 | 5, Some(exercise)) => SetChange::Correct([exercise, fresh].into()),
        _ => SetChange::Add(vec![fresh]),
    };
    let is_there = tab.library.own_set(own.id()).is_some();
    let makes = matches!(change, SetChange::Correct(_))
        || (is_there && matches!(change, SetChange::Add(_)));
    tab.change_set(own.id(), change);
    if makes { made } else { Facts::new() }
}
