//! Who stood better after each move of a reviewed game.

use std::rc::Rc;
use std::sync::Arc;

use stylist::css;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::game::{Game, TreePath};
use crate::page::Action;
use crate::page::study::ReviewStop;
use crate::play::Command;
use crate::rules::Color;
use crate::text::{Language, say};
use crate::web::hooks::use_language;

/// A touch within so many pixels of a mark is meant for it.
const FINGER_REACH: f64 = 14.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub stops: Rc<[ReviewStop]>,
    /// How many plies lead to the position on show.
    pub shown: usize,
    pub on_action: Callback<Action>,
}

/// White's share is light, Black's dark. A slider lies unseen in it, for the keyboard.
#[component]
pub fn Graph(Props { game, stops, shown, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "position: relative;
        overflow: hidden;
        border-radius: 0.375rem;
        background: #4a453e;
        cursor: pointer;
        touch-action: pan-y;
        forced-color-adjust: none;
        &:focus-within { outline: 3px solid var(--accent); }
        svg, input { position: absolute; width: 100%; height: 100%; pointer-events: none; }
        input { opacity: 0; }
        path { vector-effect: non-scaling-stroke; }"
    );
    let moves = game.reviewed_moves();
    let total = moves.len();
    let points: String =
        (1..).zip(moves).map(|(ply, step)| format!("L{ply} {}", -step.chances)).collect();
    let dots = |is_of_kind: fn(&ReviewStop) -> bool, color: &'static str, width: &'static str| {
        let indices = stops.iter().filter(|stop| is_of_kind(stop)).filter_map(|stop| stop.index());
        // WebKit smears the cap of a stroke that has no length at all.
        let dot = |index: usize| Some(format!("M{} {}v.1", index + 1, -moves.get(index)?.chances));
        html! { <path d={indices.filter_map(dot).collect::<String>()} stroke={color} stroke-width={width} stroke-linecap="round" /> }
    };
    let spoken = game.history().step_to(*shown).and_then(|(before, played)| {
        Some(standing(&language, language.numbered(before, played), moves.get(shown - 1)?.chances))
    });
    let view = on_action.reform(|plies| Action::from(Command::View(TreePath::main(plies))));
    let onclick = view.reform({
        let stops = stops.clone();
        move |event: MouseEvent| {
            let width = event.target_unchecked_into::<Element>().client_width();
            plies_at(event.offset_x().into(), width.into(), total, &stops)
        }
    });
    let oninput = view.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0)
    });
    html! {
        <div class={classes!("graph", style)} {onclick}>
            <svg viewBox={format!("0 -130 {} 260", total + 1)} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M0 130V0{points}h1V130z")} fill="#e9e1d0" />
                <path d={format!("M0 0H{}", total + 1)} stroke="#8a8375" />
                <path d={format!("M{shown} -130V130")} stroke="#3b82c4" stroke-width="2" />
                { dots(|stop| matches!(stop, ReviewStop::OtherMoment(_)), "#e08a2e", "5") }
                { dots(|stop| matches!(stop, ReviewStop::GoodMove(_)), "#3c9a4e", "9") }
                { dots(|stop| matches!(stop, ReviewStop::KeyMoment(_)), "#d8402f", "9") }
            </svg>
            <input type="range" min="0" max={total.to_string()} value={shown.to_string()}
                aria-label={say!(language, "graph-label")} aria-valuetext={spoken} {oninput}
                onclick={|event: MouseEvent| event.stop_propagation()} />
        </div>
    }
}

/// The position that a touch `x` pixels from the left means.
fn plies_at(x: f64, width: f64, total: usize, stops: &[ReviewStop]) -> usize {
    let pixels_a_ply = width / (total + 1) as f64;
    let distance = |plies: &usize| (*plies as f64 * pixels_a_ply - x).abs();
    let marked = stops.iter().filter_map(|stop| Some(stop.index()? + 1));
    let nearest = marked.min_by(|one, other| distance(one).total_cmp(&distance(other)));
    let touched = ((x / pixels_a_ply).round() as usize).min(total);
    nearest.filter(|plies| distance(plies) <= FINGER_REACH).unwrap_or(touched)
}

/// `chances` are White's, from -100 to 100.
fn standing(language: &Language, played: String, chances: i32) -> String {
    let side = if chances > 0 { Color::White } else { Color::Black };
    match chances.abs() {
        ..20 => say!(language, "graph-level", move = played),
        20..55 => say!(language, "graph-better", move = played, side = side),
        _ => say!(language, "graph-winning", move = played, side = side),
    }
}
