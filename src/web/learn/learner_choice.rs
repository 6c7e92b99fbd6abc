//! Who is learning: one of the names that this browser knows, or a new one.

use stylist::css;
use yew::prelude::*;

use crate::game::Plain;
use crate::page::learn::{LearnAction, Learning};
use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, TextField, Weight, choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learning: Learning,
    pub on_action: Callback<LearnAction>,
}

#[component]
pub fn LearnerChoice(Props { learning, on_action }: &Props) -> Html {
    let Learning { learner, names, removed, .. } = learning;
    let language = use_language();
    let style = css!(
        "summary { min-height: 2rem; padding-block: var(--space-1); color: var(--accent); cursor: pointer; overflow-wrap: anywhere; }
        label > span { overflow-wrap: anywhere; }
        form { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: var(--space-2); align-items: flex-end; }"
    );
    let typed = use_state(String::new);
    let choose = on_action.reform(LearnAction::Choose);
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
                if removed.is_some() {
                    <p class="remark" role="status">{ say!(language, "bin-hint") }</p>
                    <Button label={say!(language, "learner-bring-back")} on_press={sends(on_action, LearnAction::UndoRemoval)} />
                }
                if learner.has_begun() || !learner.name.is_empty() {
                    <Button label={say!(language, "learner-forget")} weight={Weight::Quiet} on_press={sends(on_action, LearnAction::Remove)} />
                }
            </div>
        </details>
    }
}

fn called(language: &Language, name: &Plain) -> String {
    if name.is_empty() { say!(language, "learner-guest") } else { name.to_string() }
}
