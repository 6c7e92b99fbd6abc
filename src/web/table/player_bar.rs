//! A player's own bar: name, captures, clock, and what only that player may do.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::captures::Captures;
use super::clock::ClockFace;
use super::endings::Endings;
use super::question_row::QuestionRow;
use crate::page::table::PlayerView;
use crate::play::Command;
use crate::rules::Role;
use crate::text::{self, say};
use crate::web::hooks::use_language;
use crate::web::widgets::{Icon, flag, piece};

/// A name of more characters is set in smaller type.
const LONG_NAME: usize = 17;

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Top,
    Bottom,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub player: PlayerView,
    pub edge: Edge,
    /// Its player sits across the table, and reads it from there.
    pub is_turned: bool,
    pub on_command: Callback<Command>,
    pub on_tick: Callback<()>,
    pub on_low: Callback<()>,
}

#[component]
pub fn PlayerBar(props: &Props) -> Html {
    let language = use_language();
    let Props { player, on_command, .. } = props;
    let color = player.color;
    let name = text::player(&language, &player.details, color);
    let is_guarded = player.is_guarded.then(|| AttrValue::from(say!(language, "bar-has-help")));
    let style = use_memo((), |()| Classes::from(style()));
    let class = classes!(
        Classes::clone(&style),
        if props.edge == Edge::Top { "top" } else { "bottom" },
        player.is_to_move.then_some("to-move"),
        player.has_won.then_some("winner"),
        player.clock.map(|_| "timed"),
        player.has_hint_buttons.then_some("guarded"),
    );
    html! {
        <section {class} lang={language.locale().code} aria-label={say!(language, "bar-name", color = color)} data-turned={flag(props.is_turned)}>
            if let Some(question) = player.question {
                <QuestionRow {question} {on_command} />
            } else {
                <div class="side">
                    { piece(Role::King.of(color)) }
                    if let Some(label) = is_guarded {
                        <span role="img" aria-label={&label} title={&label}>{ Icon::BULB.draw() }</span>
                    }
                    if let Some(points) = player.points.map(text::points) {
                        <b role="img" aria-label={say!(language, "bar-points", points = points)}>{ &points }</b>
                    }
                </div>
                <bdi class={classes!("name", (name.chars().count() > LONG_NAME).then_some("long"))}>{ &name }</bdi>
                if player.is_playing {
                    <Endings {color} has_moves={player.has_moves} claim={player.claim} may_take_back={player.may_take_back}
                        help={player.has_hint_buttons.then_some(player.is_to_move)} {on_command} />
                } else if player.is_thinking {
                    <span class="thinking">{ say!(language, "bar-thinking") }</span>
                }
            }
            <Captures tally={player.tally} victim={!color} />
            if player.is_to_move {
                <span class={if player.clock.is_some() { "unseen" } else { "turn" }}>{ say!(language, "bar-to-move") }</span>
            }
            if let Some(clock) = player.clock {
                <ClockFace {clock} {color} on_zero={&props.on_tick} on_low={&props.on_low} />
            }
        </section>
    }
}

/// The clock's column keeps a least width, so that the buttons stay put when the turn passes.
fn style() -> StyleSource {
    css!(
        r#"
        --target: 2rem;
        position: relative;
        display: grid;
        grid-template:
            "side name endings clock" 1fr
            "side captures endings clock" auto / auto minmax(0, 1fr) auto minmax(4.25rem, auto);
        column-gap: 0.375rem;
        align-content: center;
        align-items: center;
        padding: 1px var(--inset) 3px;

        &.top { grid-area: top; }
        &.bottom { grid-area: bottom; }
        &[data-turned] { rotate: 180deg; }
        .side { grid-area: side; display: flex; align-items: center; padding: 0.15rem; border-radius: 1rem; background: #d9cfba; }
        .side span { display: flex; color: #7a5500; }
        .side b { padding: 0 0.4em 0 0.1em; color: #29241d; font-size: var(--text-3); line-height: 1; }
        .side i { width: 1.4rem; height: 1.4rem; }
        &.to-move .side { outline: 2px solid var(--accent); outline-offset: 1px; }
        &.winner .side { background: var(--gold-leaf); }
        &.winner .name { color: var(--gold); }
        .name {
            grid-area: name;
            overflow: hidden;
            font-weight: 600;
            line-height: 1.25;
            text-align: left;
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        .name.long { font-size: 0.75rem; }
        .thinking { grid-area: endings; justify-self: end; color: var(--faint); font-size: var(--text-1); }
        .turn {
            grid-area: clock;
            justify-self: end;
            padding: 0.2rem 0.55rem;
            border-radius: 1rem;
            background: var(--accent);
            color: var(--on-accent);
            font-size: var(--text-1);
            font-weight: 600;
            white-space: nowrap;
        }

        @media (orientation: landscape) and (max-height: 379px) {
            padding-block: 0;
            .name { line-height: 1.15; }
            &.helped .name { visibility: hidden; }
        }
        @media (min-width: 600px) and (min-height: 600px) {
            --target: 2.25rem;
            column-gap: var(--space-2);
            padding-block: var(--space-1);
            .name { font-size: var(--text-3); }
            .name.long { font-size: var(--text-2); }
            .side i { width: 1.7rem; height: 1.7rem; }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 600px) {
            padding: 0.375rem var(--space-2) 0.375rem var(--space-3);
            border-radius: var(--round);
            background: var(--card);
            &.to-move { box-shadow: inset 0.25rem 0 var(--accent); }
            &.top { margin-bottom: var(--space-2); }
            &.timed {
                grid-template:
                    "side name name endings" 2.25rem
                    "captures captures clock clock" 2.85rem / auto minmax(0, 1fr) auto min-content;
            }
            [role="timer"] { justify-self: end; }
        }
        "#
    )
}
