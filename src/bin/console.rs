//! The console program. A wasm build has no terminal to run in.

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return arbiter::unstable::run_console();
    #[cfg(target_arch = "wasm32")]
    ExitCode::FAILURE
}
