//! What one player can do besides moving: a draw, resigning, and asking to take back.

use stylist::css;
use yew::prelude::*;

use super::widgets::{Button, Icon, Weight};

use crate::play::{Command, Declared};
use crate::rules::Color;
use crate::text::labels::table as label;
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub color: Color,
    /// A draw that can be claimed need not be offered.
    pub claim: Option<String>,
    pub may_take_back: bool,
    pub on_command: Callback<Command>,
}

#[component]
pub fn Endings(&Props { color, ref claim, may_take_back, ref on_command }: &Props) -> Html {
    let style =
        css!("grid-area: endings; justify-self: end; display: flex; font-size: var(--text-1);");
    html! {
        <div class={style}>
            if may_take_back {
                <Button label={label::take_back(color)} picture={Icon::UNDO.draw()} weight={Weight::Quiet}
                    on_press={sends(on_command, Command::AskTakeBack(Some(color)))} />
            }
            if let Some(words) = claim {
                <Button label={words.clone()} weight={Weight::Primary}
                    on_press={sends(on_command, Command::Claim(Declared::Whatever))} />
            } else {
                <Button label={label::offer_draw(color)} picture={Icon::HALF.draw()} weight={Weight::Quiet}
                    on_press={sends(on_command, Command::OfferDraw(Some(color)))} />
            }
            <Button label={label::resign(color)} picture={Icon::FLAG.draw()} weight={Weight::Quiet}
                on_press={sends(on_command, Command::Resign(Some(color)))} />
        </div>
    }
}
