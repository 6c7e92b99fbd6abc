//! The field for typed moves and commands. Its text stays in the field until Enter.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::{State, button, icon, picture_button, sends};
use crate::web::action::{Action, Dialog, Dispatch};
use crate::web::platform::dom::{self, Form};

pub fn move_entry(dispatch: &Dispatch) -> Html {
    let onsubmit =
        dispatch.reform(|event: SubmitEvent| Action::Typed(Form::submitted(&event).get("move")));
    html! {
        <form class="entry" {onsubmit}>
            <input name="move" type="text" aria-label="Move" placeholder="Move, or help"
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                enterkeyhint="go" />
            { button("", "New game", sends(dispatch, Dialog::NewGame.into())) }
            { picture_button("Menu", icon("menu"), State::Ready, sends(dispatch, Dialog::Menu.into())) }
        </form>
    }
}

/// An accepted entry leaves the field. A refused one stays, selected, to be mended or typed over.
pub fn settle_entry(is_refused: bool) {
    let Some(field) = dom::find(".entry input") else { return };
    let field: HtmlInputElement = field.unchecked_into();
    if is_refused { field.select() } else { field.set_value("") }
}
