//! What New game has for a wooden board: the way back to a clock that was left.

use yew::prelude::*;

use crate::game::{GameSummary, WoodenClock};
use crate::page::Action;
use crate::page::wooden_clock::WoodenAction;
use crate::rules::Color;
use crate::text::{self, Language, say};
use crate::web::sheets::menu::list;
use crate::web::widgets::Icon;

pub fn ways_back(
    language: &Language,
    clocks: &[WoodenClock],
    on_action: &Callback<Action>,
) -> Html {
    let way_back = |wooden: &WoodenClock| {
        let players = GameSummary::of(&wooden.game).players(language);
        let [white, black] = Color::ALL.map(|side| text::clock_face(wooden.time_left(side)));
        let label =
            say!(language, "wooden-go-back", players = players, white = white, black = black);
        (label, Icon::CLOCK, WoodenAction::Open(wooden.game.details.id).into())
    };
    html! {
        if !clocks.is_empty() {
            { list(clocks.iter().map(way_back).collect(), on_action) }
        }
    }
}
