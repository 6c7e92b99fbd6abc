//! The language in which a component speaks.

use gloo::utils::{document_element, window};
use yew::prelude::*;

use super::event::{on_window, use_listeners};
use crate::page::settings::LanguageAction;
use crate::page::{Action, Page};
use crate::text::{Language, Locale};

/// That of the nearest provider above the component, and English if there is none.
#[hook]
pub fn use_language() -> Language {
    use_context::<Language>().unwrap_or_else(|| Language::table_english().clone())
}

/// Follows the browser, and tells the document which language it is in.
#[hook]
pub fn use_browser_language(page: &Page, on_action: &Callback<Action>) {
    let send = on_action.reform(Action::Language);
    use_listeners(|| {
        let (changed, online) = (send.clone(), send.clone());
        vec![
            on_window("languagechange", move |_: &Event| changed.emit(browser_preference())),
            on_window("online", move |_: &Event| online.emit(LanguageAction::FetchAgain)),
        ]
    });
    use_effect_with(page.language().locale(), |locale| {
        _ = document_element().set_attribute("lang", locale.code);
    });
}

pub fn browser_preference() -> LanguageAction {
    let tags = window().navigator().languages();
    LanguageAction::BrowserPrefers(Locale::preferred(tags.iter().filter_map(|tag| tag.as_string())))
}
