//! The buttons beside a game in progress.

use stylist::css;
use yew::prelude::*;

use crate::page::SheetName;
use crate::page::table::ToolRowView;
use crate::play::Command;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tools: ToolRowView,
    /// Leaves face to face.
    pub on_reseat: Callback<()>,
    pub on_command: Callback<Command>,
    pub on_show: Callback<SheetName>,
}

#[component]
pub fn ToolRow(Props { tools, on_reseat, on_command, on_show }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "grid-area: prompt;
        display: flex;
        align-items: center;
        height: var(--prompt);
        margin-inline: var(--inset);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--card);
        box-shadow: inset 0 1px var(--hover);
        font-size: var(--text-1);
        button { flex: auto; gap: var(--space-1); min-width: 0; padding: 0; }"
    );
    let tool = |label: String, icon, command| {
        html! { <Button {label} {icon} weight={Weight::Quiet} on_press={sends(on_command, command)} /> }
    };
    html! {
        <div class={style}>
            // New game is in the menu too, and Flip in Settings.
            if tools.is_guarded {
                { tool(say!(language, "tool-hint"), Icon::BULB, Command::Hint) }
                { tool(say!(language, "tool-threat"), Icon::EYE, Command::Threat) }
            } else {
                <Button label={say!(language, "tool-new-game")} icon={Icon::NEW} weight={Weight::Quiet}
                    on_press={sends(on_show, SheetName::NewGame(None))} />
                if tools.is_face_to_face {
                    <Button label={say!(language, "settings-side-by-side")} weight={Weight::Quiet} on_press={on_reseat} />
                } else {
                    { tool(say!(language, "tool-flip"), Icon::FLIP, Command::Flip) }
                }
            }
            { tools.is_clock_running.map(|is_running| match is_running {
                true => tool(say!(language, "tool-pause-clock"), Icon::PAUSE, Command::Pause),
                false if tools.has_begun => tool(say!(language, "tool-resume-clock"), Icon::RESUME, Command::Resume),
                false => tool(say!(language, "tool-start-clock"), Icon::RESUME, Command::Resume),
            }) }
            { tools.can_redo.then(|| tool(say!(language, "tool-redo"), Icon::REDO, Command::Redo)) }
        </div>
    }
}
