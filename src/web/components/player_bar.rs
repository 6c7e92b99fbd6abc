//! A player's name, captures and clock.

use yew::prelude::*;

use super::clock::ClockFace;
use super::markup::{element, words};
use super::widgets::piece;
use crate::game::Game;
use crate::play::Tally;
use crate::rules::Color;
use crate::text::{self, page};
use crate::web::action::Dispatch;

pub fn player_bar(
    game: &Game,
    color: Color,
    class: &'static str,
    tally: Tally,
    dispatch: &Dispatch,
) -> Html {
    let is_to_move = game.outcome().is_none() && game.position().turn() == color;
    let mut captures = Vec::new();
    for (role, count) in tally.captured() {
        let mut pile: Vec<Html> =
            (0..count).map(|_| element("span", "", vec![piece(role.of(!color))])).collect();
        pile.push(words("span", "unseen", &page::captured(role, count)));
        captures.push(element("span", "pile", pile));
    }
    if tally.lead > 0 {
        captures.push(words("span", "lead", &format!("+{}", tally.lead)));
    }
    let clock = game
        .clock()
        .map(|clock| html! { <ClockFace {clock} {color} dispatch={dispatch.clone()} /> });
    let parts = vec![
        element("span", color.pick("disc white", "disc black"), Vec::new()),
        words("bdi", "name", text::player(&game.details, color)),
        element("span", "captures", captures),
        words("span", if is_to_move { "to-move" } else { "to-move waiting" }, "to move"),
        clock.unwrap_or_default(),
    ];
    element("div", class, parts)
}
