//! The page's heading, which only a screen reader shows.

use yew::prelude::*;

use crate::text::say;
use crate::web::hooks::use_language;

#[component]
pub fn Heading() -> Html {
    let language = use_language();
    html! { <h1 class="unseen">{ say!(language, "app-name") }</h1> }
}
