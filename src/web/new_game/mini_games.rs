//! The choice among the mini-games, with the goal of the one that is chosen.

use stylist::css;
use yew::prelude::*;

use crate::page::new_game::NewGameForm;
use crate::rules::MiniGame;
use crate::text::{self, Language, say};
use crate::web::sheets::form_draft::FormHandle;
use crate::web::widgets::choices;

pub fn mini_games(language: &Language, form: &FormHandle<NewGameForm>) -> Html {
    let name = |game| text::mini_game_name(language, game);
    let on_choose = form.edit(|form, game| form.mini_game = game);
    // The names are long, and would wrap into ragged rows.
    let style = css!("fieldset label { flex-basis: 40%; }");
    html! {
        <div class={classes!("stack", style)}>
            { choices(say!(language, "form-which-mini-game"), &MiniGame::ALL, form.mini_game, name, on_choose) }
            <p class="remark" aria-live="polite">{ text::mini_game_goal(language, Some(form.mini_game)) }</p>
        </div>
    }
}
