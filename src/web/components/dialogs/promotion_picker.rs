//! The choice of a piece for a pawn that has reached the last rank.

use stylist::ast::{ToStyleStr, sheet};
use yew::prelude::*;

use crate::notation::Named;
use crate::play::Command;
use crate::rules::{Color, Role};
use crate::text;
use crate::web::action::Dispatch;
use crate::web::components::markup::words;
use crate::web::components::widgets::{State, picture_button, piece, sends};

pub fn promotion_picker(color: Color, dispatch: &Dispatch) -> Html {
    let sheet = sheet!(
        "display: flex; gap: 8px;
        button { width: ${size}; height: ${size}; }",
        size = "min(88px, 17vmin)"
    );
    let option = |&role: &Role| {
        let choose = sends(dispatch, Command::Promote(role).into());
        picture_button(
            &text::capitalised(text::role(role).to_owned()),
            piece(role.of(color)),
            State::Ready,
            choose,
        )
    };
    // Someone who typed the move can type the piece's letter too.
    let onkeydown = dispatch.filter_reform(|event: KeyboardEvent| {
        let letter: char =
            event.key().parse().ok().filter(|_| !event.ctrl_key() && !event.meta_key())?;
        let role = Role::PROMOTIONS
            .into_iter()
            .find(|role| role.symbol() == letter.to_ascii_uppercase())?;
        event.prevent_default();
        Some(Command::Promote(role).into())
    });
    let onkeydown = move |event| _ = onkeydown.emit(event);
    // Stylist's own mounting would add 6 KB to the download. A style element does the same.
    html! {
        <div class="picker" {onkeydown}>
            { words("style", "", &sheet.to_style_str(Some("picker"))) }
            { for Role::PROMOTIONS.iter().map(option) }
        </div>
    }
}
