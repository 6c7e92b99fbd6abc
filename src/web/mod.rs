//! The page in a browser: one Yew app that draws `page`'s state and sends it actions.
//! to storage, the engine and the window.

mod app;
mod components;
mod hooks;
mod keeping;
mod learn;
mod platform;
mod senders;
mod shared_autosave;
mod sheets;

/// Starts the page, in place of the board that `index.html` has already painted.
pub fn run_page() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
