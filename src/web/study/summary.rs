//! The card that a review opens with: the opening, and how each player played.

use std::rc::Rc;
use std::sync::Arc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::coach::PlayerReport;
use crate::game::{Game, Grade};
use crate::page::Action;
use crate::page::study::{ReviewStop, StudyAction};
use crate::play::{Overview, PlayedMove};
use crate::rules::Color;
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::widgets::Icon;

/// An opening's name of more characters is set in smaller type, and may take two lines.
const LONG_NAME: usize = 42;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As it is now, with any names that were entered after the review.
    pub game: Arc<Game>,
    pub overview: Overview,
    /// The one player whose review this is. Their figures come first.
    pub reviewer: Option<Color>,
    pub stops: Rc<[ReviewStop]>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn SummaryCard(Props { game, overview, reviewer, stops, on_action }: &Props) -> Html {
    let language = use_language();
    let summary = &overview.summary;
    let way_to = |stop: ReviewStop, grade: Option<Grade>, icon: Icon, words: String| {
        let place = stops.iter().position(|&one| one == stop)?;
        let onclick = on_action.reform(move |_| Action::Study(StudyAction::GoTo(place)));
        Some(html! {
            <button type="button" data-grade={grade.map(Grade::code)} {onclick}>
                { icon.draw() }<span>{ words }</span>
            </button>
        })
    };
    let good_move = |color: Color| {
        let index = summary.good_moves[color]?;
        let PlayedMove { before, played } = overview.move_at(index);
        // A line does not break between a move and its number.
        let played = language.numbered(&before, played).replace(' ', "\u{a0}");
        let words = say!(language, "review-good-move-short", move = played);
        way_to(ReviewStop::GoodMove(index), Some(Grade::Good), Icon::STAR, words)
    };
    let habit = |color: Color| {
        let habit = summary.habits[color].as_ref()?;
        let words =
            say!(language, "review-habit-short", habit = text::habit_name(&language, habit.kind));
        way_to(ReviewStop::Habit(color, *habit.moves.first()?), None, Icon::REPEAT, words)
    };
    let player = |color: Color| {
        let name = text::player(&language, &game.details, color);
        html! {
            <div class="player" role="group" aria-label={name.clone()}>
                <h3 class={color.pick("white", "black")}>{ name }</h3>
                { summary.reports[color].map(|report| figures(&language, report)) }
                { good_move(color) }
                { habit(color) }
            </div>
        }
    };
    let first = reviewer.unwrap_or(Color::White);
    let heading = match overview.opening {
        Some(opening) => text::opening(&language, opening),
        None => say!(language, "review-summary"),
    };
    html! {
        <div class={classes!("summary", style())} role="group" aria-label={say!(language, "review-summary")}>
            <h2 class={classes!((heading.chars().count() > LONG_NAME).then_some("long"))}>{ heading }</h2>
            { for [first, !first].map(player) }
        </div>
    }
}

fn figures(language: &Language, report: PlayerReport) -> Html {
    html! {
        <div class="figures">
            <p>
                <strong>{ text::accuracy(language, report) }</strong>
                { " " }{ say!(language, "review-accuracy") }
            </p>
            <ul>
                for (grade, count, words) in text::error_counts(language, report) {
                    <li data-grade={(count > 0).then(|| grade.code())}>{ words }</li>
                }
            </ul>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --gap: 2px;
        display: grid;
        grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
        gap: var(--gap) 0;
        padding-top: var(--gap);
        --column: 100vw;
        font-size: clamp(0.5625rem, 0.037 * var(--column), 0.75rem);
        line-height: 1.2;
        @media (orientation: landscape) { --column: calc(100vw - 100svh); }

        h2, h3, li { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        h2 { grid-column: 1 / -1; padding-inline: var(--space-1); font-family: var(--serif); font-size: 1.2em; text-align: center; }
        h2.long { font-size: 0.95em; line-height: 1.05; white-space: normal; }
        h3 { flex: none; font-size: 1.1em; font-weight: 600; }
        h3::before {
            content: "";
            display: inline-block;
            width: 0.65em;
            height: 0.65em;
            margin-right: 0.4em;
            border: 1px solid var(--edge);
            border-radius: 50%;
            background: #fff;
            forced-color-adjust: none;
        }
        h3.black::before { background: #29241d; }
        .player { display: flex; flex-direction: column; gap: var(--gap); padding-inline: calc(var(--gap) + 1px); }
        .player + .player { border-left: 1px solid var(--sunken); }
        .figures { display: flex; gap: 0.35em; align-items: center; color: var(--faint); }
        p { font-size: 0.85em; text-align: center; }
        strong { display: block; color: var(--ink); font-size: 2em; line-height: 1.1; white-space: nowrap; }
        ul { min-width: 0; margin-inline: auto; padding: 0; list-style: none; }
        ul:lang(de) { font-size: 0.88em; line-height: 1.36; }
        li[data-grade] { color: var(--grade); font-weight: 600; }
        button {
            display: flex;
            gap: 0.3em;
            align-items: center;
            min-height: max(2.1em, 24px);
            padding-inline: 0.4em;
            border: 1px solid transparent;
            border-radius: 0.375rem;
            background: var(--hover);
            line-height: 1;
            text-align: left;
            cursor: pointer;
        }
        button svg { width: 1.2em; height: 1.2em; color: var(--grade, var(--faint)); stroke-width: 2.2; }

        @media (hover: hover) {
            button:hover { box-shadow: inset 0 0 0 5rem var(--hover); }
        }
        @media (min-width: 600px) and (min-height: 600px) {
            --gap: 0.375rem;
            font-size: clamp(0.625rem, 0.033 * var(--column), 0.875rem);
            button { min-height: 2.5em; }
        }
        "#
    )
}
