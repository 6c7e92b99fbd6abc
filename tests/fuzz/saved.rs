//! The saved form: a game that is read can be played on, taken back and saved again.
#![no_main]

mod seal;

use std::time::Duration;

use arbiter::unstable::{pgn, saved};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(saved::Saved { mut game, .. }) = saved::read(&seal::sealed(text)) else { return };
    let now = Duration::from_secs(1 << 31);
    pgn::write(&game);
    while game.redo(now).is_ok() {}
    _ = game.take_back(now);
    if let Some(&legal) = game.position().legal_moves().first() {
        _ = game.play(legal, now);
    }
    assert_eq!(saved::read(&saved::write(&game, 1, now)).unwrap().game.position(), game.position());
});
