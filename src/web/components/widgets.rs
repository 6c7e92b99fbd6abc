//! Buttons, fields and pictures that many parts use.

use yew::prelude::*;

use super::markup::{element, spoken, tag, words};
use crate::play::Command;
use crate::rules::Piece;
use crate::text;
use crate::web::action::{Action, Dialog, Dispatch};

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Command(command)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Action {
        Action::Show(Some(dialog))
    }
}

pub fn sends(dispatch: &Dispatch, action: Action) -> Callback<MouseEvent> {
    dispatch.reform(move |_| action.clone())
}

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" ~className={class} {onclick}>{ label.to_owned() }</button> }
}

/// How a button with a picture stands.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Ready,
    /// It stays focusable, so that the keyboard is not thrown off when it runs out of use.
    Idle,
    Chosen(bool),
}

pub fn picture_button(
    label: &str,
    picture: Html,
    state: State,
    onclick: Callback<MouseEvent>,
) -> Html {
    let idle = (state == State::Idle).then_some("true");
    let pressed = match state {
        State::Chosen(is_chosen) => Some(if is_chosen { "true" } else { "false" }),
        State::Ready | State::Idle => None,
    };
    html! {
        <button type="button" class="picture" aria-label={label.to_owned()} title={label.to_owned()}
            aria-disabled={idle} aria-pressed={pressed} {onclick}>{ picture }</button>
    }
}

/// A line drawing from `static/sprite.svg`.
pub fn icon(id: &str) -> Html {
    sprite("icon", id, "0 0 24 24", "")
}

pub fn piece(piece: Piece) -> Html {
    styled_piece(piece, "", "")
}

pub fn styled_piece(piece: Piece, class: &str, style: &str) -> Html {
    sprite(
        &format!("piece {} {class}", text::color(piece.color)),
        text::role(piece.role),
        "0 0 100 100",
        style,
    )
}

/// The key makes a new element for a new picture, so that its animation starts afresh.
fn sprite(class: &str, id: &str, view_box: &str, style: &str) -> Html {
    let picture = tag("use", &["href"], &[&format!("#{id}")], Vec::new()).into();
    let keys = &["class", "viewBox", "style", "aria-hidden"];
    let mut svg = tag("svg", keys, &[class, view_box, style, "true"], vec![picture]);
    svg.key = Some(format!("{class}{id}").into());
    svg.into()
}

pub fn labelled(label: &str, field: Html) -> Html {
    element("label", "", vec![words("span", "", label), field])
}

/// A tick box or a radio button. Where there is no action, it is switched off.
pub fn choice(
    kind: &'static str,
    group: &'static str,
    label: &str,
    checked: bool,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let input = html! { <input type={kind} name={group} {checked} disabled={onclick.is_none()} {onclick} /> };
    element("label", "choice", vec![input, label.to_owned().into()])
}

pub fn fieldset(legend: &str, mut fields: Vec<Html>) -> Html {
    fields.insert(0, words("legend", "", legend));
    element("fieldset", "", fields)
}

/// Text that a screen reader speaks as soon as it changes.
pub fn status(text: &str) -> Html {
    spoken("status", "status", text)
}
