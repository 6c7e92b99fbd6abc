//! The page's sheets. Trunk builds them for wasm; a native build has nothing to show.

fn main() {
    #[cfg(target_arch = "wasm32")]
    arbiter::unstable::run_sheets();
}
