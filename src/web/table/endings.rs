//! What one player can do besides moving: a draw, resigning, and asking to take back.

use stylist::css;
use yew::prelude::*;

use crate::page::table::DrawClaim;
use crate::play::{Command, Declared};
use crate::rules::Color;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub color: Color,
    pub has_moves: bool,
    /// A draw that can be claimed need not be offered.
    pub claim: Option<DrawClaim>,
    pub may_take_back: bool,
    pub on_command: Callback<Command>,
}

#[component]
pub fn Endings(&Props { color, has_moves, claim, may_take_back, ref on_command }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "grid-area: endings;
        justify-self: end;
        display: flex;
        font-size: var(--text-1);
        .primary { max-width: 5.75em; padding-inline: var(--space-1); line-height: 1; white-space: normal; }"
    );
    let claim = claim.map(|DrawClaim { position, declared }| match declared {
        Some(legal) => say!(language, "bar-claim-with", san = language.san(&position, legal)),
        None => say!(language, "bar-claim"),
    });
    html! {
        <div class={style}>
            if has_moves && may_take_back {
                <Button label={say!(language, "bar-take-back", color = color)} picture={Icon::UNDO.draw()} weight={Weight::Quiet}
                    on_press={sends(on_command, Command::AskTakeBack(Some(color)))} />
            }
            if let Some(label) = claim {
                <Button {label} weight={Weight::Primary}
                    on_press={sends(on_command, Command::Claim(Declared::Whatever))} />
            } else if has_moves {
                <Button label={say!(language, "bar-offer-draw", color = color)} picture={Icon::HALF.draw()} weight={Weight::Quiet}
                    on_press={sends(on_command, Command::OfferDraw(Some(color)))} />
            }
            if has_moves {
                <Button label={say!(language, "bar-resign", color = color)} picture={Icon::FLAG.draw()} weight={Weight::Quiet}
                    on_press={sends(on_command, Command::Resign(Some(color)))} />
            }
        </div>
    }
}
