//! The review's current stop, which opens into the list of them all.

use std::rc::Rc;
use std::sync::Arc;

use stylist::css;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::game::Game;
use crate::page::Action;
use crate::page::study::{ReviewStop, StudyAction};
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub stops: Rc<[ReviewStop]>,
    pub current: usize,
    pub on_action: Callback<Action>,
}

#[component]
pub fn StopList(Props { game, stops, current, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "flex: 1;
        min-width: 0;
        height: var(--target);
        margin-right: var(--space-1);
        border: 0;
        background: var(--card);
        color: inherit;
        font: inherit;
        font-weight: 600;
        text-overflow: ellipsis;
        cursor: pointer;"
    );
    // Once a player has chosen an option, the `selected` attribute no longer steers the list.
    let list = use_node_ref();
    use_effect_with((list.clone(), *current), |(list, current)| {
        list.cast::<HtmlSelectElement>().inspect(|list| list.set_value(&current.to_string()));
    });
    let onchange = on_action.filter_reform(|event: Event| {
        let place = event.target_unchecked_into::<HtmlSelectElement>().value().parse().ok()?;
        Some(Action::Study(StudyAction::GoTo(place)))
    });
    let in_summary = stops.partition_point(|stop| !matches!(stop, ReviewStop::OtherMoment(_)));
    let group = |label: String, first: usize, stops: &[ReviewStop]| {
        html! {
            if !stops.is_empty() {
                <optgroup {label}>
                    for (place, &stop) in (first..).zip(stops) {
                        <option value={place.to_string()}>
                            { say!(language, "review-stop", number = place - first + 1, count = stops.len(), title = title(&language, game, stop)) }
                        </option>
                    }
                </optgroup>
            }
        }
    };
    html! {
        <select class={style} ref={list} aria-label={say!(language, "review-list")} onchange={move |event| _ = onchange.emit(event)}>
            { group(say!(language, "review-lesson"), 0, &stops[..in_summary]) }
            { group(say!(language, "review-other-moments"), in_summary, &stops[in_summary..]) }
        </select>
    }
}

fn title(language: &Language, game: &Game, stop: ReviewStop) -> String {
    let step = stop.index().and_then(|index| game.history().step_to(index + 1));
    let (name, played) = step.map_or_else(Default::default, |(before, played)| {
        (text::player(language, &game.details, before.turn()), language.numbered(before, played))
    });
    match stop {
        ReviewStop::KeyMoment(_) => say!(language, "review-key-moment", name = name, move = played),
        ReviewStop::GoodMove(_) => say!(language, "review-good-move", name = name, move = played),
        ReviewStop::OtherMoment(_) => {
            say!(language, "review-other-moment", name = name, move = played)
        }
        ReviewStop::Habit(player, _) => {
            say!(language, "review-habit", name = text::player(language, &game.details, player))
        }
    }
}
