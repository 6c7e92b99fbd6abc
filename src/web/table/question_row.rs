//! A question to one player. It stands in that player's bar.

use stylist::css;
use yew::prelude::*;

use crate::page::table::PlayerQuestion;
use crate::play::Command;
use crate::text::say;
use crate::web::hooks::{use_answer_focus, use_language};
use crate::web::senders::sends;
use crate::web::widgets::{Button, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: PlayerQuestion,
    pub on_command: Callback<Command>,
}

/// The harmless answer comes first, and so has the focus.
#[component]
pub fn QuestionRow(Props { question, on_command }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "grid-area: side / side / side / endings;
        display: flex;
        gap: 0.375rem;
        align-items: center;

        strong { flex: 1; line-height: 1; }
        button { min-width: min-content; padding-inline: var(--space-2); line-height: 1; white-space: normal; }
        button:lang(zh) { min-width: 2.5rem; white-space: nowrap; }
        & ~ .captures { display: none; }

        @media (max-width: 379px) {
            .timed & { font-size: var(--text-1); }
        }
        @media (orientation: landscape) and (max-height: 379px) {
            gap: var(--space-1);
            font-size: var(--text-1);
            .timed & button { padding-inline: var(--space-1); }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 600px) {
            strong { font-size: var(--text-3); }
            .face-to-face & { font-size: var(--text-1); }
            .face-to-face & strong { font-size: inherit; }
            .face-to-face & button { padding-inline: var(--space-2); }
            button { min-height: 2rem; padding-inline: var(--space-3); }
            
        }"
    );
    let (words, first, second) = match question {
        PlayerQuestion::Resignation => (
            say!(language, "bar-resign-question"),
            (say!(language, "bar-resign-no"), Command::Cancel),
            (say!(language, "bar-resign-yes"), Command::Confirm),
        ),
        PlayerQuestion::TakeBack => (
            say!(language, "bar-take-back-question"),
            (say!(language, "bar-take-back-no"), Command::Cancel),
            (say!(language, "bar-take-back-yes"), Command::Confirm),
        ),
        PlayerQuestion::Blunder => (
            say!(language, "bar-blunder-question"),
            (say!(language, "bar-blunder-retract"), Command::Confirm),
            (say!(language, "bar-blunder-keep"), Command::Cancel),
        ),
        PlayerQuestion::Draw => (
            say!(language, "bar-draw-question"),
            (say!(language, "bar-draw-no"), Command::DeclineDraw),
            (say!(language, "bar-draw-yes"), Command::AcceptDraw),
        ),
    };
    let weight = |command: &Command| match command {
        Command::Confirm | Command::AcceptDraw => Weight::Primary,
        _ => Weight::Plain,
    };
    let node = use_node_ref();
    use_answer_focus(&node, *question != PlayerQuestion::Draw);
    html! {
        <div class={classes!("question", style)} ref={node} role="group" aria-label={words.clone()}>
            <strong>{ words }</strong>
            for (label, command) in [first, second] {
                <Button {label} weight={weight(&command)} on_press={sends(on_command, command)} />
            }
        </div>
    }
}
