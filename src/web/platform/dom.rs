//! Small helpers for elements and events.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FormData, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

pub fn focus(element: Option<HtmlElement>) {
    _ = element.map(|element| element.focus());
}

/// If the focused part of a dialog has gone or is hidden, focuses the first match instead.
pub fn rescue_focus(selector: &str) {
    if find("dialog[open]:not(:focus-within), dialog [hidden] :focus").is_some() {
        focus(find(selector));
    }
}

/// The event's target, or its nearest ancestor, that matches a selector.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The fields of a form.
pub struct Form(Option<FormData>);

impl Form {
    /// Also keeps the browser from sending the form anywhere.
    pub fn submitted(event: &Event) -> Form {
        event.prevent_default();
        Form(
            target(event, "form")
                .and_then(|form| FormData::new_with_form(form.unchecked_ref()).ok()),
        )
    }

    /// Empty if there is no such field.
    pub fn get(&self, name: &str) -> String {
        self.0.as_ref().and_then(|data| data.get(name).as_string()).unwrap_or_default()
    }
}
