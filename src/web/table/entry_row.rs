//! The row that is always at hand: the move field, Take back and the menu.

use stylist::css;
use yew::prelude::*;

use crate::page::{Announcement, SheetName};
use crate::play::Command;
use crate::text::say;
use crate::web::board::MoveEntry;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub refusal: Option<Announcement>,
    pub can_take_back: bool,
    pub on_line: Callback<String>,
    pub on_command: Callback<Command>,
    pub on_show: Callback<SheetName>,
}

#[component]
pub fn EntryRow(props: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "grid-area: entry;
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto auto;
        gap: 0.375rem;
        align-items: center;
        margin-inline: var(--inset);

        @media (max-width: 379px), (orientation: landscape) and (max-height: 449px) {
            font-size: var(--text-1);
            & > button { padding-inline: var(--space-2); }
        }
        @media (max-width: 379px), (orientation: landscape) {
            form > input { padding-inline: var(--space-2); }
            input::placeholder { font-size: var(--text-1); }
        }"
    );
    html! {
        <div class={classes!("entry", style)}>
            <MoveEntry refusal={props.refusal.clone()} on_line={&props.on_line} />
            <Button label={say!(language, "tool-take-back")} icon={Icon::UNDO} is_idle={!props.can_take_back}
                on_press={sends(&props.on_command, Command::AskTakeBack(None))} />
            <Button label={say!(language, "tool-menu")} picture={Icon::MENU.draw()}
                on_press={sends(&props.on_show, SheetName::Menu)} />
        </div>
    }
}
