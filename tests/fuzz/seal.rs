//! Shared by the targets for links and saved games.

use arbiter::unstable::percent;

/// Adds the checksum that the fuzzer could never guess, so that it gets past it.
pub fn sealed(text: &str) -> String {
    let mut sum = 0x811c_9dc5_u32;
    for byte in percent::decode(text).unwrap_or_default().bytes().chain(*b"&") {
        sum = (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    format!("{text}&sum={sum:08x}")
}
