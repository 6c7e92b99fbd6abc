//! Who plays, and for two people who face each other, their record.

use yew::prelude::*;

use crate::game::Plain;
use crate::page::Action;
use crate::page::new_game::{NewGameForm, Opponent};
use crate::page::pair::Pairs;
use crate::rules::Color;
use crate::text::{Language, say};
use crate::web::pair::PairRecord;
use crate::web::player::NameField;
use crate::web::sheets::form_draft::FormHandle;

pub fn names(
    language: &Language,
    form: &FormHandle<NewGameForm>,
    pairs: &Pairs,
    on_action: &Callback<Action>,
) -> Html {
    let label = |side: Color| match form.opponent {
        Opponent::Computer => say!(language, "form-own-name"),
        _ => say!(language, "sheet-side", side = side),
    };
    let opponent = |side: Color| match form.is_person(!side) {
        true => Plain::new(&form.names[!side]),
        false => Plain::default(),
    };
    let on_input = |side| {
        let pairs = pairs.clone();
        form.edit(move |form, name| form.rename_in_pair(side, name, &pairs))
    };
    html! {
        <>
            <div class="pairs">
                for side in Color::ALL.into_iter().filter(|&side| form.is_person(side)) {
                    <NameField label={label(side)} value={form.names[side].clone()} on_input={on_input(side)}
                        opponent={opponent(side)} on_swap={form.edit(|form, ()| form.swap_players())} />
                }
            </div>
            if matches!(form.opponent, Opponent::Here | Opponent::WoodenBoard) {
                <PairRecord names={form.players()} pairs={pairs.clone()} {on_action} />
            }
        </>
    }
}
