//! The keys and the typed commands.

use stylist::css;
use yew::prelude::*;

use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::wooden_clock::END_KEYS;

#[component]
pub fn HelpSheet() -> Html {
    let language = use_language();
    let style = css!(
        "&:focus-visible { outline: none; }
        h3 { padding: var(--space-3) 0 var(--space-2); color: var(--accent); font-size: var(--text-2); }
        h3:first-child { padding-top: 0; }
        dl { display: grid; grid-template-columns: 2fr 3fr; gap: 0.375rem var(--space-3); }
        dl + dl { margin-top: var(--space-4); }
        dt { font-weight: 600; }
        dd { color: var(--faint); }"
    );
    html! {
        // It takes the focus, so that a screen reader reads it and the keys scroll it.
        <div class={style} tabindex="0">
            <h3>{ say!(language, "keys-commands-heading") }</h3>
            { table(text::moves_and_answers(&language), |typed| html! { <span translate="no">{ typed }</span> }) }
            { table(commands(&language), |typed| html! { <span lang="en" translate="no">{ typed }</span> }) }
            <h3>{ say!(language, "keys-heading") }</h3>
            { table(keys(&language), Html::from) }
        </div>
    }
}

fn commands(language: &Language) -> Vec<(String, String)> {
    let everywhere = text::commands(language).into_iter();
    let in_the_page = [
        ("both", say!(language, "keys-command-both")),
        ("save", say!(language, "keys-command-save")),
        ("load", say!(language, "keys-command-load")),
        ("next, skip", say!(language, "keys-command-skip")),
    ];
    everywhere.chain(in_the_page.map(|(typed, meaning)| (typed.to_owned(), meaning))).collect()
}

fn keys(language: &Language) -> Vec<(String, String)> {
    vec![
        (say!(language, "keys-tab"), say!(language, "keys-tab-does")),
        (say!(language, "keys-arrows"), say!(language, "keys-arrows-does")),
        (say!(language, "keys-enter"), say!(language, "keys-enter-does")),
        (say!(language, "keys-escape"), say!(language, "keys-escape-does")),
        (say!(language, "keys-left-right"), say!(language, "keys-left-right-does")),
        (say!(language, "keys-page"), say!(language, "keys-page-does")),
        (say!(language, "keys-up-down"), say!(language, "keys-up-down-does")),
        (say!(language, "keys-home-end"), say!(language, "keys-home-end-does")),
        (END_KEYS.map(String::from).join(", "), say!(language, "wooden-keys")),
        ("?".to_owned(), say!(language, "keys-question-mark-does")),
    ]
}

fn table(entries: Vec<(String, String)>, draw: fn(String) -> Html) -> Html {
    html! {
        <dl>
            for (term, meaning) in entries {
                <dt>{ draw(term) }</dt>
                <dd>{ meaning }</dd>
            }
        </dl>
    }
}
