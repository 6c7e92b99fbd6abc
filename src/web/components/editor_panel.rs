//! The tools for setting up a position. They take the place of the move list.

use yew::prelude::*;

use super::markup::element;
use super::widgets::{State, button, choice, fieldset, icon, picture_button, piece, sends};
use crate::play::{Edit, Editor, Tool};
use crate::rules::{Color, Role, Wing};
use crate::text;
use crate::web::action::{Action, Dispatch};

pub fn editor_panel(editor: &Editor, dispatch: &Dispatch) -> Html {
    let edit = |edit| sends(dispatch, Action::Edit(edit));
    let tool = |label: &str, picture, tool| {
        picture_button(label, picture, State::Chosen(editor.tool == tool), edit(Edit::Choose(tool)))
    };
    let (mut palette, mut turns, mut rights) = (Vec::new(), Vec::new(), Vec::new());
    for color in Color::ALL {
        palette.push(match color {
            Color::White => tool("Move pieces", icon("move"), Tool::Move),
            Color::Black => tool("Remove pieces", icon("erase"), Tool::Erase),
        });
        for role in Role::ALL {
            let man = role.of(color);
            palette.push(tool(
                &format!("Place {}", text::piece(man)),
                piece(man),
                Tool::Place(man),
            ));
        }
        turns.push(choice(
            "radio",
            "turn",
            text::side(color),
            editor.turn() == color,
            Some(edit(Edit::Turn(color))),
        ));
        for wing in Wing::ALL {
            let (label, right) = (
                format!("{} {}", text::side(color), text::wing(wing)),
                editor.castling(color, wing),
            );
            let toggle = right.map(|_| edit(Edit::ToggleCastling(color, wing)));
            rights.push(choice("checkbox", "castling", &label, right == Some(true), toggle));
        }
    }
    let buttons = vec![
        button("", "Reset", edit(Edit::Reset)),
        button("", "Clear", edit(Edit::Clear)),
        button("", "Cancel", sends(dispatch, Action::StopEditing { play: false })),
        button("primary", "Play", sends(dispatch, Action::StopEditing { play: true })),
    ];
    let parts = vec![
        element("div", "palette", palette),
        element("div", "buttons", buttons),
        fieldset("To move", turns),
        fieldset("May castle", rights),
    ];
    element("div", "editor", parts)
}
