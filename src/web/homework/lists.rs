//! The ways to a pupil's homework from Learn, and to a set's results from the teacher's sheets.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::learn::SetId;
use crate::learn::homework::Homework;
use crate::page::homework::gradebook::ResultCount;
use crate::page::{Action, SheetName};
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::sheets::menu;
use crate::web::widgets::{Button, Icon};

/// At the top of Learn, each until its result has been sent.
pub fn waiting_homework(
    language: &Language,
    all: &[Rc<Homework>],
    on_sheet: &Callback<SheetName>,
) -> Html {
    let style = css!(
        "display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
        gap: var(--space-2);
        max-height: 28svh;
        margin-inline: calc(-1 * var(--space-2));
        overflow-y: auto;
        padding: 0 0 var(--space-2);
        list-style: none;

        button {
            display: grid;
            grid-template-columns: auto minmax(0, 1fr) auto;
            gap: var(--space-3);
            align-items: center;
            width: 100%;
            padding: var(--space-2) var(--space-3);
            border-radius: var(--round);
            background: var(--gold-wash);
            box-shadow: inset 0 0 0 2px var(--gold-leaf);
            outline-offset: -3px;
            text-align: left;
            cursor: pointer;
        }
        button > svg { width: 1.75rem; height: 1.75rem; color: var(--gold); }
        b { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        small { display: block; color: var(--faint); font-size: var(--text-1); }
        i { display: block; height: 0.3125rem; margin-top: var(--space-1); border-radius: 1rem; background: linear-gradient(to right, var(--accent) var(--done), var(--hover) 0); }"
    );
    let row = |homework: &Rc<Homework>| {
        let (marks, sheet) = (homework.marks(), SheetName::Homework(homework.set.id()));
        let (done, total) = (marks.iter().flatten().count(), marks.len());
        let progress = match done == total {
            true if homework.has_skips() => say!(language, "homework-unsent-with-skips"),
            true => say!(language, "homework-unsent"),
            false => say!(language, "homework-progress", done = done, total = total),
        };
        html! {
            <li>
                <button type="button" onclick={on_sheet.reform(move |_| sheet)}>
                    { Icon::PEN.draw() }
                    <span>
                        <b>{ say!(language, "homework-named", name = text::set_title(language, &homework.set)) }</b>
                        <small>{ progress }</small>
                        <i style={format!("--done:{}%", 100 * done / total.max(1))} />
                    </span>
                    { Icon::NEXT.draw() }
                </button>
            </li>
        }
    };
    let rows = Vec::from_iter(all.iter().filter(|homework| !homework.is_sent()).map(row));
    html! { if !rows.is_empty() { <ul class={style} aria-label={say!(language, "homework-title")}>{ rows }</ul> } }
}

/// The latest first. Each leads to its result card.
pub fn finished_homework(
    language: &Language,
    all: &[Rc<Homework>],
    on_action: &Callback<Action>,
) -> Html {
    let item = |homework: &Rc<Homework>| {
        let show = Action::Show(SheetName::Homework(homework.set.id()));
        (text::set_title(language, &homework.set), Icon::TICK, show)
    };
    let items = Vec::from_iter(all.iter().rev().filter(|homework| homework.is_done()).map(item));
    html! {
        if !items.is_empty() {
            <h3>{ say!(language, "homework-finished") }</h3>
            { menu::list(items, on_action) }
        }
    }
}

/// The context from which the teacher's sheets have `Page::result_counts`.
#[derive(Clone, Default, PartialEq)]
pub struct ResultCounts(pub Rc<[ResultCount]>);

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub set: SetId,
    /// Without this it shows only once a result has come.
    #[prop_or_default]
    pub is_always_shown: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ResultsButton(ButtonProps { set, is_always_shown, on_action }: &ButtonProps) -> Html {
    let (language, ResultCounts(counts)) = (use_language(), use_context().unwrap_or_default());
    let count = counts.iter().find(|one| one.set == *set).map_or(0, |one| one.count);
    html! {
        if count > 0 || *is_always_shown {
            <Button label={say!(language, "results-count", count = count)} icon={Icon::BARS}
                on_press={sends(on_action, Action::Show(SheetName::Results(*set)))} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct StrayProps {
    pub on_action: Callback<Action>,
}

/// Those for sets that are not among the teacher's own.
#[component]
pub fn StrayResults(StrayProps { on_action }: &StrayProps) -> Html {
    let (language, ResultCounts(counts)) = (use_language(), use_context().unwrap_or_default());
    let item = |one: &ResultCount| {
        let label = format!("{} ({})", text::gradebook_title(&language, &one.title), one.count);
        (label, Icon::BARS, Action::Show(SheetName::Results(one.set)))
    };
    let items = Vec::from_iter(counts.iter().filter(|one| one.is_stray).map(item));
    html! {
        if !items.is_empty() {
            <p class="remark">{ say!(language, "results-of-other-sets") }</p>
            { menu::list(items, on_action) }
        }
    }
}
