//! The result of the game, or the way back to it.

use stylist::css;
use yew::prelude::*;

use super::widgets::{Button, Weight};
use crate::page::Prompt;
use crate::play::{Command, Step};
use crate::text::labels::table as label;
use crate::web::senders::sends;

/// A headline of more characters wraps, in smaller type.
const LONG_HEADLINE: usize = 26;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub prompt: Prompt,
    pub on_command: Callback<Command>,
}

#[component]
pub fn PromptCard(Props { prompt, on_command }: &Props) -> Html {
    let style = css!(
        r#"
        --target: 2.125rem;
        grid-area: prompt;
        display: flex;
        gap: 0.375rem;
        align-items: center;
        min-height: 2.625rem;
        margin: 0.375rem var(--inset) 0;
        padding: 0 var(--space-1) 0 var(--space-3);
        border-radius: var(--round);
        background: var(--gold-wash);

        p { flex: 1; min-width: 0; font-size: var(--text-1); line-height: 1.15; }
        strong {
            display: block;
            overflow: hidden;
            font-size: var(--text-2);
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        &.result strong { font-family: var(--serif); font-size: var(--text-3); }
        &.result strong.long { display: inline; font-size: var(--text-2); line-height: 1; white-space: normal; }

        @media (orientation: landscape) and (min-width: 520px) and (min-height: 600px) {
            &.result {
                --target: 2.5rem;
                flex-wrap: wrap;
                row-gap: var(--space-3);
                padding: var(--space-4) var(--space-3) var(--space-3);
                text-align: center;
            }
            &.result p { flex-basis: 100%; font-size: var(--text-2); line-height: 1.3; }
            &.result strong { font-size: var(--text-4); line-height: 1.15; white-space: normal; }
            &.result button { flex: 1; }
        }
        "#
    );
    // With keys, one card's button never turns into another's under the focus.
    match prompt {
        Prompt::LookingBack => html! {
            <div key="past" class={classes!("prompt", style)}>
                <p><strong>{ label::LOOKING_BACK }</strong></p>
                <Button label={label::BACK_TO_THE_GAME} weight={Weight::Primary}
                    on_press={sends(on_command, Command::Step(Step::Last))} />
            </div>
        },
        Prompt::Result { headline, outcome } => html! {
            <div key="result" class={classes!("prompt", "result", style)}>
                <p><strong class={(headline.chars().count() > LONG_HEADLINE).then_some("long")}>{ headline }</strong>{ " " }{ label::how_it_ended(*outcome) }</p>
                <Button label={label::REMATCH} weight={Weight::Primary}
                    on_press={sends(on_command, Command::Rematch)} />
            </div>
        },
    }
}
