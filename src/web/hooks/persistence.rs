//! Whether the browser has promised to keep its storage.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::web::platform::persistence;

/// Whether there are records that the browser may clear. False until it has answered.
#[hook]
pub fn use_is_at_risk(has_records: bool) -> bool {
    let is_at_risk = use_state_eq(|| false);
    let setter = is_at_risk.setter();
    use_effect_with(has_records, move |&has_records| {
        spawn_local(async move { setter.set(!persistence::is_granted().await && has_records) });
    });
    *is_at_risk
}
