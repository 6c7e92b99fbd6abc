//! What pupils and teachers do at random in the model of copies, and the facts that it leaves.

use fastrand::Rng;

use super::facts::{Facts, PLAYERS, progress_of};
use crate::game::Plain;
use crate::learn::homework::{Assistance, Completion, Homework, Submission};
use crate::learn::{Learner, PuzzleResult};
use crate::page::homework::HomeworkAction;
use crate::page::homework::gradebook::GradebookAction;
use crate::page::homework::tests::{corrected, first_edition};
use crate::page::library::Shelved;
use crate::page::test_tab::*;

/// A pupil opens either edition, works a little, and perhaps sends the result to the other device.
/// Gives what has been made. The pupil's misses are puzzles that they have `earned`.
pub fn do_homework(tab: &mut Tab, teacher: &mut Tab, earned: &mut Facts, dice: &mut Rng) -> Facts {
    let spellings = dice.choice(PLAYERS).unwrap();
    let name = Plain::new(dice.choice(spellings).unwrap());
    tab.receive(&if dice.bool() { first_edition() } else { corrected() });
    tab.in_homework(if dice.bool() {
        HomeworkAction::Choose(name)
    } else {
        HomeworkAction::Claim(name)
    });
    tab.begin();
    for _ in 0..dice.u8(..5) {
        if matches!(tab.page.screen, Screen::Solving(_)) {
            match dice.u8(..3) {
                0 => tab.work("hint"),
                1 => tab.solve().work("next"),
                _ => tab.work("next"),
            };
        }
    }
    earned.extend(tab.homework().iter().flat_map(|homework| misses(homework, tab)));
    let made = tab.homework().map(|homework| homework_facts(&homework.write())).unwrap_or_default();
    if let Some(link) = tab.result_link() {
        let rows = teacher.open(&link).results().gradebook.rows.clone();
        assert_eq!(teacher.open(&link).results().gradebook.rows, rows);
        if dice.u8(..4) == 0 {
            let removed = dice.choice(rows).map(|row| row.submission);
            teacher.in_gradebook(GradebookAction::Remove(Vec::from_iter(removed)));
        }
        teacher.send(Action::CloseSheet);
    }
    if let Some(homework) = tab.homework().filter(|_| dice.u8(..6) == 0) {
        tab.send(Action::Show(SheetName::Homework(homework.set.id())))
            .in_homework(HomeworkAction::PutAway);
    }
    tab.send(Action::Leave(None));
    made
}

fn misses(homework: &Homework, tab: &Tab) -> Facts {
    let efforts = homework.set.exercises.iter().zip(homework.current_efforts());
    let missed = efforts.filter(|(_, effort)| effort.has_stumbled());
    let puzzle = |(exercise, _)| PuzzleResult {
        exercise: Clone::clone(exercise),
        day: tab.today,
        is_missed: true,
    };
    progress_of(&Learner {
        puzzles: missed.map(puzzle).collect(),
        ..Learner::named(homework.pupil.clone())
    })
}

/// The guest's work may pass to a name, so it stands under none. A pupil's stays theirs.
pub fn homework_facts(record: &str) -> Facts {
    if let Ok(submission) = Submission::read(record) {
        return [format!("result {}", submission.name())].into();
    }
    let Ok(homework) = Homework::read(record) else { return Facts::new() };
    let mut facts = Facts::new();
    for (version, effort) in &homework.efforts {
        let events = [
            ("closed", effort.completion >= Completion::Skipped),
            ("solved", effort.completion >= Completion::Solved),
            ("hinted", effort.assistance >= Assistance::Hint),
            ("shown", effort.assistance == Assistance::Shown),
        ];
        for (event, _) in events.into_iter().filter(|&(_, has_happened)| has_happened) {
            let owners = [String::new(), homework.pupil.name_key().to_string()];
            facts.extend(owners.map(|owner| format!("homework {owner} {version:?} {event}")));
        }
    }
    facts
}
