//! The console program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    arbiter::run_console()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
