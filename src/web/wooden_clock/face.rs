//! One player's half of the screen.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::game::{Adjustment, ClockPhase, GameResult, TimeControl, WoodenClock};
use crate::page::wooden_clock::ClockControl;
use crate::record::time_control;
use crate::rules::{ByColor, Color, Piece, Role};
use crate::text::{self, Language, say};
use crate::web::hooks::{Reading, use_language, use_reading};
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, piece};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub wooden: WoodenClock,
    pub side: Color,
    pub is_first: bool,
    pub hotkey: char,
    pub on_use: Callback<ClockControl>,
    pub on_zero: Callback<()>,
    pub on_low: Callback<()>,
}

/// Any finger that comes down on it presses the clock. Its button is for keys and screen readers
/// alone: a click comes when the hand lifts, by when it may be this player's turn again.
#[component]
pub fn Face(props: &Props) -> Html {
    let (language, Props { wooden, on_use, .. }, side) = (use_language(), props, props.side);
    let reading = use_reading(wooden.clock, side, &props.on_zero, &props.on_low);
    let (phase, game) = (wooden.phase(), &wooden.game);
    let is_recorded = matches!(phase, ClockPhase::Recorded(_));
    let is_to_press = reading.is_running || (phase == ClockPhase::Ready && side == Color::Black);
    let is_flagged = phase == ClockPhase::Flagged(side);
    let is_low = reading.is_low && !is_recorded;
    let class = classes!(
        style(),
        props.is_first.then_some("first"),
        reading.is_running.then_some("ticking"),
        (is_to_press || phase == ClockPhase::Paused && side == wooden.turn()).then_some("next"),
        is_low.then_some("low"),
        is_flagged.then_some("flagged"),
        (phase == ClockPhase::Recorded(GameResult::Win(side))).then_some("winner"),
    );
    let points = text::points(game.match_score()[side]);
    let digits = if is_recorded { points.clone() } else { text::clock_face(reading.left) };
    let size = format!("--glyphs: {}", digits.chars().count().max(4));
    let score = say!(language, "bar-points", points = points.clone());
    let name = say!(language, "bar-clock", color = side);
    html! {
        <section {class} aria-label={say!(language, "bar-name", color = side)}
            onpointerdown={on_use.reform(move |_| ClockControl::Press(side))}>
            <header>
                { piece(Piece { color: side, role: Role::King }) }
                <b>{ text::player(&language, &game.details, side) }</b>
                if game.is_in_match() && !is_recorded && !wooden.has_score_in_words() {
                    <span class="points" role="img" aria-label={score.clone()}>{ points }</span>
                }
            </header>
            if is_recorded {
                <div class="digits" style={size} role="img" aria-label={score}>{ digits }</div>
            } else {
                <div class="digits" style={size} role="timer" aria-label={name}>{ digits }</div>
            }
            <footer>
                if matches!(phase, ClockPhase::Paused | ClockPhase::Flagged(_)) {
                    { adjust(&language, side, Adjustment::Take, on_use) }
                }
                <p>
                    { is_flagged.then(|| Icon::FLAG.draw()) }
                    { caption(&language, wooden, side, &reading) }
                    if !is_recorded {
                        <kbd aria-hidden="true">{ props.hotkey }</kbd>
                    }
                </p>
                if matches!(phase, ClockPhase::Paused | ClockPhase::Flagged(_)) {
                    { adjust(&language, side, Adjustment::Add, on_use) }
                }
            </footer>
            <button type="button" class="press" aria-label={say!(language, "wooden-press", side = side)}
                aria-keyshortcuts={props.hotkey.to_string()} aria-disabled={(!is_to_press).then_some("true")}
                onclick={on_use.reform(move |_| ClockControl::Press(side))} />
            <div class="unseen" aria-live="assertive">
                { (is_low && !is_flagged).then(|| say!(language, "bar-low-on-time", color = side)) }
            </div>
        </section>
    }
}

fn caption(language: &Language, wooden: &WoodenClock, side: Color, reading: &Reading) -> String {
    match wooden.phase() {
        ClockPhase::Ready | ClockPhase::Recorded(_) => {
            let (control, own) = (wooden.clock.control, wooden.clock.control.start[side]);
            time_control::write(TimeControl { start: ByColor::new(own, own), ..control })
        }
        _ if reading.is_running && !reading.delay.is_zero() => {
            say!(language, "wooden-delay", time = text::clock_face(reading.delay))
        }
        _ => say!(language, "wooden-move", number = wooden.move_number()),
    }
}

fn adjust(
    language: &Language,
    side: Color,
    adjustment: Adjustment,
    on_use: &Callback<ClockControl>,
) -> Html {
    let time = text::clock_face(Adjustment::STEP);
    let (sign, label) = match adjustment {
        Adjustment::Take => ('−', say!(language, "wooden-take-time", side = side, time = time)),
        Adjustment::Add => ('+', say!(language, "wooden-add-time", side = side, time = time)),
    };
    html! {
        <span class="adjust">
            <Button {label} picture={html! { format!("{sign}{time}") }}
                on_press={sends(on_use, ClockControl::Adjust(side, adjustment))} />
        </span>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        grid-area: second;
        position: relative;
        display: grid;
        grid-template: minmax(auto, 1fr) auto minmax(auto, 1fr) / minmax(0, 1fr);
        padding: var(--space-2) var(--space-3);
        overflow: hidden;
        border: 3px solid transparent;
        border-radius: 1.25rem;
        background: var(--card);
        color: var(--faint);
        font-size: var(--text-3);
        cursor: default;

        &.first { grid-area: first; }
        &.next { border-color: var(--accent); color: var(--ink); }
        &.low { background: var(--alarm-wash); color: var(--alarm); }
        &.ticking { background: var(--accent); color: var(--on-accent); cursor: pointer; }
        &.ticking.low, &.flagged { border-color: var(--alarm); background: var(--alarm); color: var(--on-alarm); }
        &.winner { border-color: var(--gold-leaf); background: var(--gold-wash); color: var(--gold); }

        header, footer, p { display: flex; gap: var(--space-2); align-items: center; justify-content: center; }
        header { align-self: start; }
        header i { flex: none; width: 2rem; height: 2rem; border-radius: 50%; background-color: var(--light-square); }
        header b { overflow: hidden; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
        .points, kbd { padding: 0 0.45em; border: 1px solid; border-radius: 0.4em; font: inherit; }
        .digits {
            font-size: min(var(--face-width) * 1.42 / var(--glyphs), var(--tallest-digits));
            font-variant-numeric: tabular-nums;
            font-weight: 600;
            letter-spacing: -0.02em;
            line-height: 0.95;
            text-align: center;
            white-space: nowrap;
        }
        footer { align-self: end; }
        p { flex: auto; min-height: 2rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
        p svg { width: 2rem; height: 2rem; fill: currentColor; }
        kbd { display: none; font-size: var(--text-1); }
        .adjust button { width: 4rem; color: var(--ink); font-size: var(--text-2); }
        .press { position: absolute; inset: 0; border-radius: 1rem; pointer-events: none; }
        .press:focus-visible { outline: 3px dashed; outline-offset: -3px; }

        @media (hover: hover) and (min-width: 700px) {
            kbd { display: block; }
        }
        @media (orientation: portrait) and (pointer: coarse) {
            &.first { rotate: 180deg; }
            /* Each player's hand comes from the outer edge, so the buttons keep to the inner one. */
            footer { order: -1; align-self: start; }
            header { order: 1; align-self: end; }
        }
        @media (min-width: 600px) and (min-height: 600px) {
            padding: var(--space-4);
            font-size: var(--text-4);
        }
        @media (forced-colors: active) {
            &.ticking { border-width: 0.75rem; }
        }
        "#
    )
}
