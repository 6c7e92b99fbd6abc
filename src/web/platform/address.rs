//! The page's URL.

use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The address without its fragment.
pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or("").to_owned()
}

/// The address of a file that is fetched on demand, from this page's own build.
pub fn part(name: &str) -> String {
    let folder = gloo::utils::document()
        .get_element_by_id("parts")
        .and_then(|link| link.get_attribute("href"));
    folder.unwrap_or_default() + name
}

pub async fn is_reachable(address: &str) -> bool {
    let answer = JsFuture::from(window().fetch_with_str(address)).await;
    answer.is_ok_and(|answer| answer.unchecked_into::<Response>().ok())
}

/// Takes the fragment out of the address, so that a reload does not open it a second time.
pub fn take_fragment() -> Option<String> {
    let fragment = window().location().hash().ok().filter(|fragment| !fragment.is_empty())?;
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&base())));
    Some(fragment)
}
