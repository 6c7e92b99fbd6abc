//! The browser's own speech, with only those voices that send no text off the device.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::voice;
use crate::text::Locale;

pub fn has_voice(locale: Locale) -> bool {
    voice(locale).is_some()
}

/// Without a voice it says nothing: the browser would fall back on one that may be remote.
pub fn speak(text: &str, locale: Locale) -> Option<()> {
    let (voice, utterance) = (voice(locale)?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    synthesis()?.speak(&utterance);
    Some(())
}

pub fn hush() {
    synthesis().iter().for_each(SpeechSynthesis::cancel);
}

/// Browsers list their voices some time after they are first asked.
pub fn on_voices(handler: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(synthesis()?.as_ref(), "voiceschanged", move |_| handler()))
}

fn voice(locale: Locale) -> Option<SpeechSynthesisVoice> {
    voice::choose(synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into), locale)
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}
