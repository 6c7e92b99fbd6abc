//! The page: drawing and input for a browser. It knows no chess.

mod action;
mod app;
mod components;
mod keeper;
mod platform;
mod settings;
mod shelf;

/// Starts the page, in place of the board that `index.html` has already painted.
pub fn run() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
