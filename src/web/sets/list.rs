//! "My exercises": the teacher's sets, the latest first.

use stylist::css;
use yew::prelude::*;

use super::news::News;
use super::thumbnail;
use crate::learn::OwnSet;
use crate::page::library::StorageState;
use crate::page::sets::{SetSheet, SetsAction, Teaching};
use crate::page::{Action, SheetName};
use crate::record::RecordError;
use crate::text::{self, Language, say};
use crate::web::games::KeepingGuide;
use crate::web::homework::{ResultCounts, StrayResults};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::sheets::game_list::GameList;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub teaching: Teaching,
    pub storage: StorageState,
    pub on_action: Callback<Action>,
}

#[component]
pub fn SetList(Props { teaching, storage, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        ".invitation { display: grid; gap: var(--space-2); justify-items: center; padding: var(--space-3); text-align: center; }
        .invitation svg { width: 4rem; height: 4rem; color: var(--accent); stroke-width: 1.2; }"
    );
    let (sets, ResultCounts(counts)) = (teaching.sets.clone(), use_context().unwrap_or_default());
    let row = Callback::from({
        let (sets, language, on_action) = (sets.clone(), language.clone(), on_action.clone());
        move |index: usize| {
            let results = counts.iter().find(|one| one.set == sets[index].id());
            row(&language, &sets[index], results.map(|one| one.count), &on_action)
        }
    });
    html! {
        <div class={classes!("stack", style)} tabindex="-1" autofocus=true>
            if sets.is_empty() {
                <div class="invitation">
                    { Icon::EASEL.draw() }
                    <p class="remark">{ say!(language, "own-set-empty") }</p>
                </div>
            }
            <Button label={say!(language, "new-set")} icon={Icon::NEW} weight={Weight::Primary}
                on_press={sends(on_action, Action::Show(SheetName::NewSet))} />
            if teaching.fault == Some(RecordError::NewerVersion) {
                <p class="fault">{ say!(language, "own-set-newer") }</p>
            } else if teaching.fault.is_some() {
                <p class="fault">{ say!(language, "own-set-damaged") }</p>
                <Button label={say!(language, "own-set-discard")} on_press={sends(on_action, SetsAction::DiscardDamaged.into())} />
            }
            if !sets.is_empty() {
                <GameList length={sets.len()} {row} />
            }
            <StrayResults {on_action} />
            <KeepingGuide is_empty={storage.is_empty} has_records={!sets.is_empty()}
                on_my_games={sends(on_action, Action::Show(SheetName::Games))} />
            <News news={teaching.news} {on_action} />
        </div>
    }
}

fn row(
    language: &Language,
    own: &OwnSet,
    results: Option<usize>,
    on_action: &Callback<Action>,
) -> Html {
    let style = css!(
        "display: flex;
        gap: var(--space-3);
        align-items: center;
        min-height: 4rem;
        text-align: left;
        cursor: pointer;
        .words { flex: 1; overflow-wrap: anywhere; }
        strong { font-family: var(--serif); font-size: var(--text-3); line-height: 1.15; }
        small { display: block; color: var(--faint); font-size: var(--text-1); }
        small.results { color: var(--accent); font-weight: 600; }
        & > svg { color: var(--faint); }"
    );
    let open = sends(on_action, SetsAction::Show(SetSheet::of(own.set.clone())).into());
    html! {
        <button class={style} onclick={open.reform(|_| ())}>
            { own.set.exercises.first().map(thumbnail) }
            <span class="words">
                <strong>{ text::set_title(language, &own.set) }</strong>
                <small>{ say!(language, "set-size", count = own.set.exercises.len()) }</small>
                if let Some(count) = results {
                    <small class="results">{ say!(language, "results-count", count = count) }</small>
                }
                if !own.can_change() {
                    <small>{ say!(language, "set-received") }</small>
                }
            </span>
            { Icon::NEXT.draw() }
        </button>
    }
}
