//! What a pupil's homework needs of the library.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::{HomeworkAction, HomeworkNews};
use crate::game::Plain;
use crate::learn::homework::{EffortEvent, ExerciseVersion, Homework};
use crate::learn::{ExerciseSet, Gain, PuzzleResult, SetId};
use crate::page::learn::LearnAction;
use crate::page::library::{BinKey, Library, Shelved, Store};
use crate::page::{Action, Context};

#[derive(Debug)]
pub enum HomeworkEffect {
    Receive(Rc<ExerciseSet>),
    /// With the name that the exercise was begun with.
    Note {
        pupil: Plain,
        set: SetId,
        exercise: ExerciseVersion,
        events: Vec<EffortEvent>,
    },
    NoteSent(SetId),
    /// A homework that is on loan goes with the choice, unless it has been begun.
    Choose {
        set: SetId,
        name: Plain,
        is_on_loan: bool,
    },
    Claim(SetId, Plain),
    PutAway(SetId),
    BringBack(SetId, BinKey),
}

impl HomeworkEffect {
    pub(in crate::page) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        let player = cx.player.clone();
        let as_first_spelt = |name| library.learners().load(name).name;
        match self {
            HomeworkEffect::Receive(set) => receive(set, library, cx),
            HomeworkEffect::Note { pupil, set, exercise, events } => {
                if let Some(mut homework) = library.homework(&pupil, set) {
                    events.into_iter().for_each(|event| homework.note(exercise, event));
                    library.shelf().save(homework);
                }
            }
            HomeworkEffect::NoteSent(set) => {
                if let Some(mut homework) = library.homework(&player, set) {
                    homework.note_sent();
                    library.shelf().save(homework);
                }
            }
            HomeworkEffect::Choose { set, name, is_on_loan } => {
                return choose(set, as_first_spelt(name), is_on_loan, library, cx);
            }
            HomeworkEffect::Claim(set, name) => {
                return claim(set, as_first_spelt(name), library, cx);
            }
            HomeworkEffect::PutAway(set) => {
                let name = library.homework(&player, set).map(|homework| homework.name());
                let key = name.and_then(|name| library.shelf::<Homework>().remove(&name, cx.now));
                show(set, key.map(HomeworkNews::PutAway), cx);
            }
            HomeworkEffect::BringBack(set, key) => {
                library.bring_back(key, cx);
                show(set, None, cx);
            }
        }
        list(&player, library, cx);
    }
}

/// Tells the page what this player has.
pub(in crate::page) fn list<S: Store>(player: &Plain, library: &Library<S>, cx: &mut Context) {
    let all = library.homework_of(player).into_iter().map(Rc::new).collect();
    cx.send(Action::Homework(HomeworkAction::Listed(all)));
}

/// All of the guest's homework goes to a name.
pub(in crate::page) fn name_guest<S: Store>(name: &Plain, library: &Library<S>, now: Duration) {
    for homework in library.homework_of(&Plain::default()) {
        library.pass_homework(&homework, name, now);
    }
}

fn show(set: SetId, news: Option<HomeworkNews>, cx: &mut Context) {
    cx.send(Action::Homework(HomeworkAction::Show(set, news)));
}

fn receive<S: Store>(set: Rc<ExerciseSet>, library: &mut Library<S>, cx: &mut Context) {
    let id = set.id();
    library.take_up_homework(&cx.player, id);
    let news = library.homework(&cx.player, id).map_or(HomeworkNews::New, |had| news(&had, &set));
    let homework = Homework {
        pupil: cx.player.clone(),
        device: library.device(),
        received_at: cx.now.as_secs(),
        set,
        efforts: BTreeMap::new(),
    };
    // Siblings get a correction together, and nobody begins an edition that is known to be wrong.
    let others = library.shelf::<Homework>().all().into_iter().filter(|it| it.set.id() == id);
    let mut own = homework.clone();
    for other in others {
        let corrected = library.shelf().save(Homework { set: homework.set.clone(), ..other });
        own.merge(Homework { set: corrected.set, ..homework.clone() });
    }
    if news == HomeworkNews::New {
        library.shelf().save(own);
    }
    show(id, Some(news), cx);
}

/// Another title, caption or order is no news.
fn news(had: &Homework, set: &Rc<ExerciseSet>) -> HomeworkNews {
    match set.edition.cmp(&had.set.edition) {
        Ordering::Greater if had.has_more_to_do_in(set) => HomeworkNews::Corrected,
        Ordering::Less if set.fingerprint() != had.set.fingerprint() => HomeworkNews::Outdated,
        _ => HomeworkNews::Reopened,
    }
}

fn choose<S: Store>(
    set: SetId,
    name: Plain,
    is_on_loan: bool,
    library: &Library<S>,
    cx: &mut Context,
) {
    library.take_up_homework(&name, set);
    let is_new = library.homework(&name, set).is_none();
    if let Some(homework) = library.homework(&cx.player, set) {
        let copy = library.shelf().save(homework.blank_for(name.clone()));
        if is_on_loan && !homework.has_begun() {
            library.shelf::<Homework>().forget_for(&homework.name(), &copy.name());
        }
    }
    cx.send(Action::Learn(LearnAction::Choose(name)));
    show(set, is_new.then_some(HomeworkNews::New), cx);
}

fn claim<S: Store>(set: SetId, name: Plain, library: &Library<S>, cx: &mut Context) {
    let shown = library.homework(&cx.player, set);
    let passed = shown.filter(|homework| library.pass_homework(homework, &name, cx.now));
    cx.send(Action::Learn(LearnAction::Choose(name.clone())));
    show(set, None, cx);
    // What was missed comes back in the practice of whoever missed it.
    let Some(homework) = passed else { return };
    for (exercise, effort) in homework.set.exercises.iter().zip(homework.current_efforts()) {
        if effort.has_stumbled() && exercise.lesson.is_none() {
            let result =
                PuzzleResult { exercise: exercise.clone(), day: cx.today, is_missed: true };
            cx.send(Action::Learn(LearnAction::Gain(name.clone(), Gain::Puzzle(result.into()))));
        }
    }
}
