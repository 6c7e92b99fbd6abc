//! What Learn needs of the browser: the course's files, the learner's record, and time to watch.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::event::on_window;
use crate::learn::{Course, Learner};
use crate::page::{Action, KeptPractice, LearnAction, Page, Sheet};
use crate::text::{Catalogue, Locale};
use crate::web::platform::parts;
use crate::web::platform::storage::StorageArea;
use crate::web::shared_autosave::with_autosave;

/// Long enough to see one's own move land before the answer comes.
const REPLY_MS: u32 = 600;

#[hook]
pub fn use_learning(page: &Page, on_action: &Callback<Action>) {
    let send = on_action.reform(Action::Learn);
    use_learner(page.learner.clone(), page.sheet.clone(), send.clone());
    use_effect_with(page.kept_practice(), |kept| {
        KeptPractice::store(kept.as_ref(), &StorageArea::Session);
    });
    use_effect_with(page.wants_course(), {
        let send = send.clone();
        move |&is_wanted| {
            if is_wanted {
                spawn_local(async move { send.emit(LearnAction::CourseArrived(course().await)) });
            }
        }
    });
    use_effect_with(page.move_coming_after(), move |plies| {
        let play = move || send.emit(LearnAction::PlayComingMove);
        let timer = plies.map(|_| Timeout::new(REPLY_MS, play));
        move || drop(timer)
    });
}

/// Saves each gain. It takes over those of other tabs, and of a backup that a sheet has restored.
#[hook]
fn use_learner(learner: Rc<Learner>, sheet: Option<Sheet>, send: Callback<LearnAction>) {
    use_effect_with((learner.name.clone(), sheet), {
        let send = send.clone();
        move |(name, _)| {
            let name = name.clone();
            let catch_up = move || {
                send.emit(LearnAction::CatchUp(with_autosave(|autosave| {
                    autosave.learners().load(name.clone())
                })))
            };
            catch_up();
            let other_tabs = on_window("storage", move |_: &Event| catch_up());
            move || drop(other_tabs)
        }
    });
    use_effect_with(learner, move |learner| {
        with_autosave(|autosave| autosave.learners().remember_last(&learner.name));
        if let Some(error) = with_autosave(|autosave| autosave.learners().save(learner)) {
            send.emit(LearnAction::ProgressUnreadable(error));
        }
    });
}

async fn course() -> Option<(Rc<Course>, Catalogue)> {
    let course = Course::read(&parts::fetch("levels.txt").await?).ok()?;
    Some((
        course.into(),
        Catalogue::new(Locale::ENGLISH, [&*parts::fetch("course.ftl.txt").await?]),
    ))
}
