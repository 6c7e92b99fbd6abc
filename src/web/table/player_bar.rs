//! A player's own bar: name, captures, clock, and what only that player may do.

use yew::prelude::*;

use super::bar_styles;
use super::captures::Captures;
use super::clock::ClockFace;
use super::endings::Endings;
use super::help_buttons::HelpButtons;
use super::question_row::QuestionRow;
use crate::page::table::PlayerView;
use crate::play::Command;
use crate::rules::Role;
use crate::text::{self, say};
use crate::web::hooks::use_language;
use crate::web::widgets::{Icon, flag, piece};

/// A name of more characters is set in smaller type, and may take two lines.
const LONG_NAME: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Top,
    Bottom,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub player: PlayerView,
    pub edge: Edge,
    /// Face to face, it is a whole end of the table, with the room for that player's messages.
    pub is_end: bool,
    /// The game has a clock, though perhaps only for the opponent.
    pub is_timed: bool,
    /// Its player sits across the table, and reads it from there.
    pub is_turned: bool,
    /// It has the room of the buttons that end the game, until the first move.
    pub language_choice: Option<Html>,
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
    let is_guarded = (player.is_guarded && !props.is_end)
        .then(|| AttrValue::from(say!(language, "bar-has-help")));
    let style = use_memo(props.is_end, |&is_end| {
        classes!(bar_styles::parts(), if is_end { bar_styles::end() } else { bar_styles::row() })
    });
    let class = classes!(
        Classes::clone(&style),
        if props.edge == Edge::Top { "top" } else { "bottom" },
        player.is_to_move.then_some("to-move"),
        player.has_won.then_some("winner"),
        props.is_timed.then_some("timed"),
        (player.is_playing && player.has_moves).then_some("playing"),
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
                if player.has_hint_buttons {
                    <HelpButtons is_due={player.is_to_move} {on_command} />
                }
                if let Some(choice) = props.language_choice.clone().filter(|_| player.is_playing && !player.has_moves && player.claim.is_none()) {
                    { choice }
                } else if player.is_waiting {
                    <span class="thinking">{ say!(language, "bar-waiting") }</span>
                } else if player.is_playing {
                    <Endings {color} has_moves={player.has_moves} claim={player.claim} may_take_back={player.may_take_back} {on_command} />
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
