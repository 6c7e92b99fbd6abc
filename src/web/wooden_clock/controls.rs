//! The clock's buttons. While it runs there is only Pause.

use yew::prelude::*;

use crate::game::{ClockPhase, GameResult, WoodenClock};
use crate::page::Action;
use crate::page::wooden_clock::{ClockControl, WoodenAction};
use crate::rules::Color;
use crate::text::{Language, say};
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

pub fn controls(language: &Language, wooden: &WoodenClock, on_action: &Callback<Action>) -> Html {
    let phase = wooden.phase();
    let is_running = phase == ClockPhase::Running;
    let aside = |label: String, icon: Icon, action: Action, is_idle: bool| {
        html! {
            if !is_running {
                <span class="aside">
                    <Button {label} picture={icon.draw()} {is_idle} on_press={sends(on_action, action)} />
                </span>
            }
        }
    };
    let (undo, can_undo) = match phase {
        ClockPhase::Recorded(_) => (say!(language, "wooden-undo-result"), true),
        _ => (say!(language, "wooden-undo-press"), wooden.can_undo_press()),
    };
    html! {
        <>
            if !(is_running || phase == ClockPhase::Ready) {
                { results(language, wooden, on_action) }
            }
            <div class="tools">
                { aside(undo, Icon::UNDO, ClockControl::Undo.into(), !can_undo) }
                { aside(say!(language, "wooden-change-ends"), Icon::FLIP, ClockControl::ChangeEnds.into(), false) }
                <span class="main">{ main_button(language, phase, on_action) }</span>
                { aside(say!(language, "wooden-leave"), Icon::CLOSE, Action::Back, false) }
            </div>
        </>
    }
}

/// One button in every phase, so that it keeps the focus.
fn main_button(language: &Language, phase: ClockPhase, on_action: &Callback<Action>) -> Html {
    let start = Action::from(ClockControl::Start);
    let (label, icon, action) = match phase {
        ClockPhase::Ready => (say!(language, "tool-start-clock"), Icon::RESUME, start),
        ClockPhase::Running => {
            (say!(language, "tool-pause-clock"), Icon::PAUSE, ClockControl::Pause.into())
        }
        ClockPhase::Paused | ClockPhase::Flagged(_) => {
            (say!(language, "tool-resume-clock"), Icon::RESUME, start)
        }
        ClockPhase::Recorded(_) => {
            (say!(language, "card-rematch"), Icon::REPEAT, WoodenAction::Rematch.into())
        }
    };
    let is_idle = matches!(phase, ClockPhase::Flagged(_));
    let is_plain = is_idle || phase == ClockPhase::Running;
    let weight = if is_plain { Weight::Plain } else { Weight::Primary };
    html! { <Button {label} {icon} {weight} {is_idle} on_press={sends(on_action, action)} /> }
}

/// They stay once a result is recorded, so that another tap corrects it.
fn results(language: &Language, wooden: &WoodenClock, on_action: &Callback<Action>) -> Html {
    let (phase, names) = (wooden.phase(), &wooden.game.details.names);
    let all = [GameResult::Win(Color::White), GameResult::Draw, GameResult::Win(Color::Black)];
    let label = |result| match result {
        GameResult::Win(side) if names[side].is_empty() || names[side] == names[!side] => {
            say!(language, "wooden-won", side = side)
        }
        GameResult::Win(side) => say!(language, "wooden-won-by", name = names[side].to_string()),
        GameResult::Draw => say!(language, "wooden-drawn"),
    };
    html! {
        <div class="results" role="group" aria-label={say!(language, "wooden-result")}>
            for result in all {
                <Button label={label(result)} is_pressed={phase == ClockPhase::Recorded(result)}
                    on_press={sends(on_action, ClockControl::Record(result).into())} />
            }
        </div>
    }
}
