// The library keeps its parsers private, so each target compiles them in.
#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/notation/mod.rs"]
mod notation;
#[path = "../../src/record/mod.rs"]
mod record;
#[path = "../../src/rules/mod.rs"]
mod rules;
#[path = "../../src/text/mod.rs"]
mod text;

/// Adds the checksum that the fuzzer could never guess, so that it gets past it.
fn sealed(text: &str) -> String {
    let mut sum = 0x811c_9dc5_u32;
    for byte in record::percent::decode(text).unwrap_or_default().bytes().chain(*b"&") {
        sum = (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    format!("{text}&sum={sum:08x}")
}
