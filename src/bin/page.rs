//! The page. Trunk builds it for wasm; a native build has nothing to show.

fn main() {
    #[cfg(target_arch = "wasm32")]
    arbiter::run_page();
}
