//! The page in a browser: drawing and input. It knows no chess.

mod app;
mod components;
mod engine;
mod hooks;
mod library;
mod platform;
mod senders;
mod sheets;

use yew::BaseComponent;

pub use engine::run_engine;

/// Starts the page, in place of the board that `index.html` has already painted.
pub fn run_page() {
    mount::<app::App>("app");
}

/// Starts the sheets, once the page has asked for one.
pub fn run_sheets() {
    mount::<sheets::Sheets>("sheets");
}

fn mount<Root: BaseComponent<Properties = ()>>(id: &str) {
    // Stylist draws its class names from this, and the two apps must not draw the same ones.
    fastrand::seed(platform::time::random());
    if let Some(root) = gloo::utils::document().get_element_by_id(id) {
        yew::Renderer::<Root>::with_root(root).render();
    }
}
