//! What New game has for a wooden board: the names, and the way back to a clock that was left.

use yew::prelude::*;

use crate::game::{GameSummary, WoodenClock};
use crate::page::Action;
use crate::page::new_game::NewGameForm;
use crate::page::wooden_clock::WoodenAction;
use crate::rules::Color;
use crate::text::{self, Language, say};
use crate::web::player::NameField;
use crate::web::sheets::form_draft::FormHandle;
use crate::web::sheets::menu::list;
use crate::web::widgets::Icon;

pub fn names(language: &Language, form: &FormHandle<NewGameForm>) -> Html {
    html! {
        <>
            <div class="pairs">
                for side in Color::ALL {
                    <NameField label={say!(language, "sheet-side", side = side)} value={form.names[side].clone()}
                        on_input={form.edit(move |form, name| form.rename(side, name))} />
                }
            </div>
            <p class="remark">{ say!(language, "wooden-remark") }</p>
        </>
    }
}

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
