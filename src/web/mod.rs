//! The page in a browser: one Yew app that draws `page`'s state and sends it actions.

mod app;
mod features;
mod homework;
mod hooks;
mod pair;
mod platform;
mod runtime;
mod senders;
mod sheets;
mod widgets;
mod wooden_clock;

// A folder for each feature, as in `page`.
mod board;
mod draft;
mod editor;
mod games;
mod import;
mod learn;
mod new_game;
mod player;
mod progress;
mod puzzles;
mod sets;
mod settings;
mod share;
mod solving;
mod study;
mod table;
mod training;

/// Starts the page, in place of the board that `index.html` has already painted.
pub fn run_page() {
    wasm_bindgen_futures::spawn_local(async {
        let runtime = runtime::Runtime::start().await;
        if let Some(root) = gloo::utils::document().get_element_by_id("app") {
            yew::Renderer::<app::App>::with_root_and_props(root, app::Props { runtime }).render();
        }
    });
}
