//! Reads each message aloud, if that is switched on.

use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Language, Letters, Locale};
use crate::web::platform::speech;

/// A new message interrupts the old one, and so does switching off.
#[hook]
pub fn use_speech(page: &Page) {
    let message = page.settings.aloud.then(|| page.message().clone());
    let spoken = |language: &Language| language.with_letters(Letters::Spoken);
    let languages = Vec::from_iter(page.spoken_languages().into_iter().map(spoken));
    use_voice_list(page.settings.aloud);
    let has_voice = |locale: &Locale| page.settings.aloud && speech::has_voice(*locale);
    let locales = Vec::from_iter(languages.iter().map(Language::locale).filter(has_voice));
    let comment =
        message.as_ref().filter(|_| page.shows_table()).and_then(|_| page.table.comment());
    let step = page.step_after_game();
    use_effect_with((message.filter(|_| !locales.is_empty()), locales), move |(message, _)| {
        let is_speaking = message.is_some();
        if let Some(message) = message {
            for language in &languages {
                let step = step.map(|step| text::message(language, &step.into()));
                let words = [message.text(language)].into_iter().chain(comment.clone()).chain(step);
                speech::speak(&language.sentences(words), language.locale());
            }
        }
        move || {
            if is_speaking {
                speech::hush();
            }
        }
    });
}

/// `None` leaves the browser's speech asleep.
#[hook]
pub fn use_has_voice(locale: Option<Locale>) -> bool {
    use_voice_list(locale.is_some());
    locale.is_some_and(speech::has_voice)
}

/// Draws again when the browser's voices change.
#[hook]
fn use_voice_list(is_wanted: bool) {
    let redraw = use_force_update();
    use_effect_with(is_wanted, move |&is_wanted| {
        let listener = is_wanted.then(|| speech::on_voices(move || redraw.force_update()));
        move || drop(listener)
    });
}
