//! The row of buttons under the move list.

use yew::prelude::*;

use super::markup::element;
use super::widgets::{State, icon, picture_button, sends};
use crate::play::{Command, Table};
use crate::web::action::{Action, Dispatch, Step};

pub fn controls(table: &Table, dispatch: &Dispatch) -> Html {
    let game = table.game();
    let (has_earlier, has_later) = (table.shown_plies() > 0, table.is_looking_back());
    let control = |label: &str, picture, is_ready, action| {
        let state = if is_ready { State::Ready } else { State::Idle };
        picture_button(label, icon(picture), state, sends(dispatch, action))
    };
    let mut buttons = vec![
        control("Starting position", "first", has_earlier, Action::Step(Step::First)),
        control("Previous move", "previous", has_earlier, Action::Step(Step::Previous)),
        control("Next move", "next", has_later, Action::Step(Step::Next)),
        control("Latest move", "last", has_later, Action::Step(Step::Last)),
        control("Take back", "undo", game.can_take_back(), Command::TakeBack.into()),
        control("Redo", "redo", game.can_redo(), Command::Redo.into()),
        control("Flip board", "flip", true, Command::Flip.into()),
    ];
    buttons.extend(game.clock().map(|clock| match clock.is_running() {
        true => control("Pause clock", "pause", true, Command::Pause.into()),
        false => control("Start clock", "resume", game.outcome().is_none(), Command::Resume.into()),
    }));
    element("div", "controls", buttons)
}
