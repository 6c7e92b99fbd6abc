//! What the lists of saved and of imported games have in common.

use yew::prelude::*;

use crate::web::components::markup::{element, words};
use crate::web::components::widgets::button;

/// A list grows by this many rows at a time.
pub const PAGE: usize = 50;

pub fn game_button((players, facts): &(String, String), onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="game" {onclick}>{ words("strong", "", players) }{ words("span", "", facts) }</button> }
}

/// The first `shown` rows, and a button for more if there are any.
pub fn list(
    rows: &mut dyn Iterator<Item = Vec<Html>>,
    shown: usize,
    on_more: Callback<MouseEvent>,
) -> Html {
    let mut items: Vec<Html> = (&mut *rows).take(shown).map(|row| element("li", "", row)).collect();
    if rows.next().is_some() {
        items.push(element("li", "", vec![button("", "Show more", on_more)]));
    }
    element("ul", "games", items)
}
