//! Links: a game that is read gives a link to the same game.
#![no_main]
#![allow(dead_code, unused_imports)]

include!("layers.rs");

use std::time::Duration;

use record::link::{self, Linked};

libfuzzer_sys::fuzz_target!(|text: &str| {
    link::recognise(text);
    _ = link::read(text);
    if let Ok(Linked::Game(game)) = link::read(&sealed(text)) {
        let written = link::write(&game, Duration::ZERO);
        let Ok(Linked::Game(again)) = link::read(&written) else { panic!("{written}") };
        assert_eq!(link::write(&again, Duration::ZERO), written);
    }
});
