//! Gives each message its sound.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::page::Announcement;
use crate::play::Tone;
use crate::web::platform::sound::{Sound, Speaker};

/// Long enough for the first frame, and shorter than anyone takes to reach for a piece.
const SETTLE_MS: u32 = 50;

/// Gives the callback that sounds a warning of low time.
#[hook]
pub fn use_sound(message: &Announcement, is_on: bool) -> Callback<()> {
    let speaker = use_mut_ref(Speaker::default);
    use_effect_with(is_on, {
        let speaker = speaker.clone();
        move |is_on| {
            let timer =
                is_on.then(|| Timeout::new(SETTLE_MS, move || speaker.borrow_mut().prepare()));
            move || drop(timer)
        }
    });
    let play = use_callback(is_on, move |sound, &is_on| {
        if is_on {
            speaker.borrow_mut().play(sound);
        }
    });
    use_effect_with(message.clone(), {
        let play = play.clone();
        move |message| match message.tone() {
            Tone::Note => {}
            Tone::Move => play.emit(Sound::Move),
            Tone::Capture => play.emit(Sound::Capture),
            Tone::Check => play.emit(Sound::Check),
            Tone::End | Tone::Solved => play.emit(Sound::End),
            Tone::Refusal | Tone::Wrong => play.emit(Sound::Refusal),
        }
    });
    use_callback(play, |(), play| play.emit(Sound::LowTime))
}
