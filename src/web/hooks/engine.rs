//! Connects the engine to the reducer.

use yew::prelude::*;

use crate::coach::EngineRequest;
use crate::page::Action;
use crate::web::platform::engine::EngineClient;

#[hook]
pub fn use_engine(request: Option<EngineRequest>, on_action: &Callback<Action>) {
    let on_response = on_action.reform(|(request, response)| Action::Engine(request, response));
    let client = use_memo((), |()| EngineClient::new(on_response));
    use_effect_with(request, move |due| client.set_due(due.clone()));
}
