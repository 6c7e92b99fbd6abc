//! A set at a glance, and all that can be done with it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::any_set::SetUse;
use super::{thumbnail, way_back};
use crate::page::sets::{SetSheet, SetsAction};
use crate::page::{Action, SheetName};
use crate::text::{self, say};
use crate::web::homework::ResultsButton;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::sheets::menu;
use crate::web::widgets::{Button, Icon, Weight};

const THUMBNAILS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: SetSheet,
    /// What came of the last use.
    pub news: Option<String>,
    pub on_use: Callback<SetUse>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Overview(Props { sheet, news, on_use, on_action }: &Props) -> Html {
    let (language, SetSheet { set, broken, .. }) = (use_language(), sheet);
    let faults = broken.chunk_by(|one, next| one.number == next.number).count();
    let (is_kept, has_exercises) = (sheet.is_kept(), !set.exercises.is_empty());
    let act = |action: SetsAction| sends(on_action, action.into());
    let practise = act(SetsAction::Solve(set.clone()));
    let as_pupil = act(SetsAction::Try(set.clone()));
    let edit = if sheet.is_foreign() {
        say!(language, "set-edit-copy")
    } else {
        say!(language, "set-edit")
    };
    let others = [
        (is_kept || has_exercises, edit, Icon::PEN, act(SetsAction::Edit)),
        (is_kept && has_exercises, say!(language, "set-as-pupil"), Icon::EYE, as_pupil),
        (
            has_exercises,
            say!(language, "share-download-pgn"),
            Icon::IMPORT,
            sends(on_use, SetUse::Download),
        ),
        (
            !is_kept && has_exercises,
            say!(language, "own-set-add"),
            Icon::NEW,
            sends(on_use, SetUse::Keep),
        ),
        (is_kept, say!(language, "set-remove"), Icon::ERASE, act(SetsAction::Remove(set.id()))),
    ];
    let others = others
        .into_iter()
        .filter(|other| other.0)
        .map(|(_, label, icon, on_press)| (label, icon, on_press));
    html! {
        <div class={classes!("stack", style())}>
            if is_kept {
                { way_back(say!(language, "sheet-own-set"), sends(on_action, Action::Show(SheetName::OwnSets))) }
            }
            <div class="summary">
                if !set.title.is_empty() {
                    <h3>{ &set.title }</h3>
                }
                <p class="remark">{ say!(language, "set-size", count = set.exercises.len()) }</p>
                if is_kept && sheet.is_foreign() {
                    <p class="remark">{ say!(language, "set-received") }</p>
                }
                if faults > 0 {
                    <p class="fault">{ say!(language, "set-faults", count = faults) }</p>
                }
            </div>
            if has_exercises {
                <div class="thumbnails" aria-hidden="true">{ for set.exercises.iter().take(THUMBNAILS).map(thumbnail) }</div>
                if !is_kept {
                    <Button label={say!(language, "set-practise")} weight={Weight::Primary} on_press={practise} />
                }
                <div class="ways">
                    <Button label={say!(language, "set-copy-link")} icon={Icon::LINK}
                        weight={if is_kept { Weight::Primary } else { Weight::Plain }} on_press={sends(on_use, SetUse::CopyLink)} />
                    <Button label={say!(language, "set-show-code")} icon={Icon::CODE} on_press={sends(on_use, SetUse::ShowCode)} />
                    <Button label={say!(language, "set-print")} icon={Icon::PRINT} on_press={sends(on_use, SetUse::Print)} />
                </div>
            }
            <div role="status">{ news.clone() }</div>
            <ResultsButton set={set.id()} is_always_shown={is_kept} {on_action} />
            { menu::list(others.collect(), &Callback::from(|on_press: Callback<()>| on_press.emit(()))) }
            for entry in broken.iter() {
                <p class="fault">{ text::broken_entry(&language, entry) }</p>
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .summary { overflow-wrap: anywhere; }
        .summary h3 { font-family: var(--serif); font-size: var(--text-4); line-height: 1.15; }
        .thumbnails { display: flex; flex-wrap: wrap; gap: var(--space-2); height: 4.5rem; overflow: hidden; --square: 0.5625rem; }
        .ways { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.375rem; }
        .ways button { flex-direction: column; justify-content: flex-start; padding: var(--space-2) var(--space-1); font-size: var(--text-1); line-height: 1.1; white-space: normal; }
        .ways svg { width: 1.75rem; height: 1.75rem; }
        [role="status"] { color: var(--accent); }
        [role="status"]:empty { margin-top: calc(-1 * var(--space-3)); }
        @media (max-height: 519px) { .thumbnails { display: none; } }
        "#
    )
}
