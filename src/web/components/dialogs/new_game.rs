//! Names, clock and kind of chess for a new game.

use std::time::Duration;

use yew::prelude::*;

use crate::game::{Plain, TimeControl};
use crate::play::{Command, NewGame, Start};
use crate::record::time_control;
use crate::rules::{ByColor, Color, StartNumber};
use crate::text::{self, Notice, page};
use crate::web::action::Dispatch;
use crate::web::components::markup::element;
use crate::web::components::widgets::{labelled, status};
use crate::web::platform::dom::Form;

const CUSTOM: &str = "custom";
const CHESS960: &str = "960";
const CLOCKS: [(&str, &str); 11] = [
    ("", "No clock"),
    ("1+0", "Bullet 1+0"),
    ("2+1", "Bullet 2+1"),
    ("3+2", "Blitz 3+2"),
    ("5+0", "Blitz 5+0"),
    ("5+3", "Blitz 5+3"),
    ("10+5", "Rapid 10+5"),
    ("15+10", "Rapid 15+10"),
    ("90+30", "Classical 90+30"),
    ("40/90,30+30", "Classical 40 in 90, then 30, +30"),
    (CUSTOM, "Custom"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The form starts with the last game's players and clock.
    pub last: NewGame,
    pub dispatch: Dispatch,
}

/// The fields keep their own values until the form is sent. The style sheet shows the extra
/// ones when "Custom" or "Chess960" is chosen.
pub struct NewGameForm {
    complaint: String,
}

impl Component for NewGameForm {
    type Message = Form;
    type Properties = Props;

    fn create(_: &Context<NewGameForm>) -> NewGameForm {
        NewGameForm { complaint: String::new() }
    }

    fn update(&mut self, context: &Context<NewGameForm>, form: Form) -> bool {
        match read(&form) {
            Ok(settings) => context.props().dispatch.emit(Command::NewGame(settings.into()).into()),
            Err(complaint) => self.complaint = complaint,
        }
        true
    }

    fn view(&self, context: &Context<NewGameForm>) -> Html {
        let last = &context.props().last;
        let name = |color| field(text::side(color), text::color(color), "text", &last.names[color]);
        let preset = CLOCKS.iter().find(|(code, _)| time_control::read(code) == last.control);
        let fields = vec![
            element("div", "pairs", vec![name(Color::White), name(Color::Black)]),
            select("Clock", "clock", &CLOCKS, preset.map_or(CUSTOM, |preset| preset.0)),
            custom_clock(last.control),
            select("Game", "variant", &[("", "Standard chess"), (CHESS960, "Chess960")], ""),
            element(
                "div",
                "if-960",
                vec![field("Position, 0 to 959 (empty for random)", "number", "numeric", "")],
            ),
            status(&self.complaint),
            // Starting in a name field would raise a phone's keyboard.
            html! { <button class="primary" autofocus=true>{ "Start" }</button> },
        ];
        let onsubmit = context.link().callback(|event: SubmitEvent| Form::submitted(&event));
        html! { <form class="stack" {onsubmit}>{ for fields }</form> }
    }
}

fn custom_clock(last: Option<TimeControl>) -> Html {
    let control = last.or(time_control::read("10"));
    let period = control.and_then(|control| control.second_period);
    let minutes = |time: Option<Duration>| time.map(time_control::minutes).unwrap_or_default();
    let number = |value: Option<u64>| value.map(|value| value.to_string()).unwrap_or_default();
    let fields = [
        (
            "White's minutes",
            "white-time",
            minutes(control.map(|control| control.start[Color::White])),
        ),
        (
            "Black's minutes",
            "black-time",
            minutes(control.map(|control| control.start[Color::Black])),
        ),
        (
            "Increment, seconds",
            "increment",
            number(control.map(|control| control.increment.as_secs())),
        ),
        ("Delay, seconds", "delay", number(control.map(|control| control.delay.as_secs()))),
        (
            "Second period after move",
            "moves",
            number(period.map(|period| period.after_moves as u64)),
        ),
        ("Second period, minutes", "period", minutes(period.map(|period| period.time))),
    ];
    element(
        "div",
        "pairs if-custom",
        fields.iter().map(|(label, name, value)| field(label, name, "decimal", value)).collect(),
    )
}

/// Yew would put a `value` back at each redraw, so the first value goes in as a default.
fn field(label: &str, name: &'static str, inputmode: &'static str, first_value: &str) -> Html {
    labelled(
        label,
        html! { <input {name} {inputmode} ~defaultValue={first_value.to_owned()} maxlength="60" autocomplete="off" /> },
    )
}

fn select(
    label: &str,
    name: &'static str,
    options: &[(&'static str, &'static str)],
    chosen: &str,
) -> Html {
    let option = |&(value, text): &(&'static str, &'static str)| html! { <option {value} selected={value == chosen}>{ text }</option> };
    labelled(label, html! { <select {name}>{ for options.iter().map(option) }</select> })
}

fn read(form: &Form) -> Result<NewGame, String> {
    let start = match (form.get("variant").as_str(), form.get("number").trim()) {
        (CHESS960, "") => Start::Chess960(None),
        (CHESS960, number) => Start::Chess960(Some(
            number.parse().ok().and_then(StartNumber::new).ok_or(Notice::BadStartNumber.text())?,
        )),
        _ => Start::Standard,
    };
    let control = match form.get("clock").as_str() {
        CUSTOM => Some(time_control::read(&custom_code(form)).ok_or(page::BAD_CUSTOM_CLOCK)?),
        preset => time_control::read(preset),
    };
    let names = ByColor::from_fn(|color| Plain::new(&form.get(text::color(color))));
    Ok(NewGame { start, names, control })
}

/// Spells the custom fields as `--clock` would take them, so that one reader checks both.
fn custom_code(form: &Form) -> String {
    let mut code = String::new();
    for (before, name, after) in [
        ("", "moves", "/"),
        ("", "white-time", ""),
        ("v", "black-time", ""),
        (",", "period", ""),
        ("+", "increment", ""),
        ("d", "delay", ""),
    ] {
        // Many keyboards have a decimal comma.
        let value: String = form
            .get(name)
            .trim()
            .chars()
            .map(|symbol| if symbol == ',' { '.' } else { symbol })
            .collect();
        if !value.is_empty() {
            code.extend([before, &value, after]);
        }
    }
    code
}
