//! Links: a game or a set that is read gives a link to the same one.
#![no_main]

mod seal;

use std::time::Duration;

use arbiter::unstable::link::{self, Linked};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = link::recognise(text);
    _ = link::read(text);
    if let Ok(Linked::Set(set)) = link::read(&seal::sealed(&format!("set=1&{text}")))
        && let Ok(written) = link::write_set(&set)
    {
        assert_eq!(link::read(&written), Ok(Linked::Set(set)));
    }
    if let Ok(Linked::Game(copy)) = link::read(&seal::sealed(text))
        && let Ok(written) = link::write(&copy, link::Audience::Oneself, Duration::ZERO)
    {
        let Ok(Linked::Game(again)) = link::read(&written) else { panic!("{written}") };
        assert_eq!(link::write(&again, link::Audience::Oneself, Duration::ZERO), Ok(written));
    }
});
