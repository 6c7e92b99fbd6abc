//! "Recently removed": the bin, folded away at the foot of My games.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::page::library::{BinKey, BroughtBack, Loss, Removed, RemovedEntry};
use crate::rules::Color;
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::platform::time;
use crate::web::player::called;
use crate::web::senders::sends;
use crate::web::sheets::game_list::GameList;
use crate::web::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entries: Rc<Vec<RemovedEntry>>,
    /// What came of the last that was brought back.
    pub news: Option<Option<BroughtBack>>,
    pub on_bring_back: Callback<BinKey>,
}

#[component]
pub fn RemovedList(Props { entries, news, on_bring_back }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "summary { padding-block: var(--space-3); color: var(--accent); font-weight: 600; cursor: pointer; }
        li p { overflow-wrap: anywhere; }
        small { display: block; color: var(--faint); font-size: var(--text-1); }"
    );
    let is_open = use_state(|| false);
    let ontoggle = is_open.setter().to_callback().reform(|_| true);
    let row = Callback::from({
        let (entries, language, on_bring_back) =
            (entries.clone(), language.clone(), on_bring_back.clone());
        move |index: usize| row(&language, &entries[index], &on_bring_back)
    });
    html! {
        if !entries.is_empty() || news.is_some() {
            <details class={style} {ontoggle}>
                <summary>{ say!(language, "bin-title") }</summary>
                <p class="remark" role="status">{ match news {
                    Some(outcome) => brought_back(&language, outcome.as_ref()),
                    None => say!(language, "bin-kept"),
                } }</p>
                if *is_open && !entries.is_empty() {
                    <GameList length={entries.len()} {row} />
                }
            </details>
        }
    }
}

fn row(language: &Language, entry: &RemovedEntry, on_bring_back: &Callback<BinKey>) -> Html {
    let (name, facts) = match &entry.what {
        Removed::Game(summary) => (summary.players(language), summary.facts(language)),
        Removed::FromGame(summary, lost) => (
            summary.players(language),
            say!(language, "bin-lost", what = text::difference(language, lost)),
        ),
        Removed::Learner(name) => {
            (say!(language, "learner-current", name = called(language, name)), String::new())
        }
        Removed::Set { count, title } => (
            say!(language, "bin-set", title = title.clone()),
            say!(language, "set-size", count = *count),
        ),
        Removed::Exercises { count, title, caption, number, loss } => {
            let name = match (loss, *number) {
                (Loss::Removed, Some(number)) => say!(language, "bin-exercise", number = number),
                (Loss::Removed, None) => say!(language, "bin-exercises", count = *count),
                (Loss::Superseded, Some(number)) => say!(language, "bin-version", number = number),
                (Loss::Superseded, None) => say!(language, "bin-versions", count = *count),
            };
            let set = (!title.is_empty()).then(|| say!(language, "bin-set", title = title.clone()));
            let caption = Some(caption.clone()).filter(|caption| !caption.is_empty());
            (name, Vec::from_iter(set.into_iter().chain(caption)).join(" · "))
        }
        Removed::Homework { pupil, title } => {
            (say!(language, "homework-named", name = called(language, pupil)), title.clone())
        }
        Removed::Submission { pupil, title } => {
            (say!(language, "results-in-bin", name = called(language, pupil)), title.clone())
        }
        Removed::Pair(names) => {
            let [first, second] = Color::ALL.map(|color| called(language, &names[color]));
            (format!("{first} – {second}"), say!(language, "pair-removed"))
        }
        Removed::Unreadable => (say!(language, "bin-unreadable"), String::new()),
    };
    html! {
        <>
            <p>
                <strong>{ name }</strong>
                <small>{ facts }</small>
                <small>{ time::local(entry.key.removed_at, language.locale()) }</small>
            </p>
            <Button label={say!(language, "bin-bring-back")} value={entry.key.name()} on_press={sends(on_bring_back, entry.key)} />
        </>
    }
}

fn brought_back(language: &Language, outcome: Option<&BroughtBack>) -> String {
    match outcome {
        None => say!(language, "bin-gone"),
        Some(BroughtBack::GameBeside(_)) => say!(language, "bin-back-beside"),
        Some(_) => say!(language, "bin-back"),
    }
}
