//! A row of numbered exercises, each with what it has earned.

use stylist::css;
use yew::prelude::*;

use crate::learn::MOST_STARS;
use crate::page::Action;
use crate::page::learn::LearnAction;
use crate::page::solving::{Achievement, SolvingAction, Stop};
use crate::text::{self, Language, say};
use crate::web::homework::mark_icon;
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::widgets::Icon;

/// A row of more than these scrolls, and cuts a number in half to show that.
const MOST_IN_VIEW: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stops: Vec<Stop>,
    pub current: Option<usize>,
    #[prop_or_default]
    pub is_homework: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Stops(Props { stops, current, is_homework, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        r#"
        display: flex;
        gap: 0.1875rem;
        overflow-x: auto;
        scrollbar-width: none;

        button {
            flex: 1 1 2.125rem;
            display: grid;
            place-items: center;
            align-content: center;
            max-width: 3.5rem;
            min-height: 2.375rem;
            border: 2px solid transparent;
            border-radius: 0.5rem;
            background: var(--hover);
            font-size: var(--text-1);
            font-weight: 600;
            line-height: 1.2;
            outline-offset: -3px;
            cursor: pointer;
        }
        &.long button { flex: none; width: calc(100% / 8.4 - 0.1875rem); max-width: none; }
        .done { background: var(--accent-wash); }
        .missed { background: var(--alarm-wash); }
        [aria-current] { border-color: var(--accent); }
        span { display: flex; color: var(--edge); }
        span svg { width: 0.625rem; height: 0.625rem; stroke-width: 2.4; }
        .earned { color: var(--gold); }
        .earned svg { fill: currentColor; }
        "#
    );
    let node = use_node_ref();
    use_effect_with((node.clone(), *current), |(node, _)| {
        dom::centre_in_row(node, "[aria-current]")
    });
    let stop = |stop: &Stop| {
        let index = stop.index;
        let go = stop.lesson.clone().map_or(Action::Solving(SolvingAction::GoTo(index)), |id| {
            Action::Learn(LearnAction::Open(id))
        });
        let class = match stop.achievement {
            Achievement::Stars(0) | Achievement::Untried => None,
            Achievement::Stars(_) | Achievement::Solved => Some("done"),
            Achievement::Missed => Some("missed"),
            Achievement::Marked(mark) => Some(if mark.is_solved() { "done" } else { "missed" }),
        };
        html! {
            <button key={index} type="button" {class} aria-label={name(&language, index + 1, stop.achievement, *is_homework)}
                aria-current={(*current == Some(index)).then_some("step")}
                onclick={on_action.reform(move |_| go.clone())}>
                { index + 1 }
                <span>{ badge(stop.achievement) }</span>
            </button>
        }
    };
    let length = (stops.len() > MOST_IN_VIEW).then_some("long");
    html! { <div class={classes!(style, length)} ref={node}>{ for stops.iter().map(stop) }</div> }
}

fn name(language: &Language, number: usize, achievement: Achievement, is_homework: bool) -> String {
    match achievement {
        Achievement::Untried if is_homework => say!(language, "stop-open", number = number),
        Achievement::Missed if is_homework => say!(language, "stop-open-missed", number = number),
        Achievement::Stars(stars) => say!(language, "stop-level", number = number, stars = stars),
        Achievement::Untried => say!(language, "stop-untried", number = number),
        Achievement::Solved => say!(language, "stop-solved", number = number),
        Achievement::Missed => say!(language, "stop-missed", number = number),
        Achievement::Marked(mark) => {
            let mark = text::exercise_mark(language, Some(mark));
            say!(language, "mark-of-exercise", number = number, mark = mark)
        }
    }
}

fn badge(achievement: Achievement) -> Html {
    match achievement {
        Achievement::Stars(stars) => html! {
            for star in 0..MOST_STARS {
                <span class={(star < stars).then_some("earned")}>{ Icon::STAR.draw() }</span>
            }
        },
        Achievement::Untried => Html::default(),
        Achievement::Solved => Icon::TICK.draw(),
        Achievement::Missed => Icon::CLOSE.draw(),
        Achievement::Marked(mark) => mark_icon(mark).draw(),
    }
}
