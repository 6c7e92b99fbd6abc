//! Says that the browser may clear what is saved.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::platform::persistence;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_records: bool,
}

#[component]
pub fn KeepingGuide(Props { has_records }: &Props) -> Html {
    let language = use_language();
    let is_persistent = use_state(|| true);
    use_effect_with(is_persistent.setter(), |setter| {
        let setter = setter.clone();
        spawn_local(async move { setter.set(persistence::is_granted().await) });
    });
    html! {
        if *has_records && !*is_persistent {
            <p class="remark"><small>{ say!(language, "games-not-persistent") }</small></p>
        }
    }
}
