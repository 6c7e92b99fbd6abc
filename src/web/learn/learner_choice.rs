//! Who is learning: one of the names that this browser knows, or a new one.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::game::Plain;
use crate::learn::Learner;
use crate::page::{BinKey, BroughtBack};
use crate::text::{Language, say};
use crate::web::components::widgets::{Button, TextField, Weight, choices};
use crate::web::hooks::use_language;
use crate::web::platform::time;
use crate::web::senders::sends;
use crate::web::shared_autosave::with_autosave;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learner: Rc<Learner>,
    pub on_choose: Callback<Rc<Learner>>,
}

#[component]
pub fn LearnerChoice(Props { learner, on_choose }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "summary { min-height: 2rem; padding-block: var(--space-1); color: var(--accent); cursor: pointer; overflow-wrap: anywhere; }
        label > span { overflow-wrap: anywhere; }
        form { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: var(--space-2); align-items: flex-end; }"
    );
    let typed = use_state(String::new);
    let forgotten = use_state(|| None::<BinKey>);
    let names = names_beside(learner);
    let choose = on_choose
        .reform(|name: Plain| with_autosave(|autosave| autosave.learners().load(name)).into());
    let on_pick = choose.reform({
        let names = names.clone();
        move |index: usize| names[index].clone()
    });
    let onsubmit = {
        let typed = typed.clone();
        choose.filter_reform(move |event: SubmitEvent| {
            event.prevent_default();
            let name = Plain::new(&typed);
            typed.set(String::new());
            Some(name).filter(|name| !name.is_empty())
        })
    };
    let on_forget = choose.reform({
        let (learner, forgotten) = (learner.clone(), forgotten.clone());
        move |()| {
            forgotten.set(with_autosave(|autosave| {
                autosave.learners().remove(&learner.name, time::now())
            }));
            Plain::default()
        }
    });
    let on_undo = choose.filter_reform({
        let forgotten = forgotten.clone();
        move |key| {
            forgotten.set(None);
            match with_autosave(|autosave| autosave.bring_back(key, time::now())).0? {
                BroughtBack::Learner(name) => Some(name),
                _ => None,
            }
        }
    });
    let on_undo = Callback::from(move |key| _ = on_undo.emit(key));
    let on_input = {
        let typed = typed.clone();
        move |text| typed.set(text)
    };
    let current = names.iter().position(|name| *name == learner.name).unwrap_or(0);
    let indices = Vec::from_iter(0..names.len());
    let name = called(&language, &learner.name);
    html! {
        <details class={style}>
            <summary>{ say!(language, "learner-current", name = name) }</summary>
            <div class="stack">
                { choices(say!(language, "learner-who"), &indices, current, |index| called(&language, &names[index]), on_pick) }
                <form onsubmit={move |event| _ = onsubmit.emit(event)}>
                    <TextField label={say!(language, "learner-new")} value={(*typed).clone()} {on_input} />
                    <Button label={say!(language, "learner-add")} />
                </form>
                if let Some(gone) = *forgotten {
                    <p class="remark" role="status">{ say!(language, "bin-hint") }</p>
                    <Button label={say!(language, "learner-bring-back")} on_press={sends(&on_undo, gone)} />
                }
                if learner.has_begun() || !learner.name.is_empty() {
                    <Button label={say!(language, "learner-forget")} weight={Weight::Quiet} on_press={on_forget} />
                }
            </div>
        </details>
    }
}

/// The guest is always there, and so is a learner who has yet to be saved.
fn names_beside(learner: &Learner) -> Vec<Plain> {
    let stored =
        with_autosave(|autosave| autosave.learners().all()).into_iter().map(|one| one.name);
    let mut names: Vec<Plain> = stored.chain([Plain::default(), learner.name.clone()]).collect();
    names.sort_by_key(|name| name.to_lowercase());
    names.dedup();
    names
}

fn called(language: &Language, name: &Plain) -> String {
    if name.is_empty() { say!(language, "learner-guest") } else { name.to_string() }
}
