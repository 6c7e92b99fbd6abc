//! Make it fair: the switch, and then the ladder and its two players.

use yew::prelude::*;

use crate::page::new_game::NewGameForm;
use crate::page::pair::Pairs;
use crate::text::{Language, say};
use crate::web::pair::LadderChoice;
use crate::web::sheets::form_draft::FormHandle;
use crate::web::widgets::Checkbox;

pub fn make_it_fair(
    language: &Language,
    form: &FormHandle<NewGameForm>,
    pairs: &Pairs,
    names: Html,
) -> Html {
    let players = form.players();
    html! {
        <div class="stack">
            <Checkbox label={say!(language, "fair-name")} is_checked={form.fair.is_on}
                on_toggle={form.edit(|form, ()| form.fair.is_on ^= true)} />
            if form.fair.is_on {
                <LadderChoice handicap={form.handicap(pairs)} pair={pairs.of(&players)} names={players.clone()}
                    on_change={form.edit(|form, handicap| form.fair.by_hand = Some(handicap))} />
                { names }
                <p class="remark">{ say!(language, "ladder-explained") }</p>
            }
        </div>
    }
}
