//! The engine's worker. Trunk builds it for wasm; a native build has nothing to do.

fn main() {
    #[cfg(target_arch = "wasm32")]
    arbiter::unstable::run_engine();
}
