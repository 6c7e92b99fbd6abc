//! A question to one player. It stands in that player's bar.

use stylist::css;
use yew::prelude::*;

use super::widgets::{Button, Weight};
use crate::page::Asked;
use crate::play::Command;
use crate::text::labels::table as label;
use crate::web::hooks::use_answer_focus;
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asked: Asked,
    pub on_command: Callback<Command>,
}

/// The harmless answer comes first, and so has the focus.
#[component]
pub fn Question(Props { asked, on_command }: &Props) -> Html {
    let style = css!(
        "grid-area: side / side / side / endings;
        display: flex;
        gap: 0.375rem;
        align-items: center;

        strong { flex: 1; line-height: 1; }
        button { padding-inline: var(--space-2); }
        & ~ .captures { display: none; }

        @media (orientation: landscape) and (min-width: 520px) and (min-height: 600px) {
            strong { font-size: var(--text-3); }
            button { min-height: 2rem; padding-inline: var(--space-3); }
            & ~ .captures { display: flex; }
        }"
    );
    let (question, first, second) = match asked {
        Asked::Resignation => (
            label::RESIGN_QUESTION,
            (label::PLAY_ON, Command::Cancel),
            (label::RESIGN, Command::Confirm),
        ),
        Asked::TakeBack => (
            label::TAKE_BACK_QUESTION,
            (label::REFUSE, Command::Cancel),
            (label::ALLOW, Command::Confirm),
        ),
        Asked::Guard => (
            label::GUARD_QUESTION,
            (label::CHOOSE_AGAIN, Command::Confirm),
            (label::KEEP_MOVE, Command::Cancel),
        ),
        Asked::Draw => (
            label::DRAW_QUESTION,
            (label::DECLINE, Command::DeclineDraw),
            (label::ACCEPT, Command::AcceptDraw),
        ),
    };
    let weight = |command: &Command| match command {
        Command::Confirm | Command::AcceptDraw => Weight::Primary,
        _ => Weight::Plain,
    };
    let node = use_node_ref();
    use_answer_focus(&node, *asked != Asked::Draw);
    html! {
        <div class={style} ref={node} role="group" aria-label={question}>
            <strong>{ question }</strong>
            for (label, command) in [first, second] {
                <Button {label} weight={weight(&command)} on_press={sends(on_command, command)} />
            }
        </div>
    }
}
