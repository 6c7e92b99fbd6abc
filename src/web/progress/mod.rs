//! The progress card, on the screen and on one sheet of paper.

mod faults;
mod learning;
mod plot;
mod results;
mod show_all;
mod table;

pub use show_all::show_all;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::page::Action;
use crate::page::learn::{LearnAction, Learning};
use crate::page::progress::{AccuracyTrend, Faults, ProgressAction, ProgressCard};
use crate::text::{Language, say};
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::senders::sends;
use crate::web::widgets::{Button, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: ProgressCard,
    pub learning: Learning,
    pub is_unsaved: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ProgressSheet(Props { card, learning, is_unsaved, on_action }: &Props) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    use_focus_rescue(&node);
    let faults = Faults::of(&card.games);
    let name = match card.player.is_empty() {
        true => say!(language, "learner-guest"),
        false => card.player.to_string(),
    };
    html! {
        <div class={style()} ref={node} tabindex="-1" autofocus=true>
            <header>
                <h3>{ name }</h3>
                <Button label={say!(language, "book-print")} on_press={|()| _ = gloo::utils::window().print()} />
            </header>
            if card.games.is_empty() {
                { without_games(&language, card, on_action) }
            } else {
                { reviews(&language, card, *is_unsaved, on_action) }
            }
            <div class="columns">
                <div>
                    { faults::kinds(&language, &faults, on_action) }
                    { faults::phases(&language, &faults) }
                    { faults::openings(&language, &faults) }
                </div>
                <div>
                    { AccuracyTrend::of(&card.games).map(|trend| plot::accuracy(&language, &trend)) }
                    { results::opponents(&language, &card.games) }
                    { learning::stages(&language, learning) }
                    { learning::puzzles(&language, &learning.learner) }
                </div>
            </div>
        </div>
    }
}

fn without_games(language: &Language, card: &ProgressCard, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="stack">
            <p class="remark">{ say!(language, "card-no-games") }</p>
            if let Some((name, count)) = &card.other_player {
                <Button label={say!(language, "card-other-player", name = name, count = count)}
                    on_press={sends(on_action, Action::Learn(LearnAction::Choose(name.clone())))} />
            }
        </div>
    }
}

/// How many of the games the card draws on, and the way to the rest.
fn reviews(
    language: &Language,
    card: &ProgressCard,
    is_unsaved: bool,
    on_action: &Callback<Action>,
) -> Html {
    let total = card.games.len();
    let done = total - card.unreviewed();
    let count = say!(language, "card-reviewed", done = done, total = total);
    let (label, weight, action) = match card.is_reviewing() {
        true => (say!(language, "puzzles-stop"), Weight::Plain, ProgressAction::Stop),
        false => (say!(language, "card-review"), Weight::Primary, ProgressAction::Review),
    };
    // A bar without a value shows that work goes on, until a game is done.
    let value = (done > 0).then(|| done.to_string());
    html! {
        <div class="stack">
            // A screen reader hears the count when the work ends, and not after each game.
            <p role="status" aria-busy={card.is_reviewing().to_string()}>{ &count }</p>
            if card.is_reviewing() {
                <progress aria-label={count.clone()} max={total.to_string()} {value} />
            }
            if done < total {
                <Button {label} {weight} on_press={sends(on_action, Action::Progress(action))} />
            }
            if card.has_failed {
                <p class="fault" role="alert">{ say!(language, "card-failed") }</p>
            }
            if is_unsaved {
                <p class="fault" role="alert">{ say!(language, "card-unsaved") }</p>
            }
        </div>
    }
}

fn section(title: String, body: Html) -> Html {
    html! { <section><h4>{ title }</h4>{ body }</section> }
}

fn percent(language: &Language, percent: f64) -> String {
    say!(language, "report-percent", percent = percent.round() as u32)
}

/// In print it is 175 mm wide, as a worksheet is.
fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-3);
        overflow-wrap: anywhere;

        header { display: flex; gap: var(--space-3); align-items: center; justify-content: space-between; }
        h3 { font-family: var(--serif); font-size: 1.3em; }
        h4 { padding-bottom: 0.2em; border-bottom: 1px solid var(--edge); font-size: 1.05em; }
        header button, li button { flex: none; }
        li button span { padding-inline: var(--space-3); }
        .stack > button { white-space: normal; }
        .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 2em; }
        section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; margin-block: 0.5em 1.25em; break-inside: avoid; }
        small { display: block; color: var(--faint); font-size: 0.85em; font-weight: 400; }
        ol { display: grid; gap: 0.6em; padding: 0; list-style: none; }
        li { display: flex; gap: var(--space-2); align-items: center; justify-content: space-between; }

        @media screen and (min-width: 800px) {
            .columns { grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); }
            .columns > div:empty { display: none; }
            .stack > button { justify-self: start; }
        }
        @media print {
            --ink: #000;
            --faint: #333;
            --accent: #000;
            width: 175mm;
            margin-inline: auto;
            color: #000;
            font-size: 9pt;
            header button, .stack > button, section button, progress, [role="alert"] { display: none; }
            .columns { grid-template-columns: 1fr 1fr; }
        }
        "#
    )
}
