//! Hint and Threat, at a player's own end of the table.

use yew::prelude::*;

use crate::play::Command;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// They keep their place while it is the opponent's turn.
    pub is_due: bool,
    pub on_command: Callback<Command>,
}

#[component]
pub fn HelpButtons(&Props { is_due, ref on_command }: &Props) -> Html {
    let language = use_language();
    let buttons = [
        (say!(language, "tool-hint"), Icon::BULB, Command::Hint),
        (say!(language, "tool-threat"), Icon::EYE, Command::Threat),
    ];
    html! {
        <div class="help">
            for (label, icon, command) in buttons {
                <Button {label} picture={icon.draw()} weight={Weight::Quiet} is_idle={!is_due}
                    on_press={if is_due { sends(on_command, command) } else { Callback::noop() }} />
            }
        </div>
    }
}
