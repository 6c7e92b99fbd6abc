//! The dialogs that only say something, or ask yes or no.

use yew::prelude::*;

use crate::game::Game;
use crate::play::Command;
use crate::rules::Color;
use crate::text::{COMMANDS, page};
use crate::web::action::Dispatch;
use crate::web::components::markup::{element, words};
use crate::web::components::widgets::{button, labelled, sends};

/// The harmless answer comes first, and so has the focus.
pub fn resignation(game: &Game, loser: Color, dispatch: &Dispatch) -> Html {
    let answers = vec![
        button("", "Play on", sends(dispatch, Command::Cancel.into())),
        button("primary", "Resign", sends(dispatch, Command::Confirm.into())),
    ];
    element(
        "div",
        "stack",
        vec![
            words("p", "", &page::resignation_warning(game, loser)),
            element("div", "buttons", answers),
        ],
    )
}

pub fn keys() -> Html {
    let table = |rows: &[(&str, &str)]| {
        let mut cells = Vec::new();
        for (term, meaning) in rows {
            cells.extend([words("dt", "", term), words("dd", "", meaning)]);
        }
        element("dl", "", cells)
    };
    // It can take the focus, so that the keyboard can scroll it.
    html! {
        <div class="stack" tabindex="0">
            { table(&page::KEYS) }
            { words("h3", "", "In the move field") }
            { table(&COMMANDS) }
        </div>
    }
}

pub fn copy_by_hand(text: &str) -> Html {
    labelled(
        page::COPY_BY_HAND,
        html! { <textarea readonly=true rows="6" value={text.to_owned()} /> },
    )
}
