//! The page's URL.

use gloo::utils::window;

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
