//! Make it fair: the switch, and then the ladder and its two players.

use yew::prelude::*;

use crate::page::new_game::NewGameForm;
use crate::page::pair::Pairs;
use crate::text::{self, Language, say};
use crate::web::pair::LadderChoice;
use crate::web::sheets::form_draft::FormHandle;
use crate::web::widgets::Checkbox;

pub fn make_it_fair(
    language: &Language,
    form: &FormHandle<NewGameForm>,
    pairs: &Pairs,
    names: Html,
) -> Html {
    let (players, handicap) = (form.players(), form.handicap(pairs));
    let time_given = form
        .clock
        .read()
        .ok()
        .and_then(|chosen| text::time_given(language, handicap, handicap.control(chosen)));
    html! {
        <div class="stack">
            <Checkbox label={say!(language, "fair-name")} is_checked={form.fair.is_on}
                on_toggle={form.edit(|form, ()| form.fair.is_on ^= true)} />
            if form.fair.is_on {
                <LadderChoice {handicap} {time_given} pair={pairs.of(&players)} names={players.clone()}
                    on_change={form.edit(|form, handicap| form.fair.by_hand = Some(handicap))} />
                { names }
                <p class="remark">{ say!(language, "ladder-explained") }</p>
            }
        </div>
    }
}
