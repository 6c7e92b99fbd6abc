//! The root component. It reads the page's state, and hands each part its share.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::hooks::{
    use_browser_language, use_dropped_files, use_focus_rescue, use_focus_return, use_keys,
    use_navigation, use_sound, use_speech, use_tap_guard, use_ticks, use_wake_lock,
};
use super::runtime::Runtime;
use super::senders::Senders;
use super::table;
use crate::text::Language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub runtime: Rc<Runtime>,
}

#[component]
pub fn App(Props { runtime }: &Props) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| runtime.on_change.replace(Callback::from(move |()| redraw.force_update())));
    use_effect_with(runtime.clone(), |runtime| spawn_local(runtime.clone().fetch_features()));
    let (page, features) = (runtime.page(), runtime.features.get());
    let send = use_memo((), |()| Senders::new(runtime.send.clone()));
    let message_ref = use_node_ref();

    use_navigation(runtime);
    use_ticks(&page, &send.action);
    use_browser_language(&page, &send.action);
    use_keys(&send.action);
    use_dropped_files(&send.action);
    use_speech(&page);
    use_wake_lock(page.table.tools().is_clock_running == Some(true));
    use_tap_guard();
    use_focus_return(page.sheet.is_some());
    use_focus_rescue(&message_ref);
    let on_low = use_sound(page.message(), page.settings.sound);

    let screen = match features {
        Some(features) if !page.shows_table() => {
            (features.screen)(&page, &send, &message_ref, &on_low)
        }
        _ => table::screen(&page, features, &send, &message_ref, &on_low),
    };
    // Not an `Option`: Yew would build the table anew when the number of children changed.
    let sheet = features.map(|features| (features.sheet)(&page, &send.action)).unwrap_or_default();
    html! {
        <ContextProvider<Language> context={page.language().clone()}>
            { screen }
            { sheet }
        </ContextProvider<Language>>
    }
}
