//! The two ways in which a player can end the game: a draw, and resigning.

use stylist::css;
use yew::prelude::*;

use super::widgets::{Button, Icon, Weight};
use crate::game::Claim;
use crate::play::{Command, Declared};
use crate::rules::Color;
use crate::text::labels::table as label;
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub color: Color,
    /// A draw that can be claimed need not be offered.
    pub claim: Option<(Claim, String)>,
    pub on_command: Callback<Command>,
}

#[component]
pub fn Endings(&Props { color, ref claim, ref on_command }: &Props) -> Html {
    let style =
        css!("grid-area: endings; justify-self: end; display: flex; font-size: var(--text-1);");
    html! {
        <div class={style}>
            if let Some((claim, words)) = claim {
                <Button label={words.clone()} weight={Weight::Primary}
                    on_press={sends(on_command, Command::Claim(claim.declared.map_or(Declared::Nothing, Declared::Move)))} />
            } else {
                <Button label={label::offer_draw(color)} picture={Icon::HALF.draw()} weight={Weight::Quiet}
                    on_press={sends(on_command, Command::OfferDraw(Some(color)))} />
            }
            <Button label={label::resign(color)} picture={Icon::FLAG.draw()} weight={Weight::Quiet}
                on_press={sends(on_command, Command::Resign(Some(color)))} />
        </div>
    }
}
