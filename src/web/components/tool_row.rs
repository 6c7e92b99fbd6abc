//! The buttons beside a game in progress.

use stylist::css;
use yew::prelude::*;

use super::widgets::{Button, Icon, Weight};
use crate::page::{Sheet, Tools};
use crate::play::Command;
use crate::text::labels::{sheets, table as label};
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tools: Tools,
    pub on_command: Callback<Command>,
    pub on_show: Callback<Sheet>,
}

#[component]
pub fn ToolRow(Props { tools, on_command, on_show }: &Props) -> Html {
    let style = css!(
        "grid-area: prompt;
        display: flex;
        align-items: end;
        height: 3rem;
        margin-inline: var(--inset);
        font-size: var(--text-1);
        button { flex: auto; gap: var(--space-1); min-width: 0; padding: 0; }"
    );
    let tool = |label, icon, command| {
        html! { <Button {label} {icon} weight={Weight::Quiet} on_press={sends(on_command, command)} /> }
    };
    html! {
        <div class={style}>
            // The menu has New game and Flip too.
            if tools.has_help {
                { tool(label::HINT, Icon::BULB, Command::Hint) }
                { tool(label::THREAT, Icon::EYE, Command::Threat) }
            } else {
                <Button label={sheets::NEW_GAME} icon={Icon::NEW} weight={Weight::Quiet}
                    on_press={sends(on_show, Sheet::NewGame(None))} />
                { tool(label::FLIP, Icon::FLIP, Command::Flip) }
            }
            { tools.is_clock_running.map(|is_running| match is_running {
                true => tool(label::PAUSE_CLOCK, Icon::PAUSE, Command::Pause),
                false if tools.has_begun => tool(label::RESUME_CLOCK, Icon::RESUME, Command::Resume),
                false => tool(label::START_CLOCK, Icon::RESUME, Command::Resume),
            }) }
            { tools.can_redo.then(|| tool(label::REDO, Icon::REDO, Command::Redo)) }
        </div>
    }
}
