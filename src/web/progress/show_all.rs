//! The button under a list that shows only its first few.

use yew::prelude::*;

use crate::text::{Language, say};
use crate::web::senders::sends;
use crate::web::widgets::{Button, Weight};

pub fn show_all(language: &Language, count: usize, is_whole: &UseStateHandle<bool>) -> Html {
    let label = match **is_whole {
        true => say!(language, "card-show-fewer"),
        false => say!(language, "card-show-all", count = count),
    };
    html! { <Button {label} weight={Weight::Quiet} on_press={sends(&is_whole.setter().to_callback(), !**is_whole)} /> }
}
